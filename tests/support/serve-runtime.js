// The worker's side of `sandbox.js`.
import { parentPort } from "node:worker_threads";
import { answerer } from "../../runtimes/sandbox/answer.js";

export function serve(runtime) {
  const answer = answerer(runtime);
  parentPort.on("message", async (request) => parentPort.postMessage({ idle: await answer(request, (chunk) => parentPort.postMessage(chunk)) }));
  parentPort.postMessage({ idle: true });
}
