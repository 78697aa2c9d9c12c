// What the probes call. It only observes.
import { HALT } from "./log.js";
import { Variables, weigh } from "./values.js";

const DEEPEST_STACK = 1000;
/** Without lines, a function that has not recursed in this many calls is no longer written down. */
const CALLS_OF_A_HELPER = 20;
const PROBES_PER_TICK = 32;
const TICK_MILLISECONDS = 10;
const MEMORY_BYTES = 256 * 2 ** 20;

/**
 * @typedef {import("./instrument.js").Site & { calls?: number, active?: number, recurses?: boolean }} Site
 * @typedef {object} Frame
 * @property {Site} entry The start of its function.
 * @property {Site} site Its latest probe.
 * @property {unknown[]} values Those of the site's names.
 * @property {boolean} isWritten
 * @property {unknown} [result]
 * @property {boolean} [hasFailed]
 */

export class Tracer {
  /** @type {Site[]} */
  sites = [];
  /** @type {RunRequest["task"]} */
  task = "Answer";
  /** The name of the one variable that the task "Board" writes. */
  board = "";
  /** @type {Frame[]} */
  stack = [];
  /** @type {{ error: unknown, line: number } | undefined} */
  thrown;
  probes = 0;
  nextTick = 0;

  /** @param {import("./log.js").Log} log */
  constructor(log) {
    this.log = log;
    this.variables = new Variables(log);
    this.callersNumbers = new Variables(log, "^");
  }

  /**
   * @param {number} siteNumber
   * @param {unknown[]} values
   */
  enter(siteNumber, values) {
    if (this.stack.length >= DEEPEST_STACK) throw new RangeError("Maximum call stack size exceeded");
    const site = this.sites[siteNumber];
    const caller = this.stack.at(-1);
    site.recurses ||= Boolean(site.active);
    if (this.task !== "Answer") site.calls = (site.calls ?? 0) + 1;
    const isFollowed = site.recurses || (site.calls ?? 0) <= CALLS_OF_A_HELPER;
    const isWritten = this.task === "Lines" || (this.task !== "Answer" && isFollowed);
    const frame = { entry: site, site, values, isWritten };
    this.push("c", frame);
    if (isWritten && this.task === "Board") this.lookAtBoard(this.board.startsWith("^") ? caller : frame);
    else if (isWritten) {
      for (let i = 0; caller && i < caller.site.ownNames; i++) {
        if (Number.isInteger(caller.values[i])) this.callersNumbers.note(caller.site.names[i], caller.values[i]);
      }
      this.callersNumbers.endRound();
      this.look(frame);
    }
    this.count();
    return frame;
  }

  /**
   * @param {Frame} frame
   * @param {number} siteNumber
   * @param {unknown[]} values
   */
  line(frame, siteNumber, values) {
    this.bringToTop(frame);
    frame.site = this.sites[siteNumber];
    frame.values = values;
    if (this.task === "Lines" && frame.isWritten) {
      this.log.write(`l ${frame.site.line}`);
      this.look(frame);
    }
    this.count();
  }

  /**
   * @param {Frame} frame
   * @param {unknown} error
   */
  fail(frame, error) {
    frame.hasFailed = true;
    if (this.thrown?.error !== error) this.thrown = { error, line: frame.site.line };
  }

  /** @param {Frame} frame */
  leave(frame) {
    this.bringToTop(frame);
    this.pop(frame.hasFailed ? "e" : "r");
    if (frame.isWritten && !frame.hasFailed && (this.task !== "Board" || frame.result === true)) this.look(frame);
  }

  /**
   * The line that threw an error, or 0 if none had run.
   * @param {unknown} error
   */
  lineOf(error) {
    return this.thrown && this.thrown.error === error ? this.thrown.line : (this.stack.at(-1)?.site.line ?? 0);
  }

  /**
   * Generators and `await` leave and rejoin the stack unseen. It is put right when one of their probes runs.
   * @param {Frame} frame
   */
  bringToTop(frame) {
    if (this.stack[this.stack.length - 1] === frame) return;
    if (!this.stack.includes(frame)) this.push("C", frame);
    while (this.stack.at(-1) !== frame) this.pop("y");
  }

  /**
   * @param {string} tag
   * @param {Frame} frame
   */
  push(tag, frame) {
    if (frame.isWritten) this.log.write(`${tag} ${frame.site.line} ${this.stack.at(-1)?.site.line ?? 0} ${frame.entry.function}`);
    frame.entry.active = (frame.entry.active ?? 0) + 1;
    this.stack.push(frame);
  }

  /** @param {string} tag */
  pop(tag) {
    const frame = /** @type {Frame} */ (this.stack.pop());
    frame.entry.active = (frame.entry.active ?? 1) - 1;
    if (frame.isWritten) this.log.write(`${tag} ${frame.site.line}`);
  }

  /** @param {Frame} frame */
  look(frame) {
    frame.site.names.forEach((name, i) => this.variables.note(name, frame.values[i]));
    this.variables.note("return", frame.result);
    this.variables.endRound();
  }

  /** @param {Frame | undefined} frame */
  lookAtBoard(frame) {
    const [first, ...rest] = this.board.replace("^", "").split(".");
    /** @type {any} */
    let value = frame?.values[frame.site.names.indexOf(first)];
    for (const field of rest) value = value?.[field];
    this.variables.note(this.board, value);
    this.variables.endRound();
  }

  count() {
    if (this.log.hasEnded) throw HALT;
    this.probes += 1;
    if (this.probes % PROBES_PER_TICK !== 0 || performance.now() < this.nextTick) return;
    if (this.stack.at(-1)?.values.some((value) => weigh(value) > MEMORY_BYTES)) this.log.halt("Memory");
    this.log.check();
    this.nextTick = performance.now() + TICK_MILLISECONDS;
  }
}
