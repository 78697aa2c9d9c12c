// The JavaScript runtime in a worker thread of Node.js.
import process from "node:process";
import { setImmediate } from "node:timers";
import { runInThisContext } from "node:vm";
import { javascriptRuntime } from "../../../runtimes/javascript/runtime.js";
import { serve } from "../../support/serve-runtime.js";

const RealPromise = Promise;
const host = {
  evaluate: (expression) => runInThisContext(`(${expression})`),
  pause: () => new RealPromise((resolve) => setImmediate(resolve)),
  onRejection() {},
};
process.on("unhandledRejection", (error) => host.onRejection(error));
process.on("rejectionHandled", () => {});

serve(javascriptRuntime(host));
