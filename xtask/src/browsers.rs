//! Holds both pages and both npm packages to the browsers that people really have.

use crate::shell::{Run, command, target_dir};
use crate::{gakgae, janggi, npm, system, tools};
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The sources that reach a browser, as git matches them.
const SHIPPED: &str = "*demo-web/src/* *demo-web/worker/* *bindings/wasm/js/* bindings/wasm/board/* \
    bindings/wasm/viewer/*";
/// The bundles add the generated code and the loaders.
const BUNDLES: [&str; 2] = ["node_modules/janggi/index.js", "node_modules/gakgae/index.js"];

/// Releases of Chromium, and the PySide6 that carries each. 102 is Samsung Internet 19's.
const OLD_CHROMIUMS: [(u32, &str); 2] = [(112, "6.6.3.1"), (102, "6.4.3")];
/// What Qt's Chromium links to, beyond what Debian's own Chromium brings.
const QT_LIBRARIES: &str = "libegl1 libgl1 libxkbfile1 libxtst6 libxi6 libxshmfence1";

/// Checks every API and style against MDN's data for the oldest browsers.
pub fn lint() -> Result<()> {
    janggi::package()?;
    gakgae::package()?;
    npm::node_test("xtask/js/compat")?.run()?;
    let sources = command(&format!("git ls-files {SHIPPED}")).read()?;
    command("node xtask/js/compat/lint.js").args(sources.lines()).args(BUNDLES).run()
}

/// Plays a whole game on each page in WebKit.
pub fn webkit() -> Result<()> {
    system::linux_only("it drives WebKitGTK")?;
    tools::program("WebKitWebDriver", "webkit2gtk-driver fonts-noto-cjk fonts-noto-color-emoji")?;
    tools::program("Xvfb", "xvfb")?;
    games()?.try_for_each(|mut game| game.env_remove("PYSIDE").run())
}

/// Plays the same games in old releases of Chromium.
pub fn old_chromium() -> Result<()> {
    system::linux_only("it drives Qt's Chromium with no screen")?;
    for (chromium, pyside) in OLD_CHROMIUMS {
        println!("Chromium {chromium}");
        let folder = install_pyside(pyside)?;
        games()?.try_for_each(|mut game| game.env("PYSIDE", &folder).run())?;
    }
    Ok(())
}

fn games() -> Result<impl Iterator<Item = Command>> {
    janggi::page()?;
    gakgae::page()?;
    let janggi = npm::node_test("demo-web/tests/engines")?;
    Ok([janggi, npm::node_test("gakgae/demo-web/tests/engines")?].into_iter())
}

fn install_pyside(version: &str) -> Result<PathBuf> {
    let folder = target_dir().join(format!("pyside-{version}"));
    let stamp = folder.join(".installed");
    if !stamp.exists() {
        tools::chromium()?;
        tools::program("pip3", "python3-pip")?;
        tools::install("Qt's libraries", QT_LIBRARIES)?;
        // The wheels use Python's stable ABI, though each names the newest Python of its day.
        let pip = "python3 -m pip install -q --no-compile --upgrade --ignore-requires-python";
        command(&format!("{pip} PySide6=={version} --target")).arg(&folder).run()?;
        fs::write(stamp, "")?;
    }
    Ok(folder)
}
