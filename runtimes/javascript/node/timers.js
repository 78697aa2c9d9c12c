// Stand-ins for the timers of Node.js.
import { apply, floor } from "../primordials.js";
import { hide } from "../probes/reading.js";
import { errorWithCode } from "./errors.js";

const LONGEST_DELAY = 2 ** 31 - 1;

/** @param {import("./platform.js").Platform} platform */
export function makeTimers({ loop, meter }) {
  /**
   * The timers that have been converted to a number, since `clearTimeout` accepts that number too.
   * @type {Map<number, Timeout>}
   */
  const numbered = new Map();
  let count = 0;

  /**
   * Wraps a callback so that it runs with the current line set to the line that scheduled it. That gives a line to the
   * output of `setTimeout(console.log, 0, n)`, whose callback has no probes.
   * @type {(callback: unknown, values: unknown[]) => (this: unknown) => void}
   */
  function taskOf(callback, values) {
    if (typeof callback !== "function") {
      throw errorWithCode(TypeError, "ERR_INVALID_ARG_TYPE", 'The "callback" argument must be of type function');
    }
    const { line } = meter;
    return function () {
      meter.line = line;
      apply(callback, this, values);
    };
  }

  class Timeout {
    #number = ++count;
    #alarm;
    #schedule;

    /**
     * @param {() => void} task
     * @param {any} delay
     * @param {boolean} repeats
     */
    constructor(task, delay, repeats) {
      const milliseconds = delay >= 1 && delay <= LONGEST_DELAY ? floor(delay) : 1;
      this.#schedule = () =>
        loop.setAlarm(milliseconds, () => {
          const alarm = this.#alarm;
          apply(task, this, []);
          if (repeats && !alarm.isCancelled) this.refresh();
        });
      this.#alarm = this.#schedule();
      hide(this);
    }

    refresh() {
      const { keepsAlive } = this.close().#alarm;
      this.#alarm = this.#schedule();
      this.#alarm.keepsAlive = keepsAlive;
      return this;
    }

    close() {
      this.#alarm.isCancelled = true;
      return this;
    }

    ref() {
      this.#alarm.keepsAlive = true;
      return this;
    }

    unref() {
      this.#alarm.keepsAlive = false;
      return this;
    }

    hasRef() {
      return this.#alarm.keepsAlive;
    }

    [Symbol.toPrimitive]() {
      numbered.set(this.#number, this);
      return this.#number;
    }
  }

  class Immediate {
    isCancelled = false;

    /** @param {() => void} task */
    constructor(task) {
      loop.immediates.add(() => this.isCancelled || apply(task, this, []));
      hide(this);
    }
  }

  /** @param {any} timer */
  function clearTimeout(timer) {
    (timer instanceof Timeout ? timer : numbered.get(Number(timer)))?.close();
  }

  /** @type {Record<string, (...values: any[]) => any>} */
  const timers = {
    setTimeout: (callback, delay, ...values) => new Timeout(taskOf(callback, values), delay, false),
    setInterval: (callback, delay, ...values) => new Timeout(taskOf(callback, values), delay, true),
    setImmediate: (callback, ...values) => new Immediate(taskOf(callback, values)),
    clearTimeout,
    clearInterval: clearTimeout,
    clearImmediate(immediate) {
      if (immediate instanceof Immediate) immediate.isCancelled = true;
    },
  };

  /** @type {Record<string, (...values: any[]) => any>} */
  const promises = {
    setTimeout: (delay, value) => new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
    setImmediate: (value) => new Promise((resolve) => timers.setImmediate(resolve, value)),
    async *setInterval(delay, value) {
      for (;;) yield promises.setTimeout(delay, value);
    },
  };
  for (const name of ["setTimeout", "setImmediate"]) {
    Object.defineProperty(timers[name], Symbol.for("nodejs.util.promisify.custom"), { value: promises[name] });
  }

  /** @type {(callback: unknown, ...values: unknown[]) => void} */
  const nextTick = (callback, ...values) => loop.ticks.add(taskOf(callback, values));
  return { timers, promises, nextTick };
}
