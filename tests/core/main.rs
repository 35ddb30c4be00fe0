//! The rules, tested through the public API. One binary, so that it is linked once.

mod allocation;
mod bans;
mod builder;
mod cases;
mod diagram;
mod errors;
mod history;
mod input;
mod naive;
mod properties;
mod questions;
mod referee;
mod refusals;
mod saves;
mod search;
mod settings;
mod setup;
mod strategies;
mod training;
