//! Uses POPCNT and BMI where the processor has them, while the build stays portable.
//!
//! This is the crate's only `unsafe`. `docs/performance.md` gives what it gains.

/// Runs `work`, which must be `#[inline(always)]` throughout to be compiled for the better processor.
#[inline(always)]
pub(crate) fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
        fn with_bit_instructions<R>(work: impl FnOnce() -> R) -> R {
            work()
        }

        if has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") {
            // SAFETY: the processor has every feature that the function enables.
            #[allow(unsafe_code)]
            return unsafe { with_bit_instructions(work) };
        }
    }
    work()
}
