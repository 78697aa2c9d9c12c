// The program's standard input, which `fs`, `readline`, `process.stdin` and `prompt` all share.
import { noInput } from "../endings.js";

/** A program that reads at the end of its input more often than this is assumed to go on asking for ever. */
const MOST_READS_AT_END = 2;

export class Input {
  readsAtEnd = 0;
  hasBeenRead = false;

  /**
   * @param {import("./platform.js").Platform} platform
   * @param {string[]} lines
   */
  constructor(platform, lines) {
    this.platform = platform;
    this.rest = lines.map((line) => `${line}\n`).join("");
  }

  /**
   * Takes up to `length` characters. It gives "" at the end of the input.
   * @param {number} length
   */
  take(length = Infinity) {
    const { log, meter } = this.platform;
    if (!this.hasBeenRead) log.write("i stdin");
    this.hasBeenRead = true;
    if (this.rest === "" && ++this.readsAtEnd > MOST_READS_AT_END) log.stop(noInput(meter.line));
    const text = this.rest.slice(0, length);
    this.rest = this.rest.slice(text.length);
    return text;
  }

  /** Takes a line without its end, or null at the end of the input. */
  takeLine() {
    const line = this.take(this.rest.indexOf("\n") + 1 || Infinity);
    return line === "" ? null : line.replace(/\n$/, "");
  }

  /**
   * Takes a line, and shows it after the question as a terminal would.
   * @param {unknown} question
   */
  ask(question) {
    const line = this.takeLine();
    if (question) this.platform.log.print(`${question}${line ?? ""}\n`, null);
    return line;
  }
}
