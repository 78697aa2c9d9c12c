// Debug's two runners, outside a browser, for the native tests. Each line of input is a request.
// The reply is its trace, and then an empty line.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";
import { javascriptRunner } from "../../runtimes/javascript/runner.js";
import { pythonRunner } from "../../runtimes/python/runner.js";

function send(text) {
  let bytes = Buffer.from(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(1, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const runners = { JavaScript: javascriptRunner(globalThis.eval) };
for await (const request of createInterface({ input: process.stdin })) {
  const { runtime } = JSON.parse(request);
  runners[runtime] ??= pythonRunner(await loadPyodide());
  await runners[runtime](request, send);
  send("\n");
}
