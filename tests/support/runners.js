// Debug's runtimes, outside a browser, for the native tests. Each line of input is a request.
// The reply is its records, and then an empty line.
import { once } from "node:events";
import { createInterface } from "node:readline";
import { openSandbox } from "./sandbox.js";

const sandbox = openSandbox();
for await (const request of createInterface({ input: process.stdin })) {
  if (!process.stdout.write(`${await sandbox.ask(JSON.parse(request))}\n`)) await once(process.stdout, "drain");
}
await sandbox.close();
