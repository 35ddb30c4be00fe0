//! The C library: it converts, and holds no rule.
//!
//! The documentation of each public item becomes `gakgae/include/gakgae.h`, whose first comment says
//! what makes every call safe.

#![allow(clippy::missing_safety_doc)]

mod action;
mod boundary;
mod card;
mod event;
mod game;
mod options;
mod status;
mod view;
