//! Turns a crate into an optimised wasm module with its JavaScript glue.

use crate::shell::{Run, command, target_dir};
use crate::tools;
use anyhow::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// What rustc's wasm target uses. wasm-opt must be told, since the module is stripped.
const WASM_OPT: &str = "node node_modules/binaryen/bin/wasm-opt -Os --converge --strip-producers \
    --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int \
    --enable-mutable-globals --enable-multivalue --enable-reference-types";

/// Builds the cdylib crate `package` into the folder `generated`:
///
/// - `NAME.js` and `NAME.d.ts`: wasm-bindgen's glue, whose `initSync({ module })` starts it;
/// - `NAME_bg.wasm`;
/// - `NAME_module.d.ts`: `compile()`, which `xtask/js/package.js` supplies for each kind of host.
pub fn build(package: &str, generated: impl AsRef<Path>, name: &str) -> Result<()> {
    let generated = generated.as_ref();
    tools::rust_target(TARGET)?;
    tools::node_modules(".")?;
    command("cargo build --quiet --profile wasm --target").args([TARGET, "-p", package]).run()?;
    let file = format!("{TARGET}/wasm/{}.wasm", package.replace('-', "_"));
    let input = target_dir().join(file);

    let mut hasher = DefaultHasher::new();
    (fs::read(&input)?, WASM_OPT).hash(&mut hasher);
    let fingerprint = hasher.finish().to_string();
    let stamp = generated.join(format!("{name}.stamp"));
    if fs::read_to_string(&stamp).is_ok_and(|built| built == fingerprint) {
        return Ok(());
    }

    let mut bindgen = Bindgen::new();
    bindgen.input_path(&input).out_name(name).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(generated)?;
    let module = generated.join(format!("{name}_bg.wasm"));
    command(WASM_OPT).arg(&module).arg("-o").arg(&module).run()?;
    let declaration = "export function compile(): WebAssembly.Module;\n";
    fs::write(generated.join(format!("{name}_module.d.ts")), declaration)?;
    Ok(fs::write(stamp, fingerprint)?)
}
