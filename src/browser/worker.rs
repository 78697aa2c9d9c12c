use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

pub enum Message {
    Ready,
    Progress(f64),
    Reply(Vec<u8>),
    Failed,
}

/// A Web Worker, terminated when dropped.
pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    pub fn spawn(on_message: impl Fn(Message) + 'static) -> Option<Self> {
        let worker = web_sys::Worker::new(&super::boot::url_of("worker-loader.js")).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // The page reports a failure itself, so the browser need not.
            event.prevent_default();
            let data = event.dyn_ref::<MessageEvent>().map_or(JsValue::NULL, MessageEvent::data);
            on_message(match (data.dyn_ref::<Uint8Array>(), data.as_string()) {
                (Some(bytes), _) => Message::Reply(bytes.to_vec()),
                (_, Some(_)) => Message::Ready,
                _ => data.as_f64().map_or(Message::Failed, Message::Progress),
            });
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, _listener: listener })
    }

    /// Whether the request was sent.
    pub fn send(&self, request: &[u8]) -> bool {
        self.worker.post_message(&Uint8Array::from(request)).is_ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// How many threads the machine runs at once.
pub fn cores() -> usize {
    (leptos::prelude::window().navigator().hardware_concurrency() as usize).max(1)
}
