// The sandbox's worker for Python. It has no network, so the page hands it Pyodide's files.
import { serve } from "../sandbox/serve.js";
import { pythonRunner } from "./runner.js";

const WASM_PAGE_BYTES = 65536;
const MEMORY_BYTES = 256 * 2 ** 20;

/** Python sees a refusal to grow as a MemoryError. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MEMORY_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

serve(async (files) => {
  limitMemory();
  /** @param {string} name */
  const load = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  /** @param {unknown} url */
  async function fetch(url) {
    const file = files[String(url).split("/").pop() ?? ""];
    if (!file) throw new TypeError("there is no network");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  }
  // Pyodide refuses a classic worker, which it knows by `importScripts`. No other kind starts at an opaque origin.
  Object.assign(self, { importScripts: undefined, fetch });
  const [{ loadPyodide }, core] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: core.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    packageBaseUrl: "https://pyodide.invalid/",
  });
  return pythonRunner(pyodide);
});
