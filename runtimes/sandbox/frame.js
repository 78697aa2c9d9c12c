// The sandboxed frame's only script. It starts the worker that it is sent, which shares its opaque origin and its policy.
addEventListener("message", ({ source, data: { script, files }, ports: [toWorker, toFrame] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onerror = (event) => {
    event.preventDefault();
    toFrame.postMessage("error");
  };
  worker.postMessage(files, [toWorker]);
  toFrame.postMessage("started");
});
