use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::on_window;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's whole address, with this hash.
pub fn with_hash(hash: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{hash}", href.split('#').next().unwrap_or_default())
}

/// Changes the address without adding to the history, so Back still leaves in one press.
pub fn replace_hash(new: &str) {
    if hash() != new {
        // A browser may refuse frequent calls. The address then lags behind the link, which is harmless.
        _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(new)));
    }
}

/// Follows a link, as a click on it would.
pub fn push_hash(new: &str) {
    _ = window().location().set_hash(new);
}

pub fn on_change(handler: impl Fn() + 'static) {
    on_window(ev::hashchange, move |_| handler());
}

/// Calls `handler` when the page may be about to close: on a reload, or as its tab is hidden.
pub fn on_leave(handler: impl Fn() + Copy + 'static) {
    on_window(ev::pagehide, move |_| handler());
    on_window(ev::visibilitychange, move |_| handler());
}

/// Whether the page was opened by a reload.
pub fn was_reloaded() -> bool {
    let Some(performance) = window().performance() else { return false };
    let navigation = performance.get_entries_by_type("navigation").get(0);
    js_sys::Reflect::get(&navigation, &"type".into()).is_ok_and(|kind| kind == "reload")
}
