//! Every choice that depends on the platform. No other module asks what it is compiled for.

/// Whether small code matters more than fast code, as it does in wasm, which is downloaded.
///
/// Where it is true, an answer is worked out by the same `const fn` that fills the native table.
pub(crate) const FAVOURS_SIZE: bool = cfg!(target_family = "wasm");

/// Marks large functions on a hot path. Native code inlines them, so that [`accelerated`] reaches
/// them and their constant arguments fold away. Wasm keeps one copy of each.
///
/// Call it with round brackets, inside which rustfmt still works.
macro_rules! inline_natively {
    ($($function:item)*) => {
        $(
            #[cfg_attr(not(target_family = "wasm"), inline(always))]
            #[cfg_attr(target_family = "wasm", inline(never))]
            $function
        )*
    };
}

pub(crate) use inline_natively;

/// Runs `work` with POPCNT and BMI where the processor has them, while the build stays portable.
/// Only what is inlined into `work` is compiled for the better processor.
///
/// This is the crate's only `unsafe`. `docs/performance.md` gives what it gains.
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
