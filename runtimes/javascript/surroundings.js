// What a program finds around it: as much of Node.js as it takes to read a number and print.
import { show } from "./values.js";

export class NoModule extends Error {}

export class Exit {
  /** @param {unknown} status */
  constructor(status) {
    this.status = status;
  }
}

/** @typedef {(...values: any[]) => unknown} Callback */

/** A program is run several times, and must take the same steps each time. */
function seedRandom() {
  let state = 7;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** @param {unknown[]} values */
function format(values) {
  const texts = values.map((value) => (typeof value === "string" ? value : show(value, Infinity)));
  const rest = texts.slice(1);
  return [texts[0]?.replace(/%[sdio]/g, (mark) => rest.shift() ?? mark), ...rest].join(" ");
}

/**
 * @param {import("./log.js").Log} log
 * @param {string} input
 */
export function surroundings(log, input) {
  seedRandom();
  /** Timers and input events. Nothing really waits. @type {Callback[]} */
  const waiting = [];
  /** @type {(callback: Callback, ...delayAndValues: unknown[]) => unknown} */
  const later = (callback, ...delayAndValues) => waiting.push(() => callback(...delayAndValues.slice(1)));
  const lines = input ? input.split("\n") : [];

  /** @param {number} count */
  function readLines(count) {
    log.write("i stdin");
    return lines.splice(0, count);
  }
  const readAll = () => `${readLines(Infinity).join("\n")}\n`;

  function prompt(question = "") {
    const [line = null] = readLines(1);
    if (question) log.print("O", `${question} ${line ?? ""}\n`);
    return line;
  }

  /** A source of input events, which has all its listeners by the time that waiting work is done. */
  function stream() {
    /** @type {Record<string, Callback>} */
    const listeners = {};
    let isOpen = true;
    function close() {
      if (isOpen) later(() => (listeners.close ?? listeners.end)?.());
      isOpen = false;
    }
    function flow() {
      listeners.data?.(readAll());
      while (isOpen && listeners.line && lines.length > 0) listeners.line(readLines(1)[0]);
      close();
    }
    /** @type {(event: string, listener: Callback) => object} */
    function on(event, listener) {
      if (Object.keys(listeners).length === 0) later(flow);
      listeners[event] = listener;
      return source;
    }
    /** @type {(text: string, callback?: Callback) => unknown} */
    const question = (text, callback) => (callback ? later(() => callback(prompt(text))) : Promise.resolve(prompt(text)));
    const nothing = () => source;
    /** @type {object} */
    const source = { on, once: on, close, question, resume: nothing, pause: nothing, setEncoding: nothing, prompt: nothing };
    return source;
  }

  /** @param {string} tag */
  const printer = (tag) => (/** @type {unknown[]} */ ...values) => log.print(tag, `${format(values)}\n`);
  const ignore = () => {};
  const console = { log: printer("o"), info: printer("o"), dir: printer("o"), table: printer("o"), error: printer("O"), warn: printer("O") };
  const argv = new Proxy(["node", "program.js", ...input.split(/\s+/).filter(Boolean)], {
    get(target, key) {
      if (/^[2-9]$/.test(String(key))) log.write("i arguments");
      return Reflect.get(target, key);
    },
  });
  const process = {
    argv,
    env: {},
    platform: "linux",
    stdin: stream(),
    stdout: { write: (/** @type {unknown} */ text) => log.print("o", String(text)) },
    stderr: { write: (/** @type {unknown} */ text) => log.print("O", String(text)) },
    nextTick: later,
    exit(/** @type {unknown} */ status) {
      throw new Exit(status);
    },
  };
  const readline = { createInterface: stream };
  /** @type {Record<string, unknown>} */
  const modules = { fs: { readFileSync: readAll }, path: { join: ignore, resolve: ignore }, process, readline, "readline/promises": readline, "prompt-sync": () => prompt };
  const module = { exports: {} };

  /** @param {string} name */
  function require(name) {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new NoModule(name);
    return found;
  }
  require.main = module;

  async function finishWaitingWork() {
    do {
      await waiting.shift()?.();
      // A real pause lets the program's promises settle.
      if (waiting.length === 0) await new Promise((resume) => setTimeout(resume));
      log.check();
    } while (waiting.length > 0);
  }

  const names = {
    console: { ...console, time: ignore, timeEnd: ignore, clear: ignore, assert: ignore },
    document: { write: (/** @type {unknown} */ html) => process.stdout.write(String(html).replace(/<\/?br *\/?>/g, "\n")) },
    alert: printer("o"),
    exports: module.exports,
    __dirname: "",
    setTimeout: later,
    setImmediate: later,
    module,
    process,
    prompt,
    require,
  };
  return { names, finishWaitingWork };
}
