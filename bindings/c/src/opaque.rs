//! A Rust value inside an array of words that C can copy.

use crate::error::Failure;
use janggi::host::tables::Misuse;
use std::mem::MaybeUninit;

/// A type that C holds as words. The first of them is its mark, so that a struct which no call has
/// filled is refused.
pub(crate) trait Opaque: Copy {
    const C_NAME: &str;
    const MARK: u64;

    #[inline(always)]
    fn into_words<const N: usize>(self) -> [MaybeUninit<u64>; N] {
        const { assert!(size_of::<Self>() <= size_of::<u64>() * (N - 1)) };
        let mut words = [MaybeUninit::uninit(); N];
        words[0].write(Self::MARK);
        // SAFETY: the assertion shows that it fits.
        unsafe { words[1..].as_mut_ptr().cast::<Self>().write_unaligned(self) };
        words
    }

    #[inline(always)]
    fn from_words<const N: usize>(words: &[MaybeUninit<u64>; N]) -> Result<Self, Failure> {
        // SAFETY: the bytes come from C, and only `into_words` writes this first word.
        unsafe {
            if words[0].assume_init() != Self::MARK {
                let message = format!("the {} was not filled by this library", Self::C_NAME);
                return Err(Failure::misuse(Misuse::UnsetPosition, message));
            }
            Ok(words[1..].as_ptr().cast::<Self>().read_unaligned())
        }
    }
}
