// The examiner's worker runs this after wasm-bindgen's script. It defines what `crates/debugger/src/main.rs` imports.
/* global wasm_bindgen */

/** A queue of messages, whose reader can wait for the next one. */
function mailbox() {
  /** @type {unknown[]} */
  const messages = [];
  /** @type {((message: unknown) => void)[]} */
  const readers = [];
  return {
    /** @param {unknown} message */
    put: (message) => (readers.length > 0 ? readers.shift()?.(message) : messages.push(message)),
    take: () => new Promise((resolve) => (messages.length > 0 ? resolve(messages.shift()) : readers.push(resolve))),
  };
}

const instructions = mailbox();
const chunks = mailbox();
self.onmessage = ({ data }) => {
  if ("module" in data) wasm_bindgen.initSync(data);
  else if ("instruction" in data) instructions.put(data.instruction);
  else chunks.put(data.chunk);
};
self.onerror = self.onunhandledrejection = () => postMessage({ failed: "crash" });

Object.assign(self, {
  examiner: {
    nextInstruction: instructions.take,
    nextChunk: chunks.take,
    startRun: (/** @type {string} */ request) => postMessage({ request }),
    /** @param {Uint8Array} view */
    report(view) {
      const report = view.slice();
      postMessage({ report }, { transfer: [report.buffer] });
    },
    done: () => postMessage({ done: true }),
  },
});
