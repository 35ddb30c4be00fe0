//! The rules, tested through the public API. One binary, so that it is linked once.

mod allocation;
mod cases;
mod history;
mod input;
mod naive;
mod properties;
mod referee;
mod refusals;
mod saves;
mod settings;
mod setup;
mod strategies;
