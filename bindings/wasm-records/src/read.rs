//! Reads a file, one game at a time.

use crate::charset::decode;
use crate::memory::Global;
use crate::wire::reply;
use alloc::vec::Vec;
use janggi::record_host::{self as host, Framer, Step};
use wasm_bindgen::prelude::wasm_bindgen;

static FRAMER: Global<Option<Framer>> = Global::new(None);

/// The bytes that JavaScript is handing over.
static BLOCK: Global<Vec<u8>> = Global::new(Vec::new());

/// Takes a label of an encoding, and replies with the label that `TextDecoder` knows it by.
#[wasm_bindgen]
pub fn standard_label() -> usize {
    reply(false, &mut |inbox, out| {
        out.text(host::standard_label(&inbox.text()));
        Ok(())
    })
}

/// Takes the name of a file's encoding, which is empty if it is not known.
#[wasm_bindgen]
pub fn begin_reading() -> usize {
    reply(false, &mut |inbox, _| {
        let name = inbox.text();
        let name = Some(name.as_str()).filter(|name| !name.is_empty());
        FRAMER.with(|framer| *framer = Some(Framer::new(name, decode)));
        Ok(())
    })
}

/// Makes room for the file's next bytes, and returns their address.
#[wasm_bindgen]
pub fn block(len: usize) -> usize {
    BLOCK.with(|block| {
        block.resize(len, 0);
        block.as_mut_ptr() as usize
    })
}

/// Takes those bytes.
#[wasm_bindgen]
pub fn push_block(is_last: bool) {
    let block = BLOCK.with(core::mem::take);
    FRAMER.with(|framer| framer.iter_mut().for_each(|framer| framer.push(&block, is_last)));
}

/// Replies with 1 and the next game; or with 0 and how many bytes it wants, which is 0 at the end.
#[wasm_bindgen]
pub fn next_record() -> usize {
    reply(true, &mut |_, out| {
        // A file that has ended or failed is not put back, which frees its memory.
        let mut framer = FRAMER.with(Option::take);
        match framer.as_mut().map_or(Ok(Step::End), Framer::step)? {
            Step::Game(text) => {
                let (record, end) = host::parse(&text);
                out.word(1).record(&record, &end);
            }
            Step::Feed(wanted) => _ = out.word(0).word(wanted as u32),
            Step::End => {
                out.word(0).word(0);
                return Ok(());
            }
        }
        FRAMER.with(|place| *place = framer);
        Ok(())
    })
}
