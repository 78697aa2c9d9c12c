// The probes of a traced run. They record calls, lines and variables, and do not affect the program.
import { isInteger, isObject } from "../primordials.js";
import { kindOf, ownValue, withoutProxy } from "./reading.js";
import { Variables, partsOfName } from "./variables.js";

/**
 * Unless lines are traced, a function that has not recursed in this many calls is taken for a helper, and is no longer
 * recorded.
 */
const CALLS_OF_A_HELPER = 20;

/**
 * @typedef {import("../compile/instrument.js").Site} Site
 *
 * @typedef {object} Usage How one function has been called in this run.
 * @property {string} name
 * @property {number} calls
 * @property {number} active
 * @property {boolean} recurses
 *
 * @typedef {object} Frame The state of one call.
 * @property {Usage} usage
 * @property {Site} site The probe that the call passed most recently.
 * @property {unknown[]} values The values of that site's variables.
 * @property {Frame | null} caller
 * @property {Frame | null} below The frame under it on the stack. It differs from the caller after a pause.
 * @property {boolean} isOnStack
 * @property {boolean} isPaused Whether it waits at an `await` or a `yield`.
 * @property {boolean} isWritten
 * @property {boolean} hasFailed
 * @property {unknown} result
 */

export class Tracer {
  /** Nothing is written until the traced part of a run begins. @type {RunPlan["detail"]} */
  detail = "Untraced";
  /** @type {Frame | null} */
  top = null;

  /**
   * @param {import("../log.js").Log} log
   * @param {Site[]} sites
   * @param {string} board The one variable that the detail "Board" writes.
   */
  constructor(log, sites, board) {
    this.log = log;
    this.sites = sites;
    /** @type {Usage[]} */
    this.usages = sites.map((site) => ({ name: site.function, calls: 0, active: 0, recurses: false }));
    this.board = board;
    this.isBoardOfCaller = board.startsWith("^");
    this.boardFields = partsOfName(board).slice(1);
    this.variables = new Variables(log);
    this.callersNumbers = new Variables(log, "^");
  }

  /**
   * @param {number} siteNumber
   * @param {unknown[]} values
   */
  enter(siteNumber, values) {
    this.dropPausedAbove(null);
    const { detail, top: caller } = this;
    const usage = this.usages[siteNumber];
    usage.recurses ||= usage.active > 0;
    if (detail !== "Untraced") usage.calls += 1;
    const isFollowed = detail === "Lines" || usage.recurses || usage.calls <= CALLS_OF_A_HELPER;
    /** @type {Frame} */
    const frame = {
      usage,
      site: this.sites[siteNumber],
      values,
      caller,
      below: null,
      isOnStack: false,
      isPaused: false,
      isWritten: detail !== "Untraced" && isFollowed,
      hasFailed: false,
      result: undefined,
    };
    this.push("c", frame);
    if (!frame.isWritten) return frame;
    if (detail === "Board") {
      this.lookAtBoard(this.isBoardOfCaller ? caller : frame);
    } else {
      this.lookAtCaller(caller);
      this.look(frame);
    }
    return frame;
  }

  /**
   * Records that a line is about to run.
   * @param {Frame} frame
   * @param {number} siteNumber
   * @param {unknown[]} values
   */
  step(frame, siteNumber, values) {
    if (this.top !== frame || frame.isPaused) this.resumes(frame, undefined);
    frame.site = this.sites[siteNumber];
    frame.values = values;
    if (this.detail === "Lines" && frame.isWritten) {
      this.log.event(`l ${frame.site.line}`);
      this.look(frame);
    }
  }

  /** @param {Frame} frame */
  leave(frame) {
    if (this.log.hasEnded) return;
    if (this.top !== frame || frame.isPaused) this.resumes(frame, undefined);
    this.pop(frame.hasFailed ? "e" : "r");
    frame.caller = null;
    if (!frame.hasFailed) this.lookAtResult(frame, frame.result);
  }

  /**
   * Marks a frame as paused at an `await`. It stays on the stack until something else runs, so an async search is
   * traced like a plain recursive one.
   * @type {<T>(frame: Frame, value: T) => T}
   */
  awaits(frame, value) {
    frame.isPaused = true;
    return value;
  }

  /**
   * Takes a generator off the stack as it yields, along with the generators that pass its value on by `yield*`.
   * @type {<T>(frame: Frame, value: T) => T}
   */
  yields(frame, value) {
    this.resumes(frame, undefined);
    let leaving = frame;
    for (;;) {
      leaving.isPaused = true;
      this.pop("y");
      this.lookAtResult(leaving, value);
      if (!this.top?.site.delegates) return value;
      leaving = this.top;
    }
  }

  /**
   * Brings a frame to the top of the stack, above the paused callers that wait for it.
   * @type {<T>(frame: Frame, value: T) => T}
   */
  resumes(frame, value) {
    if (frame.isOnStack) {
      while (this.top !== frame) this.pop("y");
    } else {
      const returning = [frame];
      let caller = frame.caller;
      for (; caller?.isPaused && !caller.isOnStack; caller = caller.caller) returning[returning.length] = caller;
      this.dropPausedAbove(caller);
      for (let i = returning.length - 1; i >= 0; i--) {
        this.push("C", returning[i]);
        if (returning[i].site.delegates) returning[i].isPaused = false;
        if (returning[i].isWritten && this.detail !== "Board") this.look(returning[i]);
      }
    }
    frame.isPaused = false;
    return value;
  }

  /** @param {Frame | null} kept */
  dropPausedAbove(kept) {
    while (this.top !== null && this.top.isPaused && this.top !== kept) this.pop("y");
  }

  /**
   * @param {string} tag
   * @param {Frame} frame
   */
  push(tag, frame) {
    if (frame.isWritten) this.log.event(`${tag} ${frame.site.line} ${this.top?.site.line ?? 0} ${frame.usage.name}`);
    frame.usage.active += 1;
    frame.below = this.top;
    frame.isOnStack = true;
    this.top = frame;
  }

  /** @param {string} tag */
  pop(tag) {
    const frame = /** @type {Frame} */ (this.top);
    if (frame.isWritten) this.log.event(`${tag} ${frame.site.line}`);
    frame.usage.active -= 1;
    frame.isOnStack = false;
    this.top = frame.below;
    frame.below = null;
  }

  /**
   * @param {Frame} frame
   * @param {unknown} [result]
   */
  look({ site, values }, result) {
    for (let i = 0; i < values.length; i++) this.variables.note(site.names[i], values[i]);
    this.variables.note("return", result);
    this.variables.endRound();
  }

  /** @param {Frame | null} caller */
  lookAtCaller(caller) {
    for (let i = 0; caller && i < caller.site.ownNames; i++) {
      if (isInteger(caller.values[i])) this.callersNumbers.note(caller.site.names[i], caller.values[i]);
    }
    this.callersNumbers.endRound();
  }

  /**
   * Records a returned value. At the detail "Board" only `return true` is recorded, which shows that a search meant to
   * stop.
   * @param {Frame} frame
   * @param {unknown} result
   */
  lookAtResult(frame, result) {
    if (!frame.isWritten) return;
    if (this.detail !== "Board") return this.look(frame, result);
    if (result === true) this.variables.note("return", result);
    else if (!this.variables.known.has("return")) return;
    this.lookAtBoard(this.isBoardOfCaller ? this.top : frame);
  }

  /** @param {Frame | null} frame Its probes pass only one variable, such as `game` for the board `game.rows`. */
  lookAtBoard(frame) {
    const isInSight = frame && (this.isBoardOfCaller ? frame.site.ownNames : frame.values.length) > 0;
    let value = isInSight ? frame.values[0] : undefined;
    for (let i = 0; i < this.boardFields.length; i++) {
      const holder = withoutProxy(value);
      value = isObject(holder) && kindOf(holder) !== "hidden" ? ownValue(holder, this.boardFields[i]) : undefined;
    }
    this.variables.note(this.board, value, this.boardFields.length);
    this.variables.endRound();
  }
}
