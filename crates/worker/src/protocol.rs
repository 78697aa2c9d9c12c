//! A worker's first message is a string, to say that it is ready. After that each request is a byte that
//! names the job followed by the job, and each reply is the job's output, both in postcard. Before
//! its reply, a job that cannot be cut up may send numbers that say what part of it is done.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;

/// Work that a worker can do.
pub trait Job: Serialize + DeserializeOwned + JobKind + 'static {
    /// What the worker sends back.
    type Output: Serialize + DeserializeOwned;

    /// Does the work on this thread.
    fn run(self) -> Self::Output;
}

/// The byte that names a job. The list in `jobs` assigns it.
pub trait JobKind {
    const KIND: u8;
}

/// Encodes a job as a request.
pub fn encode<J: Job>(job: &J) -> Option<Vec<u8>> {
    postcard::to_extend(job, vec![J::KIND]).ok()
}

/// Decodes the job's output from a reply.
pub fn decode<J: Job>(reply: &[u8]) -> Option<J::Output> {
    postcard::from_bytes(reply).ok()
}

/// Reads a job of a known kind, runs it, and writes the reply.
pub(crate) fn run<J: Job>(request: &[u8]) -> Option<Vec<u8>> {
    let job: J = postcard::from_bytes(request).ok()?;
    let output = job.run();
    postcard::to_allocvec(&output).ok()
}

/// Tells the page what part of the current job is done. In a native build there is no page to tell.
pub(crate) fn report_progress(done: f64) {
    if cfg!(target_arch = "wasm32") {
        let scope: web_sys::DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        // A lost report only leaves a progress bar behind, so the job goes on.
        let _ = scope.post_message(&done.into());
    }
}

/// The time in seconds.
pub(crate) fn now() -> f64 {
    js_sys::Date::now() / 1000.0
}
