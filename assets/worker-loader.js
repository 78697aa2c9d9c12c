// Starts a worker. The query holds its version, and is passed on so that no cache can answer with
// the files of another build.
/* global wasm_bindgen */
importScripts(`nqueens-worker.js${location.search}`);
wasm_bindgen({ module_or_path: `nqueens-worker_bg.wasm${location.search}` }).catch(() => postMessage(null));
