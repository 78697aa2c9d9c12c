use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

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
        // A browser may refuse frequent calls. The address then lags, and nothing else is lost.
        _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(new)));
    }
}

pub fn on_change(handler: impl Fn() + 'static) {
    let listener = window_event_listener(ev::hashchange, move |_| handler());
    on_cleanup(move || listener.remove());
}

/// Follows a link, as a click on it would.
pub fn push_hash(new: &str) {
    _ = window().location().set_hash(new);
}
