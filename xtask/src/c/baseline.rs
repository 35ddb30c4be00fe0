//! The committed description of a header, from which no line may ever go.

use super::{Library, surface, updating};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const TITLE: &str = "# What compiled programs rely on, with the layouts of a 64-bit target.\n\
    # Lines are only ever added: run the library's test step with UPDATE=1.\n";

/// The lines of `baseline` that `surface` no longer honours.
fn broken<'a>(baseline: &'a BTreeSet<String>, surface: &'a BTreeSet<String>) -> Vec<&'a str> {
    // A struct that opens with its own size may grow. Its fields have lines of their own.
    let may_grow = |line: &str| {
        let name = line.split_once(':').map_or(line, |(name, _)| name);
        let tag = format!("{name}.size: ");
        surface.iter().any(|line| line.starts_with(&tag) && line.ends_with(" at 0"))
    };
    // Later fields are carved out of `reserved`; the struct's size has its own line.
    let is_spare = |line: &str| line.contains(".reserved: ");
    let gone = baseline.difference(surface).map(String::as_str);
    gone.filter(|line| !may_grow(line) && !is_spare(line)).collect()
}

impl Library {
    /// The names of the functions in the header.
    pub fn functions(&self) -> Result<BTreeSet<String>> {
        Ok(surface::functions(&self.surface()?))
    }

    fn surface(&self) -> Result<BTreeSet<String>> {
        surface::describe(&fs::read_to_string(self.header())?, self.name)
    }

    /// Compares the header with `baseline.txt`, and returns the names of its functions.
    pub(super) fn check_baseline(&self) -> Result<BTreeSet<String>> {
        let path = Path::new(self.folder).join("baseline.txt");
        let surface = self.surface()?;
        let text = fs::read_to_string(&path).unwrap_or_default();
        let baseline = text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned);
        let baseline: BTreeSet<String> = baseline.collect();
        let broken = broken(&baseline, &surface);
        ensure!(broken.is_empty(), "programs would break without:\n{}", broken.join("\n"));
        if updating() {
            let lines: Vec<&str> = surface.iter().map(String::as_str).collect();
            fs::write(&path, format!("{TITLE}{}\n", lines.join("\n")))?;
        } else {
            let new: Vec<_> = surface.difference(&baseline).collect();
            ensure!(new.is_empty(), "{path:?} lacks {new:#?}: run this step again with UPDATE=1");
        }
        Ok(surface::functions(&surface))
    }
}

// These compile a header with cc.
#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const HEADER: &str = "#include <stdint.h>
        \n#define TOY_LIMIT 7\n
        typedef enum ToyColour { TOY_RED = 1, TOY_BLUE } ToyColour;
        typedef uint16_t ToyMove; /* a; comment */
        typedef struct ToyPair { int32_t left; int32_t right; uint32_t reserved[2]; } ToyPair;
        typedef struct ToyOptions { uint32_t size; uint32_t seed; } ToyOptions;
        int32_t toy_play(const ToyPair *pair, ToyMove move);
        void toy_stop(void);\n";

    fn broken_by(old: &str, new: &str) -> String {
        assert!(HEADER.contains(old));
        let [before, after] = [HEADER, &HEADER.replace(old, new)]
            .map(|header| surface::describe(header, "toy").unwrap());
        broken(&before, &after).join("\n")
    }

    #[test]
    fn every_kind_of_break_is_caught() {
        for (old, new, line) in [
            ("void toy_stop(void);", "", "function toy_stop: (void) -> void"),
            ("ToyMove move", "int move", "toy_play: (const ToyPair *, ToyMove) -> int32_t"),
            ("uint16_t ToyMove", "uint32_t ToyMove", "typedef ToyMove: uint16_t"),
            ("LIMIT 7", "LIMIT 8", "constant TOY_LIMIT = 7"),
            ("RED = 1,", "RED = 1, TOY_GREEN,", "constant TOY_BLUE = 2"),
            ("left; int32_t right", "right; int32_t left", "ToyPair.right: int32_t at 4"),
            ("reserved[2]", "reserved[3]", "struct ToyPair: 16 bytes"),
            ("uint32_t seed;", "", "ToyOptions.seed: uint32_t at 4"),
        ] {
            assert!(broken_by(old, new).contains(line), "{line}");
        }
    }

    #[test]
    fn compatible_growth_is_no_break() {
        for (old, new) in [
            ("ToyMove move", "ToyMove renamed"),
            ("void toy_stop(void);", "void toy_stop(void); void toy_go(void);"),
            ("uint32_t seed;", "uint32_t seed; uint64_t more;"),
            ("uint32_t reserved[2]", "uint32_t more; uint32_t reserved[1]"),
        ] {
            assert_eq!(broken_by(old, new), "");
        }
    }
}
