// Sends the records that Python has written, and halts a program that is past a limit.
import { realNow } from "./clock.js";

const LONGEST_BATCH = 4096;
/** Records are sent at least this often, so that a run that the user stops keeps its steps. */
const BATCH_MILLISECONDS = 50;

/** Ends a run at once. It unwinds the interpreter itself, so no `except` or `finally` of the program sees it. */
export class Halt extends Error {
  /** @param {string} ending As JSON. */
  constructor(ending) {
    super("the run has ended");
    this.ending = ending;
  }
}

/** @param {"Work" | "Depth" | "Time" | "Events" | "Memory"} limit */
export function limitEnding(limit) {
  return JSON.stringify({ Limit: limit });
}

export class Recorder {
  sent = 0;

  /**
   * @param {import("./interpreter.js").Interpreter} python
   * @param {Pointer} records The Python list to which they are added.
   * @param {Limits} limits
   * @param {Send} send
   */
  constructor(python, records, limits, send) {
    this.python = python;
    this.records = records;
    this.limits = limits;
    this.send = send;
    this.flushedAt = realNow();
    this.deadline = this.flushedAt + 1000 * limits.seconds;
  }

  /** @param {number} work */
  check(work) {
    const waiting = this.python.lengthOf(this.records);
    const now = realNow();
    if (work > this.limits.work) throw new Halt(limitEnding("Work"));
    if (this.sent + waiting > this.limits.events) throw new Halt(limitEnding("Events"));
    if (now > this.deadline) throw new Halt(limitEnding("Time"));
    if (waiting > LONGEST_BATCH || now > this.flushedAt + BATCH_MILLISECONDS) this.flush();
  }

  flush() {
    const waiting = this.python.lengthOf(this.records);
    this.sent += waiting;
    this.flushedAt = realNow();
    if (waiting > 0) this.send(this.python.takeLines(this.records));
  }
}
