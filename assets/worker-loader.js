// The end of a worker's script. boot.js puts wasm-bindgen's part before it, and sends the module.
/* global wasm_bindgen */
self.onmessage = ({ data }) => wasm_bindgen.initSync(data);
