// A worker runs this after wasm-bindgen's script. Its first message, from boot.js, holds the compiled module.
/* global wasm_bindgen */
self.onmessage = ({ data }) => wasm_bindgen.initSync(data);
