//! Uses the npm package and the crate as their users do, from outside the checkout.

pub mod javascript;
pub mod rust;
pub mod windows;
