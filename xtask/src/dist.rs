//! `cargo xtask dist`: everything that ships.

use crate::steps::{self, Step};
use crate::{cli, engines, gakgae, janggi, native, python, release, system};
use anyhow::Result;

const PARTS: &[Step] = &[
    ("npm", janggi::package),
    ("page", janggi::page),
    ("c", native::dist),
    ("cli", cli::dist),
    ("godot", engines::godot::dist),
    ("unity", engines::unity::dist),
    ("python", python::dist),
    ("sdist", python::sdist),
    ("gakgae-npm", gakgae::package),
    ("gakgae-c", gakgae::library),
    ("gakgae-page", gakgae::page),
    ("gakgae-server", gakgae::server),
    // Last, since it gathers the others.
    ("release", release::dist),
];

/// Builds the named parts, or all of them.
pub fn run(names: &[&str]) -> Result<()> {
    steps::select(&[PARTS], names)?.concat().into_iter().try_for_each(|(name, build)| {
        eprintln!("Building {name}");
        system::skippable(name, build())
    })
}
