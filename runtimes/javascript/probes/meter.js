// The probes that every run has. They count work, and keep the current line for errors and prints.
import { SafeMap, defineProperty, isObject, max, min, realGlobal } from "../primordials.js";
import { MEMORY_BYTES, estimateMemory } from "./memory.js";
import { ownValue } from "./reading.js";

/**
 * The deepest recursion that is allowed. Node.js overflows at about this depth, and a browser's stack may overflow
 * sooner.
 */
const DEEPEST = 10_000;
const WORK_PER_CHECK = 4096;
const BYTES_PER_WEIGHING = MEMORY_BYTES / 8;
const MOST_REMEMBERED_ERRORS = 1000;
const OverflowError = RangeError;

export class Meter {
  /** The line that is running, or 0 outside the program. */
  line = 0;
  depth = 0;
  work = 0;
  /** The limits are next checked when `work` reaches this. */
  nextCheck = 0;
  nextWeighing = 0;
  bytesSinceWeighing = 0;
  /** The line on which each value was thrown. @type {Map<unknown, number>} */
  errorLines = new SafeMap();
  /** @type {unknown} */
  latestError;
  /** For each source line, how many calls made from it the latest error has unwound. @type {Map<number, number>} */
  unwound = new SafeMap();
  /**
   * An empty iterable, which a probe spreads to add no argument to a call. An empty array would use the array iterator,
   * which a program can replace.
   */
  nothing = NOTHING;

  /**
   * @param {import("../log.js").Log} log
   * @param {number} mostWork
   */
  constructor(log, mostWork) {
    this.log = log;
    this.mostWork = mostWork;
    log.onEnd = () => {
      this.nextCheck = 0;
      return this.work;
    };
  }

  /** @param {number} work */
  count(work) {
    this.work += work;
    if (this.work >= this.nextCheck) this.check();
  }

  check() {
    if (this.work > this.mostWork) this.log.halt("Work");
    this.log.check();
    this.nextCheck = min(this.work + WORK_PER_CHECK, this.mostWork + 1);
  }

  /** Counts a call, and returns the depth to restore when that call ends. */
  enter() {
    this.count(1);
    if (this.depth >= DEEPEST) throw new OverflowError("Maximum call stack size exceeded");
    return this.depth++;
  }

  /** Counts one iteration of a loop, and returns whether it is time to weigh the variables. */
  turn() {
    this.count(1);
    return this.work >= this.nextWeighing;
  }

  /** @param {unknown[]} values */
  weigh(values) {
    const { bytes, effort } = estimateMemory(values);
    if (bytes > MEMORY_BYTES) this.log.halt("Memory");
    this.bytesSinceWeighing = 0;
    // Weighing is frequent at first, and never takes more than a small part of a long run.
    this.nextWeighing = this.work + max(16, min(this.work >> 2, 64 * WORK_PER_CHECK), 64 * effort);
  }

  /** @param {number} bytes What a built-in is about to allocate. */
  allocate(bytes) {
    if (bytes > MEMORY_BYTES) this.log.halt("Memory");
    this.bytesSinceWeighing += bytes;
    if (this.bytesSinceWeighing > BYTES_PER_WEIGHING) this.nextWeighing = 0;
  }

  /**
   * Sets the current line in the middle of an expression, and passes the expression's value through.
   * @template T
   * @param {number} line
   * @param {T} value
   */
  at(line, value) {
    this.line = line;
    return value;
  }

  /**
   * Notes the line on which the program is about to throw this value, or to reject a promise with it. An object that is
   * thrown again keeps its first line.
   * @param {unknown} error
   */
  raise(error) {
    if (this.errorLines.size > MOST_REMEMBERED_ERRORS) this.errorLines.clear();
    if (!isObject(error) || !this.errorLines.has(error)) this.errorLines.set(error, this.line);
    return error;
  }

  /**
   * Notes that an error is leaving a function or a `try` block.
   * @param {unknown} error
   * @param {number} callersLine The line that called the function, or 0 for a block.
   */
  fail(error, callersLine) {
    if (!this.errorLines.has(error)) this.raise(error);
    if (error !== this.latestError) this.unwound.clear();
    this.latestError = error;
    if (callersLine > 0) this.unwound.set(callersLine, (this.unwound.get(callersLine) ?? 0) + 1);
  }

  /** @param {unknown} error */
  lineOf(error) {
    return this.errorLines.get(error) ?? this.line;
  }

  /**
   * The line to blame for a stack overflow: the topmost of the lines that made most of the unwound calls. The exact
   * place of an overflow depends on the machine and on the probes, but this line does not.
   */
  lineOfRecursion() {
    let most = 0;
    let first = Infinity;
    this.unwound.forEach((calls) => (most = max(most, calls)));
    this.unwound.forEach((calls, line) => (first = 4 * calls > most ? min(first, line) : first));
    return most > 0 ? first : this.lineOf(this.latestError);
  }

  /** @param {string} name A variable that the program assigns to without declaring it. */
  global(name) {
    return ownValue(realGlobal, name);
  }

  /**
   * @param {Function} declared A function that had to be declared under another name.
   * @param {string} name
   */
  named(declared, name) {
    defineProperty(declared, "name", { value: name });
    return declared;
  }
}

const NOTHING = { [Symbol.iterator]: () => ({ next: () => ({ done: true }) }) };
