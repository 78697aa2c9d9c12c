// The module that the page imports when Debug first opens.
/* global DOWNLOADS */
import { keepOffline } from "./download.js";
import { warmUp } from "./examiner.js";

export { createEditor } from "./editor.js";
export { stop, submit } from "./examiner.js";
export { pack, unpack } from "./packing.js";

// A runtime that needs nothing but its own script is small, so it is kept before its first use.
const smallRuntimes = Object.keys(DOWNLOADS).filter((runtime) => Object.keys(DOWNLOADS[runtime]).length === 0);
keepOffline(["index.js", ...smallRuntimes.map((runtime) => `${runtime}.js`)]);
warmUp();
