//! The program that each Web Worker runs.

use std::hint::black_box;

use js_sys::Uint8Array;
use nqueens_engine::{BoardSize, Index, Problem, Strategy, count};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// The warm-up waits this long, so that a job that is already waiting goes first.
const WARM_UP_MILLIS: i32 = 100;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// An error thrown here reaches the page as the worker's `error` event.
fn on_request(event: MessageEvent) -> Result<(), JsValue> {
    let request = Uint8Array::new(&event.data()).to_vec();
    let reply = nqueens_worker::answer(&request).ok_or("malformed request")?;
    scope().post_message(&Uint8Array::from(&reply[..]))
}

/// Counts a small tree while the worker is idle. A browser optimises only code that has run, so this saves the first
/// real job from waiting for that.
fn warm_up() {
    const SIZE: usize = 13;
    const ROUNDS: usize = 6;
    // A browser compiles a function at its first call, and `answer` is large. Even an empty request has that effect.
    black_box(nqueens_worker::answer(black_box(&[])));
    let Ok(size) = BoardSize::new(SIZE) else { return };
    black_box(Index::build(&Problem::open(size), Strategy::Arrays));
    for _ in 0..ROUNDS {
        black_box(count::total(size).ok());
    }
}

fn main() -> Result<(), JsValue> {
    console_error_panic_hook::set_once();
    let handler = Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(on_request).into_js_value();
    scope().set_onmessage(Some(handler.unchecked_ref()));
    let when_idle = Closure::once_into_js(warm_up);
    scope().set_timeout_with_callback_and_timeout_and_arguments_0(when_idle.unchecked_ref(), WARM_UP_MILLIS)?;
    scope().post_message(&"ready".into())
}
