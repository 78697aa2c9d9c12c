// Starts a worker. `null` tells the page that it could not.
/* global wasm_bindgen */
importScripts("nqueens-worker.js");
wasm_bindgen({ module_or_path: "nqueens-worker_bg.wasm" }).catch(() => postMessage(null));
