// Fetches Debug's files, and has the service worker keep them for use offline.
/* global nqueens */

/** @param {string} name */
const urlOf = (name) => new URL(name, import.meta.url).href;

/** @param {string[]} names */
export async function keepOffline(names) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(names.map(urlOf));
  } catch {
    // Without a service worker the page still works online.
  }
}

/**
 * @param {string[]} names
 * @param {(bytes: number) => void} onArrival
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function download(names, onArrival, signal) {
  /** @param {string} name */
  async function fetchOne(name) {
    const response = await nqueens.fetchFile(urlOf(name), signal);
    if (!response.ok || !response.body) throw new Error(`the status of ${name} is ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        onArrival(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body.pipeThrough(counter)).arrayBuffer()];
  }
  const files = Object.fromEntries(await Promise.all(names.map(fetchOne)));
  keepOffline(names);
  return files;
}
