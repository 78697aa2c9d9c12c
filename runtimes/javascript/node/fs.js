// A stand-in for `fs`. There are no files, apart from the standard streams and what the program writes itself.
import { Buffer } from "buffer/index.js";
import { textOfChunk } from "./streams.js";

const STREAMS = new Map([
  ["/dev/stdin", 0],
  ["/dev/fd/0", 0],
  ["/dev/tty", 0],
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
]);
/**
 * Scripts for online judges often read a file such as `./input.txt` in place of standard input, so such a file holds
 * the input.
 */
const INPUT_FILE = /(^|[/\\])([^/\\.]*|[^/\\]*\.(txt|in|inp|dat))$/i;

/** @param {import("./platform.js").Platform} platform */
export function makeFs(platform) {
  const { input, loop } = platform;
  /** @type {Map<string, string>} */
  const written = new Map();
  /**
   * The text of that input file. It is kept because a file, unlike a pipe, can be read again.
   * @type {string | undefined}
   */
  let inputFile;

  /** @param {unknown} file */
  const descriptorOf = (file) => (typeof file === "number" ? file : STREAMS.get(String(file)));
  /** @param {unknown} file */
  const isInputFile = (file) => INPUT_FILE.test(String(file)) && !/^\/(?!program\/|dev\/)/.test(String(file));

  /** @param {unknown} file */
  function read(file) {
    if (descriptorOf(file) === 0) return input.take();
    const text = written.get(String(file));
    if (text !== undefined) return text;
    if (!isInputFile(file)) platform.refuse(String(file));
    inputFile ??= input.take();
    return inputFile;
  }

  /** @type {(file: unknown, data: unknown, isAppended: boolean) => number} */
  function write(file, data, isAppended) {
    const [descriptor, text] = [descriptorOf(file), textOfChunk(data)];
    if (descriptor === 1 || descriptor === 2) platform.write(descriptor, text);
    else written.set(String(file), (isAppended ? (written.get(String(file)) ?? "") : "") + text);
    return Buffer.byteLength(text);
  }

  /** @type {Record<string, (...values: any[]) => any>} */
  const fs = {
    readFileSync(file, options) {
      const bytes = Buffer.from(read(file));
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? bytes.toString(encoding) : bytes;
    },
    readSync(descriptor, buffer, offset, length) {
      if (descriptor !== 0) platform.refuse("fs.readSync");
      const start = typeof offset === "number" ? offset : 0;
      const bytes = Buffer.from(input.take(length ?? buffer.length - start));
      buffer.set(bytes, start);
      return bytes.length;
    },
    writeSync: (descriptor, data) => write(descriptor, data, true),
    writeFileSync: (file, data) => void write(file, data, false),
    appendFileSync: (file, data) => void write(file, data, true),
    existsSync: (file) => descriptorOf(file) !== undefined || written.has(String(file)),
    openSync: (file) => descriptorOf(file) ?? platform.refuse(String(file)),
    closeSync() {},
    createReadStream(file, options) {
      if (descriptorOf(file ?? options?.fd) !== 0 && !isInputFile(file)) platform.refuse(String(file));
      return platform.process.stdin;
    },
    // HackerRank's scripts write their answer to `process.env.OUTPUT_PATH`, which is not set.
    createWriteStream: (file) =>
      descriptorOf(file ?? 1) === 1 ? platform.process.stdout : platform.refuse(String(file)),
  };

  /** @type {Record<string, (...values: any[]) => Promise<unknown>>} */
  const promises = {};
  for (const name of ["readFile", "writeFile", "appendFile"]) {
    const actNow = fs[`${name}Sync`];
    fs[name] = (...values) => {
      const callback = values.pop();
      const result = actNow(...values);
      loop.input.add(() => callback(null, result));
    };
    promises[name] = (...values) => {
      return new Promise((resolve) =>
        fs[name](...values, (/** @type {null} */ _, /** @type {unknown} */ result) => resolve(result)),
      );
    };
  }
  return { fs, promises };
}
