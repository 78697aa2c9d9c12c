// A stand-in for `console`. Values are formatted by a library that was extracted from Node.js, so they look the same.
import { format, inspect } from "node-inspect-extracted";
import { apply } from "../primordials.js";
import { hide } from "../probes/reading.js";
import { tableOf } from "./table.js";

/** @param {import("./platform.js").Platform} platform */
export function makeConsole(platform) {
  const { clock, meter } = platform;
  let indent = "";
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {Map<string, number>} */
  const starts = new Map();

  /** @type {(fd: 1 | 2, values: unknown[]) => void} */
  function print(fd, values) {
    // Formatting may call the program's `toString`, which changes the current line.
    const { line } = meter;
    const text = apply(format, undefined, values);
    meter.line = line;
    platform.write(fd, `${indent === "" ? text : indent + text.replaceAll("\n", `\n${indent}`)}\n`);
  }

  /** @param {unknown[]} values */
  const log = (...values) => print(1, values);
  /** @param {unknown[]} values */
  const error = (...values) => print(2, values);

  /** @param {unknown[]} values */
  function group(...values) {
    if (values.length > 0) print(1, values);
    indent += "  ";
  }

  /** @type {(label?: string, ...values: unknown[]) => void} */
  function timeLog(label = "default", ...values) {
    const start = starts.get(label);
    if (start === undefined) error(`Warning: No such label '${label}'`);
    else log("%s: %s", label, durationOf(clock.read() - start), ...values);
  }

  const ignore = () => {};
  return hide({
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    trace: (/** @type {unknown[]} */ ...values) => error(`Trace: ${apply(format, undefined, values)}`),
    dir: (/** @type {unknown} */ value, options = {}) => log(inspect(value, { customInspect: false, ...options })),
    /** @type {(data: unknown, columns?: string[]) => void} */
    table: (data, columns) => log(typeof data === "object" && data !== null ? tableOf(data, columns) : data),
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    /** @type {(condition?: unknown, ...values: unknown[]) => void} */
    assert(condition, ...values) {
      if (!condition)
        error(values.length > 0 ? `Assertion failed: ${String(values[0])}` : "Assertion failed", ...values.slice(1));
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void starts.set(label, starts.get(label) ?? clock.read()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
    clear: ignore,
    profile: ignore,
    profileEnd: ignore,
    timeStamp: ignore,
  });
}

/** @param {number} milliseconds */
function durationOf(milliseconds) {
  return milliseconds < 1000 ? `${Number(milliseconds.toFixed(3))}ms` : `${(milliseconds / 1000).toFixed(3)}s`;
}
