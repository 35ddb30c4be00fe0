//! The rules, tested through the public API. One binary, so that it is linked once.

mod cases;
mod setup;
