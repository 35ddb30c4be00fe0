//! Puts `dist/gakgae.html` inside the program, or a note on how to build it if it is not there.

use flate2::{Compression, write::GzEncoder};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

const PAGE: &str = "../../dist/gakgae.html";
const NO_PAGE: &str = "<!doctype html><html lang=en><title>Gakgae</title>\
    <p>This server was built without its page. Build it with <code>cargo xtask dist gakgae-server</code>.";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PAGE}");
    let page = match fs::read(PAGE) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => NO_PAGE.into(),
        page => page?,
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&page)?;
    fs::write(out.join("page.html.gz"), gzip.finish()?)?;
    fs::write(out.join("page.html"), page)
}
