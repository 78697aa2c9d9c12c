// Stand-ins for `process.stdin`, `process.stdout` and `process.stderr`, as they are when they are pipes.
import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import { errorWithCode } from "./errors.js";
import { partial } from "./missing.js";

/** @typedef {import("./platform.js").Platform} Platform */

/** @param {Platform} platform */
export function makeStdin(platform) {
  const { input, loop, meter } = platform;
  const stream = new EventEmitter();
  let hasEncoding = false;
  let isPaused = false;
  let hasEnded = false;
  const chunkOf = (/** @type {string} */ text) => (hasEncoding ? text : Buffer.from(text));

  function deliver() {
    if (isPaused || hasEnded) return;
    hasEnded = true;
    if (stream.listenerCount("readable") > 0) {
      stream.emit("readable");
    } else if (stream.listenerCount("data") > 0) {
      const text = input.take();
      if (text !== "") stream.emit("data", chunkOf(text));
    }
    loop.input.add(() => {
      stream.emit("end");
      stream.emit("close");
    });
  }

  function flow() {
    const { line } = meter;
    loop.input.add(() => {
      meter.line = line;
      deliver();
    });
  }

  /** @param {boolean} shouldPause */
  function setPaused(shouldPause) {
    isPaused = shouldPause;
    if (!isPaused) flow();
    return stdin;
  }

  stream.on("newListener", (/** @type {string} */ event) => (event === "data" || event === "readable") && flow());
  /** @type {any} */
  const stdin = partial(
    platform,
    "process.stdin",
    Object.assign(stream, {
      fd: 0,
      isTTY: undefined,
      setRawMode: undefined,
      readable: true,
      setEncoding() {
        hasEncoding = true;
        return stdin;
      },
      resume: () => setPaused(false),
      pause: () => setPaused(true),
      destroy: () => setPaused(true),
      isPaused: () => isPaused,
      ref: () => stdin,
      unref: () => stdin,
      read(/** @type {number | undefined} */ length) {
        const text = input.take(length);
        return text === "" ? null : chunkOf(text);
      },
      async *[Symbol.asyncIterator]() {
        await new Promise((resolve) => loop.input.add(() => resolve(undefined)));
        const text = input.take();
        if (text !== "") yield chunkOf(text);
      },
    }),
  );
  return stdin;
}

/**
 * @param {Platform} platform
 * @param {1 | 2} fd
 */
export function makeOutput(platform, fd) {
  /** @type {(chunk: unknown, ...rest: unknown[]) => boolean} */
  function write(chunk, ...rest) {
    platform.write(fd, textOfChunk(chunk));
    const callback = rest[rest.length - 1];
    if (typeof callback === "function") platform.loop.ticks.add(() => callback());
    return true;
  }
  // A terminal's cursor has no meaning here, but a program that moves it should still run.
  const ignore = () => true;
  return partial(
    platform,
    fd === 1 ? "process.stdout" : "process.stderr",
    Object.assign(new EventEmitter(), {
      fd,
      isTTY: undefined,
      columns: undefined,
      rows: undefined,
      writable: true,
      write,
      end: (/** @type {unknown} */ chunk = "") => write(typeof chunk === "function" ? "" : chunk, chunk),
      setEncoding: ignore,
      setDefaultEncoding: ignore,
      cork: ignore,
      uncork: ignore,
      clearLine: ignore,
      clearScreenDown: ignore,
      cursorTo: ignore,
      moveCursor: ignore,
    }),
  );
}

/** @param {unknown} chunk */
export function textOfChunk(chunk) {
  if (typeof chunk === "string") return chunk;
  if (chunk instanceof Uint8Array) return Buffer.from(chunk).toString();
  const message = 'The "chunk" argument must be of type string or an instance of Buffer or Uint8Array';
  throw errorWithCode(TypeError, "ERR_INVALID_ARG_TYPE", `${message}. Received type ${typeof chunk}`);
}
