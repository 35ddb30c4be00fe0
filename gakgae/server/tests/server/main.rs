//! Runs the real program, and talks to it as phones do.
#![cfg(unix)]

mod client;
#[path = "../support/crowd.rs"]
mod crowd;
#[path = "../support/process.rs"]
mod process;

mod damage;
mod durability;
mod http;
mod leaving;
mod limits;
mod playing;
mod proxy;
mod rooms;
mod samples;
mod secrecy;
