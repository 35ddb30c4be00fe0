//! Pointers in, buffers out, and no panic across.

use crate::status::*;
use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// No seat, or no choice.
pub const GAKGAE_NONE: i32 = -1;

pub(crate) struct Failure(GakgaeStatus, String);

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl From<gakgae::Error> for Failure {
    fn from(error: gakgae::Error) -> Failure {
        Failure(status_of(error.code()), error.to_string())
    }
}

pub(crate) fn invalid(cause: impl Into<String>) -> Failure {
    Failure(GAKGAE_INVALID_ARGUMENT, cause.into())
}

/// Runs the body of an exported function. `error` is null or writable.
pub(crate) unsafe fn guard(
    error: *mut GakgaeError,
    body: impl FnOnce() -> Outcome,
) -> GakgaeStatus {
    let Failure(status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return GAKGAE_OK,
        Ok(Err(failure)) => failure,
        Err(_) => Failure(GAKGAE_INTERNAL_ERROR, "a bug in gakgae: please report it".into()),
    };
    if !error.is_null() {
        unsafe { error.write(GakgaeError::new(status, &message)) };
    }
    status
}

pub(crate) fn present<T>(pointee: Option<T>, name: &str) -> Outcome<T> {
    pointee.ok_or_else(|| invalid(format!("{name} is NULL")))
}

pub(crate) fn natural(number: i32, name: &str) -> Outcome<usize> {
    number.try_into().map_err(|_| invalid(format!("{name} must be 0 or more")))
}

pub(crate) fn optional(number: i32, name: &str) -> Outcome<Option<usize>> {
    (number != GAKGAE_NONE).then(|| natural(number, name)).transpose()
}

/// Seats and counts are all far below the limit of the type.
pub(crate) fn or_none(number: Option<usize>) -> i32 {
    number.map_or(GAKGAE_NONE, |number| number as i32)
}

/// `text` is null or ends with a NUL. Bytes that are not UTF-8 are left for the parser to refuse.
pub(crate) unsafe fn read_text<'a>(
    text: *const c_char,
    name: &str,
) -> Outcome<std::borrow::Cow<'a, str>> {
    Ok(present((!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }), name)?.to_string_lossy())
}

/// `out` is null or writable, and may be uninitialised. `value` is not made for a null one.
pub(crate) unsafe fn write<T>(
    out: *mut T,
    name: &str,
    value: impl FnOnce() -> Outcome<T>,
) -> Outcome {
    let out = present(std::ptr::NonNull::new(out), name)?;
    unsafe { out.write(value()?) };
    Ok(())
}

/// The caller's `(buffer, capacity, needed)`.
pub(crate) struct Buffer<T>(pub *mut T, pub usize, pub *mut usize);

impl<T> Buffer<T> {
    /// The buffer is null or has room for its capacity, and `needed` is null or writable.
    pub(crate) unsafe fn fill(self, items: impl ExactSizeIterator<Item = T>) -> Outcome {
        let Buffer(buffer, capacity, needed) = self;
        if buffer.is_null() && capacity > 0 {
            return Err(invalid("the buffer is NULL, but its capacity is not 0"));
        }
        if !needed.is_null() {
            unsafe { needed.write(items.len()) };
        }
        if items.len() > capacity {
            return Err(Failure(
                GAKGAE_BUFFER_TOO_SMALL,
                format!("the buffer needs room for {}", items.len()),
            ));
        }
        items.enumerate().for_each(|(index, item)| unsafe { buffer.add(index).write(item) });
        Ok(())
    }
}

impl Buffer<c_char> {
    pub(crate) unsafe fn fill_text(self, text: String) -> Outcome {
        unsafe { self.fill((text + "\0").bytes().map(|byte| byte as c_char)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        let mut error = GakgaeError::new(GAKGAE_OK, "");
        let status = unsafe { guard(&mut error, || panic!("a bug")) };
        assert_eq!((status, error.status), (GAKGAE_INTERNAL_ERROR, GAKGAE_INTERNAL_ERROR));
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let error = GakgaeError::new(GAKGAE_OK, &"é".repeat(200));
        assert_eq!(
            unsafe { CStr::from_ptr(error.message.as_ptr()) }.to_str(),
            Ok(&*"é".repeat(127))
        );
    }
}
