use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Listens for keys that the focused control does not use. `handler` returns whether it handled the key.
pub fn on_shortcut(handler: impl Fn(&KeyboardEvent) -> bool + 'static) {
    super::on_window(ev::keydown, move |event| {
        // An embedded page has no shortcuts, because those keys belong to the page around the iframe.
        let is_embedded = document().query_selector(".embedded").is_ok_and(|app| app.is_some());
        if !is_embedded && !event.default_prevented() && !belongs_to_focus(&event) && handler(&event) {
            event.prevent_default();
        }
    });
}

pub fn has_command_key(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

fn belongs_to_focus(event: &KeyboardEvent) -> bool {
    let Some(target) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else { return false };
    let within = |selector| matches!(target.closest(selector), Ok(Some(_)));
    if within("dialog") {
        return true;
    }
    match event.key().as_str() {
        // A presenter's clicker works wherever the focus was left.
        "PageUp" | "PageDown" => within("textarea, [contenteditable]"),
        _ if within("input[type=text], textarea, [contenteditable]") => true,
        " " => within("button, summary, select, input[type=checkbox], input[type=radio]"),
        "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Home" | "End" => {
            within("select, input[type=radio], [data-own-arrows], [role=application], [role=img]")
        }
        _ => false,
    }
}
