// Puts the tracer into a running Pyodide.
import init from "./tracing/__init__.py";
import log from "./tracing/log.py";
import outline from "./tracing/outline.py";
import runner from "./tracing/runner.py";
import surroundings from "./tracing/surroundings.py";
import tracer from "./tracing/tracer.py";
import values from "./tracing/values.py";

const SIGINT = 2;
const TICK_MILLISECONDS = 50;
const POLLS_PER_LOOK = 20;

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {Runner}
 */
export function pythonRunner(pyodide) {
  pyodide.FS.mkdir("tracing");
  for (const [name, source] of Object.entries({ __init__: init, log, outline, runner, surroundings, tracer, values })) {
    pyodide.FS.writeFile(`tracing/${name}.py`, source);
  }
  const run = pyodide.pyimport("tracing.runner").run;
  return async (request, send) => {
    pyodide.setInterruptBuffer(ticker());
    run(request, send);
  };
}

/** Python polls this for signals. A real buffer would need shared memory, which static hosts cannot enable. */
function ticker() {
  let polls = 0;
  let due = performance.now() + TICK_MILLISECONDS;
  const buffer = {
    get 0() {
      polls += 1;
      if (polls % POLLS_PER_LOOK !== 0 || performance.now() < due) return 0;
      due = performance.now() + TICK_MILLISECONDS;
      return SIGINT;
    },
    set 0(_) {},
  };
  return /** @type {Int32Array} */ (/** @type {unknown} */ (buffer));
}
