// The environment of one run: as much of Node.js as a program needs to read a number, to wait and to print.
import { Buffer } from "buffer/index.js";
import { EXITED, FINISHED, noInput, uncaught, unsupported } from "../endings.js";
import { HALT } from "../log.js";
import { defineProperty, floor, realGlobal } from "../primordials.js";
import { Clock } from "./clock.js";
import { makeConsole } from "./console.js";
import { Input } from "./input.js";
import { EventLoop } from "./loop.js";
import { partial } from "./missing.js";
import { Modules } from "./modules.js";
import { makeProcess } from "./process.js";
import { makeDialogs, makeDocument } from "./prompts.js";
import { seededRandom } from "./random.js";
import { makeTimers } from "./timers.js";

/** @typedef {import("../compile/syntax.js").Program} Program */

/** With these globals a program can start work outside the simulated event loop, and that work may outlive its run. */
const HOST_NAMES = `MessageChannel BroadcastChannel WebSocket EventSource XMLHttpRequest Worker WebAssembly AbortSignal
  FinalizationRegistry FileReader Blob Response importScripts addEventListener indexedDB caches`.split(/\s+/);

/** @param {Program} program */
export function usesHost({ mentions }) {
  return HOST_NAMES.some((name) => mentions.has(name));
}

/** @type {(name: string, value: unknown) => void} */
function setGlobal(name, value) {
  defineProperty(realGlobal, name, { value, writable: true, configurable: true });
}

export class Platform {
  clock = new Clock();
  /** The line of a prompt that got no reply because the input had ended. @type {number | null} */
  unansweredLine = null;
  isExiting = false;

  /**
   * @param {Program} program
   * @param {import("../runtime.js").Host} host
   * @param {RunPlan} run
   * @param {import("../log.js").Log} log
   * @param {import("../probes/meter.js").Meter} meter
   */
  constructor(program, host, run, log, meter) {
    this.program = program;
    this.host = host;
    this.run = run;
    this.log = log;
    this.meter = meter;
    this.mayWaitForHost = usesHost(program);

    const draw = seededRandom(run.seed);
    this.random = () => {
      log.isRandom = true;
      return draw();
    };
    /** @type {(low: number, high?: number) => number} */
    this.randomInt = (low, high) =>
      high === undefined ? this.randomInt(0, low) : low + floor(this.random() * (high - low));

    /** @type {EventLoop} */
    this.loop = new EventLoop(this);
    /** @type {Input} */
    this.input = new Input(this, run.input);
    /** @type {ReturnType<typeof makeTimers>} */
    this.timers = makeTimers(this);
    /** @type {object} */
    this.performance = partial(this, "performance", this.clock.makePerformance());
    /** @type {object} */
    this.console = makeConsole(this);
    /** @type {any} */
    this.process = makeProcess(this, run.input);
    /** @type {Modules} */
    this.modules = new Modules(this, run.calls.length === 0);
  }

  /** Adds the stand-ins to the globals. `fresh.js` removes them after the run. */
  install() {
    /** @type {Record<string, unknown>} */
    const globals = {
      ...this.timers.timers,
      ...makeDialogs(this),
      Buffer,
      Date: this.clock.makeDate(),
      console: this.console,
      crypto: partial(this, "crypto", { getRandomValues: (/** @type {any} */ list) => this.fillAtRandom(list) }),
      global: realGlobal,
      performance: this.performance,
      process: this.process,
      // The callback runs as a promise job, because we hear of an error in one, but not of an error in a real
      // microtask.
      queueMicrotask: (/** @type {() => void} */ callback) => void Promise.resolve().then(() => void callback()),
    };
    Math.random = this.random;
    // A stack trace would show our own code, and columns that differ with the probes.
    Reflect.set(Error, "stackTraceLimit", 0);
    // Only a program that uses `document.write` gets a `document`. Others may test `typeof document` to learn whether
    // they are in a browser.
    if (this.program.source.includes("document.write"))
      globals.document = partial(this, "document", makeDocument(this));
    for (const [name, value] of Object.entries(globals)) setGlobal(name, value);
    // Setting up lodash takes longer than a short run, so it is done when `_` is first used.
    if (this.run.has_judges_names) {
      const get = () => {
        // Lodash reads `_` as it starts.
        setGlobal("_", undefined);
        const lodash = this.modules.require("lodash");
        setGlobal("_", lodash);
        return lodash;
      };
      defineProperty(realGlobal, "_", { get, set: (value) => setGlobal("_", value), configurable: true });
    }
  }

  /** @param {Uint8Array} list A typed array of any kind. */
  fillAtRandom(list) {
    const bytes = new Uint8Array(list.buffer, list.byteOffset, list.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = this.randomInt(256);
    return list;
  }

  /**
   * @param {1 | 2} fd Standard output or standard error.
   * @param {string} text
   */
  write(fd, text) {
    this.log.print(text, fd === 1 ? this.meter.line : null);
  }

  /**
   * Ends the run, because the program needs something that the sandbox lacks.
   * @param {string} name
   * @returns {never}
   */
  refuse(name) {
    return this.log.stop(unsupported(this.meter.line, name));
  }

  /** @param {unknown} error An error that nothing in the program caught. */
  reportError(error, event = "uncaughtException") {
    if (error === HALT || this.log.hasEnded) return;
    const ending = uncaught(error, this.meter);
    try {
      if (this.process._events[event] && this.process.emit(event, error)) return;
      if (!this.isExiting) this.announceExit(1);
      this.log.end(ending);
    } catch (another) {
      this.log.end(uncaught(another, this.meter));
    }
  }

  /** @param {unknown} error */
  reportRejection(error) {
    this.reportError(error, this.process._events.unhandledRejection ? "unhandledRejection" : "uncaughtException");
  }

  /** @param {unknown} status */
  announceExit(status) {
    this.isExiting = true;
    if (this.process._events.exit) this.process.emit("exit", status);
  }

  /**
   * @param {unknown} status
   * @returns {never}
   */
  exit(status) {
    if (status !== undefined) this.process.exitCode = status;
    if (!this.isExiting) this.announceExit(this.process.exitCode ?? 0);
    if (this.unansweredLine !== null) this.log.stop(noInput(this.unansweredLine));
    return this.log.stop(+(this.process.exitCode ?? 0) % 256 === 0 ? FINISHED : EXITED);
  }

  /** Ends a run that has nothing left to do. */
  async finish() {
    if (this.process._events.beforeExit) await this.loop.complete(() => this.process.emit("beforeExit", 0));
    this.exit(undefined);
  }
}
