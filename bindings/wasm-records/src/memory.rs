//! What the module keeps from one call to the next.

use alloc::vec::Vec;
use core::cell::RefCell;
use janggi::RecordWriter;
use janggi::record_host::{Cp949, Framer};

pub static INBOX: Global<Vec<u32>> = Global(RefCell::new(Vec::new()));
pub static OUTBOX: Global<Vec<u32>> = Global(RefCell::new(Vec::new()));
pub static FRAMER: Global<Option<Framer>> = Global(RefCell::new(None));
pub static WRITER: Global<Option<RecordWriter>> = Global(RefCell::new(None));
pub static CP949: Global<Option<&Cp949>> = Global(RefCell::new(None));

pub struct Global<T>(RefCell<T>);

// SAFETY: the module has one thread, and is never built for anything but wasm to run.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.0.borrow_mut())
    }
}

/// A fraction of the size of the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[cfg(target_family = "wasm")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
