use js_sys::{Function, Promise, Reflect};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

/// Enters or leaves full screen, where the browser has it and allows it.
pub fn set(on: bool) {
    let Some(page) = document().document_element() else { return };
    if on != is_on() {
        let change = if on { call(&page, "requestFullscreen") } else { call(&document(), "exitFullscreen") };
        if let Ok(promise) = change {
            spawn_local(async { _ = JsFuture::from(promise).await });
        }
    }
}

/// Calls a method and returns its promise. web-sys drops the promise, so a refusal would be logged as an error.
fn call(target: &JsValue, method: &str) -> Result<Promise, JsValue> {
    let method: Function = Reflect::get(target, &method.into())?.dyn_into()?;
    method.call0(target)?.dyn_into()
}

pub fn on_change(handler: impl Fn(bool) + 'static) {
    super::on_window(ev::fullscreenchange, move |_| handler(is_on()));
}
