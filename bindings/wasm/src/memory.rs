//! The fixed places in the module's memory that JavaScript reads and writes. Nothing is allocated.

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use janggi::host::{Settings, Table};
use janggi::{MoveList, Position};

/// One byte more than a FEN may have, so that a longer one is seen to be too long.
pub const TEXT_BYTES: usize = Position::MAX_FEN_BYTES + 1;

pub static TABLE: Place<MaybeUninit<Table>> = Place::new(MaybeUninit::zeroed());
pub static SETTINGS: Place<Settings> = Place::new([0; 12]);
pub static TEXT: Place<[u8; TEXT_BYTES]> = Place::new([0; TEXT_BYTES]);
pub static MOVES: Place<MoveList> = Place::new(MoveList::new());

pub struct Place<T>(UnsafeCell<T>);

// SAFETY: the module has one thread, and is never built for anything but wasm to run.
unsafe impl<T> Sync for Place<T> {}

impl<T> Place<T> {
    const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    pub fn address(&self) -> usize {
        self.0.get() as usize
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: no export borrows a place twice, and the imports do not call back in.
        work(unsafe { &mut *self.0.get() })
    }
}

/// Works on the game that JavaScript has copied in.
pub fn table<R>(work: impl FnOnce(&mut Table) -> R) -> R {
    // SAFETY: before each call, JavaScript puts there the bytes of a table that `start` made.
    TABLE.with(|table| work(unsafe { table.assume_init_mut() }))
}

/// Works on the first `length` bytes of the text.
pub fn text<R>(length: usize, work: impl FnOnce(&[u8]) -> R) -> R {
    TEXT.with(|text| work(&text[..length.min(TEXT_BYTES)]))
}

#[cfg(target_family = "wasm")]
mod runtime {
    use core::alloc::{GlobalAlloc, Layout};

    /// The crates link `alloc`, so there must be an allocator, though nothing calls it.
    struct NoHeap;

    // SAFETY: refusing every request is allowed.
    unsafe impl GlobalAlloc for NoHeap {
        unsafe fn alloc(&self, _: Layout) -> *mut u8 {
            core::ptr::null_mut()
        }

        unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
    }

    #[global_allocator]
    static ALLOCATOR: NoHeap = NoHeap;

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        core::arch::wasm32::unreachable()
    }
}
