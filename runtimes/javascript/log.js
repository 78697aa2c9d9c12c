// The trace on its way out, and the limits that end it. `crates/debugger/src/trace/mod.rs` describes the format.

const LONGEST_BATCH = 4096;

/** Thrown to end a program that has reached a limit. */
export const HALT = Symbol("halt");

export class Log {
  /** @type {string[]} */
  records = [];
  hasEnded = false;
  isMuted = false;

  /**
   * @param {(chunk: string) => void} send
   * @param {RunRequest["limits"]} limits
   */
  constructor(send, { seconds, events, output }) {
    this.send = send;
    this.deadline = performance.now() + 1000 * seconds;
    this.eventsLeft = events;
    this.outputLeft = output;
  }

  /** @param {string} record */
  write(record) {
    this.records.push(record);
    if (this.records.length > LONGEST_BATCH) this.check();
  }

  /**
   * @param {string} tag
   * @param {string} text
   */
  print(tag, text) {
    if (!this.isMuted) this.write(`${tag} ${JSON.stringify(text.slice(0, Math.max(this.outputLeft, 0)))}`);
    this.outputLeft -= text.length;
    if (this.outputLeft < 0) this.halt("Output");
  }

  flush() {
    if (this.records.length > 0 && !this.hasEnded) this.send(`${this.records.join("\n")}\n`);
    this.eventsLeft -= this.records.length;
    this.records = [];
  }

  /** Sends what has been written, and halts the program if it is past a limit. */
  check() {
    this.flush();
    if (this.hasEnded) throw HALT;
    if (this.eventsLeft <= 0) this.halt("Events");
    if (performance.now() > this.deadline) this.halt("Time");
  }

  /** @param {string} limit */
  halt(limit) {
    // The program may catch what is thrown, so the trace ends first.
    this.end({ Limit: limit });
    throw HALT;
  }

  /** @param {unknown} ending */
  end(ending) {
    this.records.push(`z ${JSON.stringify(ending)}`);
    this.flush();
    this.hasEnded = true;
  }
}
