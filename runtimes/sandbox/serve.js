// What both of the sandbox's workers do: check their confinement, start a runtime, and answer requests.

/** Whether this is an opaque origin, under a policy that refuses even a request that needs no network. */
async function isConfined() {
  const canFetch = await fetch("data:,").then(
    () => true,
    () => false,
  );
  return self.origin === "null" && !canFetch;
}

/** @param {(files: Record<string, ArrayBuffer>) => Promise<Runner>} start */
export function serve(start) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    self.onmessage = null;
    if (!(await isConfined())) return port.postMessage({ failed: "sandbox" });
    const run = await start(files).catch(() => null);
    if (!run) return port.postMessage({ failed: "runtime" });
    port.onmessage = async ({ data: request }) => {
      try {
        await run(request, (chunk) => port.postMessage(chunk));
        port.postMessage({ idle: true });
      } catch {
        port.postMessage({ failed: "crash" });
      }
    };
    port.postMessage({ idle: true });
  };
}
