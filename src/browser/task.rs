use std::pin::Pin;

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;

struct AbortOnDrop(AbortHandle);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Room for one background task. The task stops when another takes its place or the owner is
/// cleaned up, so a result for a board that the user has left never arrives.
#[derive(Clone, Copy)]
pub struct Slot(StoredValue<Option<AbortOnDrop>>);

impl Slot {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    pub fn start(self, task: impl Future<Output = ()> + 'static) {
        self.start_boxed(Box::pin(task));
    }

    fn start_boxed(self, task: Pin<Box<dyn Future<Output = ()>>>) {
        let (task, handle) = abortable(task);
        self.0.set_value(Some(AbortOnDrop(handle)));
        wasm_bindgen_futures::spawn_local(async { _ = task.await });
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }
}
