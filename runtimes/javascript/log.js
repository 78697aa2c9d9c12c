// Sends a run's records in batches, and ends the run at a limit. `crates/trace/src/lib.rs` describes the records.
import { max, quote, realNow, sliceText } from "./primordials.js";

const LONGEST_BATCH = 4096;
const MILLISECONDS_PER_BATCH = 20;

/** Thrown to stop a program whose run has ended. If the program catches it, the next probe throws it again. */
export const HALT = Symbol("halt");

export class Log {
  batch = "";
  batchLength = 0;
  hasEnded = false;
  /** Output is dropped while a program is loaded, and in all calls but the last. */
  isMuted = false;
  isRandom = false;
  /** Called as the run ends. It returns the work that the run took. */
  onEnd = () => 0;

  /**
   * @param {Send} send
   * @param {Limits} limits
   */
  constructor(send, { seconds, events, output }) {
    this.send = send;
    this.sentAt = realNow();
    this.deadline = this.sentAt + 1000 * seconds;
    this.eventsLeft = events;
    this.outputLeft = output;
  }

  /** @param {string} record */
  write(record) {
    if (this.hasEnded) return;
    this.batch += `${record}\n`;
    this.batchLength += 1;
    if (this.batchLength >= LONGEST_BATCH) {
      this.flush();
      this.check();
    }
  }

  /** @param {string} record A record that counts towards the limit on events. */
  event(record) {
    if (this.eventsLeft <= 0) this.halt("Events");
    this.eventsLeft -= 1;
    this.write(record);
  }

  /**
   * @param {string} text
   * @param {number | null} line The line that printed it, or null for what is not standard output.
   */
  print(text, line) {
    if (this.hasEnded) throw HALT;
    if (this.isMuted || text === "") return;
    const shown = quoteText(sliceText(text, 0, max(this.outputLeft, 0)));
    this.event(line === null ? `O ${shown}` : `o ${line} ${shown}`);
    this.outputLeft -= text.length;
    if (this.outputLeft < 0) this.halt("Output");
  }

  flush() {
    if (this.batch !== "") this.send(this.batch);
    this.batch = "";
    this.batchLength = 0;
    this.sentAt = realNow();
  }

  /** Stops the program if its run has ended or its time is up. */
  check() {
    if (this.hasEnded) throw HALT;
    const now = realNow();
    if (now > this.deadline) this.halt("Time");
    if (now > this.sentAt + MILLISECONDS_PER_BATCH) this.flush();
  }

  /**
   * @param {"Work" | "Time" | "Events" | "Output" | "Memory"} limit
   * @returns {never}
   */
  halt(limit) {
    this.stop(`{"Limit":"${limit}"}`);
  }

  /**
   * Ends the run from inside the program.
   * @param {string} ending
   * @returns {never}
   */
  stop(ending) {
    this.end(ending);
    throw HALT;
  }

  /** @param {string} ending The ending as JSON. Only a run's first ending is recorded. */
  end(ending) {
    if (this.hasEnded) return;
    this.batch += `${this.isRandom ? "d random\n" : ""}w ${this.onEnd()}\nz ${ending}\n`;
    this.hasEnded = true;
    this.flush();
  }
}

const REPLACEMENT = "\ufffd";

/**
 * Quotes a string as JSON that Rust can read. A lone surrogate becomes U+FFFD, as it does on a terminal.
 * @param {string} text
 */
export function quoteText(text) {
  const quoted = quote(text);
  if (quoted.length === text.length + 2) return quoted;
  // `JSON.stringify` writes "\ud" only for a lone surrogate.
  let mended = "";
  let copied = 0;
  for (let i = 0; i < quoted.length; i++) {
    if (quoted[i] !== "\\") continue;
    if (quoted[i + 1] === "u" && quoted[i + 2] === "d") {
      mended += sliceText(quoted, copied, i) + REPLACEMENT;
      copied = i + "\\ud800".length;
    }
    i += 1;
  }
  return mended + sliceText(quoted, copied);
}
