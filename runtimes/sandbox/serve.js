// What every worker of the sandbox does: check its confinement, start a runtime, and answer requests.
import { answerer } from "./answer.js";

/** Whether this is an opaque origin, under a policy that refuses even a request that needs no network. */
async function isConfined() {
  const canFetch = await fetch("data:,").then(
    () => true,
    () => false,
  );
  return self.origin === "null" && !canFetch;
}

/** @param {(files: Record<string, ArrayBuffer>) => Promise<Runtime>} start */
export function serve(start) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    self.onmessage = null;
    if (!(await isConfined())) return port.postMessage({ failed: "sandbox" });
    const answer = await start(files).then(answerer, () => null);
    if (!answer) return port.postMessage({ failed: "runtime" });
    port.onmessage = async ({ data: request }) => {
      try {
        const isFresh = await answer(request, (chunk) => port.postMessage(chunk));
        port.postMessage({ idle: isFresh });
      } catch {
        port.postMessage({ failed: "crash" });
      }
    };
    port.postMessage({ idle: true });
  };
}
