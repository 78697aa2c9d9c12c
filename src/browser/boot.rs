//! What `assets/boot.js` offers. It is all that the modules of the four views share at run time.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = nqueens)]
extern "C" {
    /// Tells how to start this view, with the strings of a language, and how to stop it.
    pub fn offer(view: &str, start: JsValue, stop: JsValue);

    /// Starts a view afresh, in place of the current one, once it has loaded.
    pub fn enter(view: &str);

    /// The address of the folder that holds this release's files.
    #[wasm_bindgen(thread_local_v2, js_name = base)]
    pub static BASE: String;

    /// Text that lasts as long as the page does.
    #[wasm_bindgen(thread_local_v2, js_name = memory)]
    pub static MEMORY: js_sys::Map;

    /// Reloads into the release that has arrived.
    pub fn update();
}

pub fn url_of(file: &str) -> String {
    BASE.with(|base| format!("{base}{file}"))
}

/// Calls `handler` when a new release has arrived, or now if one has.
pub fn on_update(handler: impl Fn() + 'static) {
    let property = |object: &JsValue, name: &str| js_sys::Reflect::get(object, &name.into()).unwrap_or_default();
    if property(&property(&js_sys::global(), "nqueens"), "update").is_function() {
        handler();
    }
    let listener = leptos::prelude::window_event_listener_untyped("nqueens-update", move |_| handler());
    leptos::prelude::on_cleanup(move || listener.remove());
}
