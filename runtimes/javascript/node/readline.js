// Stand-ins for `readline` and `readline/promises`. Lines arrive as if someone typed each when it was wanted.
import EventEmitter from "events/events.js";
import { hide } from "../probes/reading.js";
import { errorWithCode } from "./errors.js";

/**
 * @param {import("./platform.js").Platform} platform
 * @param {boolean} usesPromises
 */
export function makeReadline(platform, usesPromises) {
  const { input, loop, meter } = platform;

  class Interface extends EventEmitter {
    closed = false;
    #isPaused = false;
    #isScheduled = false;
    #prompt = "> ";
    /** A prompt that is shown with the next line. */
    #shown = "";
    /**
     * The callbacks that wait for a line: that of a question, or those of an async iterator.
     * @type {((line: string | null) => void)[]}
     */
    #waiting = [];
    #isAsking = false;
    #line = 0;

    /** @param {any} options */
    constructor(options) {
      super();
      hide(this);
      this.#prompt = options?.prompt ?? this.#prompt;
      this.output = options?.output;
      this.on("newListener", (/** @type {string} */ event) => event === "line" && this.#schedule());
      loop.leftovers.add(() => this.#isPaused || this.close());
    }

    #schedule() {
      this.#line = meter.line || this.#line;
      if (this.#isScheduled) return;
      this.#isScheduled = true;
      loop.input.add(() => this.#deliver());
    }

    #deliver() {
      this.#isScheduled = false;
      const isWanted = this.#waiting.length > 0 || this.listenerCount("line") > 0;
      if (this.closed || this.#isPaused || !isWanted) return;
      meter.line = this.#line;
      const text = input.ask(this.#shown);
      const wasAsking = this.#isAsking;
      this.#shown = "";
      this.#isAsking = false;
      if (text === null) {
        if (wasAsking) platform.unansweredLine = this.#line;
        return this.close();
      }
      this.#schedule();
      this.#waiting.shift()?.(text);
      if (!wasAsking) this.emit("line", text);
    }

    /** @type {(query: string, ...rest: any[]) => unknown} */
    question(query, ...rest) {
      if (usesPromises) return new Promise((resolve) => this.#ask(query, resolve));
      return this.#ask(query, rest.at(-1));
    }

    /** @type {(query: string, callback: unknown) => void} */
    #ask(query, callback) {
      if (this.closed) throw errorWithCode(Error, "ERR_USE_AFTER_CLOSE", "readline was closed");
      // Node.js ignores a question while another is open.
      if (this.#isAsking) return;
      this.#isAsking = true;
      this.#shown = query;
      this.#waiting.unshift((line) => line !== null && typeof callback === "function" && callback(line));
      this.resume();
    }

    close() {
      if (this.closed) return;
      this.closed = true;
      this.emit("close");
      for (const take of this.#waiting.splice(0)) take(null);
    }

    pause() {
      this.#isPaused = true;
      return this;
    }

    resume() {
      this.#isPaused = false;
      this.#schedule();
      return this;
    }

    prompt() {
      this.#shown = this.#prompt;
      this.resume();
    }

    /** @param {string} prompt */
    setPrompt(prompt) {
      this.#prompt = prompt;
    }

    getPrompt() {
      return this.#prompt;
    }

    /** @param {string} text */
    write(text) {
      platform.write(2, text ?? "");
    }

    [Symbol.asyncIterator]() {
      const iterator = {
        next: () =>
          new Promise((resolve) => {
            const take = (/** @type {string | null} */ line) =>
              resolve({ value: line ?? undefined, done: line === null });
            if (this.closed) return take(input.rest === "" ? input.takeLine() : null);
            this.#waiting.push(take);
            this.#schedule();
          }),
        return: async () => ({ value: undefined, done: true }),
        [Symbol.asyncIterator]: () => iterator,
      };
      return hide(iterator);
    }
  }

  // Programs wrap `question` by `util.promisify`, although its callback takes no error.
  Object.defineProperty(Interface.prototype.question, Symbol.for("nodejs.util.promisify.custom"), {
    /** @type {(this: Interface, query: string) => Promise<string>} */
    value(query) {
      return new Promise((resolve) => this.question(query, resolve));
    },
  });

  const ignore = () => true;
  return {
    Interface,
    createInterface: (/** @type {unknown} */ options) => new Interface(options),
    clearLine: ignore,
    clearScreenDown: ignore,
    cursorTo: ignore,
    moveCursor: ignore,
    emitKeypressEvents: () => platform.refuse("readline.emitKeypressEvents"),
  };
}
