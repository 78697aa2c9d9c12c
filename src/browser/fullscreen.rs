use js_sys::{Function, Promise, Reflect};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

/// Enters or leaves full screen, where the browser has it and allows it.
pub fn set(on: bool) -> Option<()> {
    let (target, method): (JsValue, _) = match (on, is_on()) {
        (true, false) => (document().document_element()?.into(), "requestFullscreen"),
        (false, true) => (document().into(), "exitFullscreen"),
        _ => return None,
    };
    // web-sys drops the promise, so a refusal would reach the console as an error.
    let promise: Promise =
        Reflect::get(&target, &method.into()).ok()?.dyn_ref::<Function>()?.call0(&target).ok()?.dyn_into().ok()?;
    spawn_local(async { _ = JsFuture::from(promise).await });
    Some(())
}

pub fn on_change(handler: impl Fn(bool) + 'static) {
    let listener = window_event_listener(ev::fullscreenchange, move |_| handler(is_on()));
    on_cleanup(move || listener.remove());
}
