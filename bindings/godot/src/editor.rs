//! Keeps the first headless import of a project from crashing as it exits: Godot's issue 111048.
//!
//! On finding a new extension, the editor rebuilds its help on a thread, which leaves a call for the
//! main thread. If the editor has quit by then, that call uses the help after it is freed. Opening a
//! page of help waits for the thread, so the call is made in time.

use godot::classes::{EditorPlugin, Engine, IEditorPlugin};
use godot::prelude::*;

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct JanggiEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for JanggiEditorPlugin {
    fn process(&mut self, _delta: f64) {
        self.base_mut().set_process(false);
        let ask = |singleton: &str, method: &str| {
            Engine::singleton().get_singleton(singleton).map(|mut it| it.call(method, &[]))
        };
        if ask("DisplayServer", "get_name").is_some_and(|name| name.to_string() == "headless")
            && let Some(scripts) = ask("EditorInterface", "get_script_editor")
            && let Ok(mut scripts) = scripts.try_to::<Gd<Object>>()
            && scripts.has_method("goto_help")
        {
            scripts.call("goto_help", &["class_name:Janggi".to_variant()]);
        }
    }
}
