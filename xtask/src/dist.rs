//! `cargo xtask dist`: everything that ships.

use crate::shell::{Run, command};
use crate::{gakgae, npm, wasm};
use anyhow::{Result, bail};

/// A named piece of work.
pub type Step = (&'static str, fn() -> Result<()>);

const PARTS: &[Step] = &[
    ("npm", janggi_npm),
    ("page", page),
    ("c", crate::native::dist),
    ("cli", crate::cli::dist),
    ("godot", crate::engines::godot::dist),
    ("unity", crate::engines::unity::dist),
    ("python", crate::python::dist),
    ("gakgae-npm", gakgae::package),
    ("gakgae-c", gakgae::library),
    ("gakgae-page", gakgae::page),
    ("gakgae-server", gakgae::server),
    // Last, since it gathers the others.
    ("release", crate::release::dist),
];

/// Builds the named parts, or all of them.
pub fn run(names: &[&str]) -> Result<()> {
    select(PARTS, names)?.into_iter().try_for_each(|(name, build)| {
        eprintln!("Building {name}");
        crate::system::skippable(name, build())
    })
}

/// The steps with these names, or all of them when none is named.
pub fn select(steps: &[Step], names: &[&str]) -> Result<Vec<Step>> {
    let known: Vec<&str> = steps.iter().map(|step| step.0).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        bail!("`{name}` is not one of: {}", known.join(", "));
    }
    Ok(steps.iter().filter(|step| names.is_empty() || names.contains(&step.0)).copied().collect())
}

/// `dist/janggi-VERSION.tgz`.
pub fn janggi_npm() -> Result<()> {
    wasm::build("janggi-wasm", wasm::Profile::GAME, "bindings/wasm/generated", "game")?;
    wasm::build(
        "janggi-wasm-records",
        wasm::Profile::RECORDS,
        "bindings/wasm/generated",
        "records",
    )?;
    npm::pack("janggi", "bindings/wasm")
}

/// `dist/site/` and `dist/janggi.html`.
pub fn page() -> Result<()> {
    janggi_npm()?;
    command("node demo-web/build.js dist").run()
}
