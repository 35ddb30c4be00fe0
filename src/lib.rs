//! The rules of Janggi.
