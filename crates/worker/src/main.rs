//! The program that each Web Worker runs.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// An error thrown here reaches the page as the worker's `error` event.
fn on_request(event: MessageEvent) -> Result<(), JsValue> {
    let reply = nqueens_worker::answer(&Uint8Array::new(&event.data()).to_vec()).ok_or("malformed request")?;
    scope().post_message(&Uint8Array::from(&reply[..]))
}

fn main() -> Result<(), JsValue> {
    console_error_panic_hook::set_once();
    let handler = Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(on_request).into_js_value();
    scope().set_onmessage(Some(handler.unchecked_ref()));
    scope().post_message(&nqueens_worker::VERSION.into())
}
