//! The rules of Janggi for GDScript. These classes convert values, and hold no rule.
//!
//! Their doc comments are also the help in Godot's editor: see `build.rs`.

mod arguments;
mod editor;
mod enums;
mod error;
mod facts;
mod file;
mod game;
mod node;
mod picture;
mod questions;
mod record;
mod statics;
mod text;
mod tree;
mod words;

use godot::classes::{ResourceFormatLoader, ResourceLoader};
use godot::init::{GdextBuild, InitStage};
use godot::prelude::*;
use std::cell::Cell;
use std::ffi::c_char;

/// A page of XML for each class.
const HELP: &[&str] = include!(concat!(env!("OUT_DIR"), "/help.rs"));

thread_local! {
    /// The loader of records, which Godot owns.
    static LOADER: Cell<Option<InstanceId>> = const { Cell::new(None) };
}

struct Extension;

// SAFETY: Godot loads this library once, and calls it only through the godot crate.
#[gdextension(entry_symbol = janggi_init)]
unsafe impl ExtensionLibrary for Extension {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Editor && GdextBuild::since_api("4.3") {
            load_help();
        }
        if stage == InitStage::Scene {
            enums::register();
            let loader = file::JanggiRecordLoader::new_gd();
            ResourceLoader::singleton().add_resource_format_loader(&loader);
            LOADER.set(Some(loader.instance_id()));
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        let id = if stage == InitStage::Scene { LOADER.take() } else { None };
        if let Some(Ok(loader)) = id.map(Gd::<ResourceFormatLoader>::try_from_instance_id) {
            ResourceLoader::singleton().remove_resource_format_loader(&loader);
        }
    }
}

fn load_help() {
    const NAME: &[u8] = b"editor_help_load_xml_from_utf8_chars_and_len\0";
    type Load = unsafe extern "C" fn(*const c_char, i64);
    // SAFETY: the library is started, and this is the main thread. `Load` is the type that
    // gdextension_interface.h gives the function, which copies the text.
    unsafe {
        if let Some(load) = godot::sys::get_ffi_ptr_by_cstr(NAME) {
            let load = std::mem::transmute::<unsafe extern "C" fn(), Load>(load);
            HELP.iter().for_each(|page| load(page.as_ptr().cast(), page.len() as i64));
        }
    }
}
