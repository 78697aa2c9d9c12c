use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::prelude::*;

struct AbortOnDrop(AbortHandle);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Runs one future at a time. The future is cancelled when another is started or the owner is cleaned up, so a result
/// for a board that the user has left never arrives.
#[derive(Clone, Copy)]
pub struct Slot(StoredValue<Option<AbortOnDrop>>);

impl Slot {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    pub fn start(self, future: impl Future<Output = ()> + 'static) {
        let future: LocalBoxFuture<()> = Box::pin(future);
        let (future, handle) = abortable(future);
        self.0.set_value(Some(AbortOnDrop(handle)));
        wasm_bindgen_futures::spawn_local(async { _ = future.await });
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }
}
