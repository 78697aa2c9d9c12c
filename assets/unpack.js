// The page's module is shipped packed with Zstandard, which saves a sixth of what gzip leaves. Few hosts
// can be told to do that themselves. scripts/pack.js is the other side.
/*! Uses fzstd. Its licence is in debug/LICENSES.txt. */
import { decompress } from "fzstd";

/** @param {Response} packed */
export async function unpack(packed) {
  const module = /** @type {Uint8Array<ArrayBuffer>} */ (decompress(new Uint8Array(await packed.arrayBuffer())));
  return new Response(module, { headers: { "content-type": "application/wasm" } });
}
