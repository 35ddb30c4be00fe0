//! Janggi's C library, and the hosts that stand on it.

use crate::c::Library;
use anyhow::Result;

const JANGGI: Library = Library {
    name: "janggi",
    description: "The rules of Janggi (Korean chess)",
    package: "janggi-c",
    folder: "bindings/c",
    include: "include",
};

/// Janggi's part of `dist/c/`.
pub fn dist() -> Result<()> {
    JANGGI.dist()
}

/// The C library.
pub fn test() -> Result<()> {
    JANGGI.check().map(drop)
}
