//! The two places that JavaScript writes to, and the runtime that a `no_std` module must bring.

use core::cell::UnsafeCell;
use gakgae::host::Table;

/// Room for the longest reply, which is a view.
pub type Mailbox = [u8; 512];

pub static TABLE: Shared<Option<Table>> = Shared(UnsafeCell::new(None));
pub static MAILBOX: Shared<Mailbox> = Shared(UnsafeCell::new([0; size_of::<Mailbox>()]));

/// A value that JavaScript reads and writes between calls.
pub struct Shared<T>(UnsafeCell<T>);

// SAFETY: the module has one thread.
unsafe impl<T> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub fn address(&self) -> usize {
        self.0.get().expose_provenance()
    }

    pub fn with<R>(&self, call: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: no caller nests two calls on one value, and the module never calls JavaScript.
        call(unsafe { &mut *self.0.get() })
    }
}

#[cfg(target_arch = "wasm32")]
mod runtime {
    use core::alloc::{GlobalAlloc, Layout};

    /// The core links `alloc` for a game's history, which this module leaves to JavaScript.
    struct NoHeap;

    // SAFETY: refusing every request keeps the contract.
    unsafe impl GlobalAlloc for NoHeap {
        unsafe fn alloc(&self, _: Layout) -> *mut u8 {
            core::ptr::null_mut()
        }

        unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
    }

    #[global_allocator]
    static ALLOCATOR: NoHeap = NoHeap;

    #[panic_handler]
    fn trap(_: &core::panic::PanicInfo) -> ! {
        core::arch::wasm32::unreachable()
    }
}
