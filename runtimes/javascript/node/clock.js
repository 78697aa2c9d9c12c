// A simulated clock. It jumps ahead when the program sleeps, so sleeping takes no real time and a run can be repeated.
import { construct, floor } from "../primordials.js";

const START = Date.UTC(2025, 0, 1, 12);
/** Each reading advances the clock, so that a loop which waits for a later time ends, and no measured time is zero. */
const MILLISECONDS_PER_READING = 0.125;
const RealDate = Date;

export class Clock {
  /** Milliseconds since the run began. */
  elapsed = 0;

  read() {
    this.elapsed += MILLISECONDS_PER_READING;
    return this.elapsed;
  }

  /** Makes the stand-in for `Date`. This also changes the real `Date`, which `fresh.js` restores after the run. */
  makeDate() {
    const now = () => START + floor(this.read());
    const SimulatedDate = new Proxy(RealDate, {
      apply: () => new RealDate(now()).toString(),
      construct: (_, values, target) => construct(RealDate, values.length > 0 ? values : [now()], target),
    });
    RealDate.now = now;
    RealDate.prototype.constructor = SimulatedDate;
    return SimulatedDate;
  }

  makePerformance() {
    /** @type {Map<unknown, number>} */
    const marks = new Map();
    return {
      timeOrigin: START,
      now: () => this.read(),
      mark: (/** @type {string} */ name) => {
        marks.set(name, this.read());
        return { name, entryType: "mark", startTime: marks.get(name), duration: 0 };
      },
      measure: (/** @type {string} */ name, /** @type {unknown} */ start, /** @type {unknown} */ end) => {
        const startTime = marks.get(start) ?? 0;
        return { name, entryType: "measure", startTime, duration: (marks.get(end) ?? this.read()) - startTime };
      },
      clearMarks: () => marks.clear(),
      clearMeasures() {},
    };
  }

  makeHrtime() {
    const nanoseconds = () => floor(this.read() * 1e6);
    const hrtime = ([seconds, rest] = [0, 0]) => {
      const passed = nanoseconds() - seconds * 1e9 - rest;
      return [floor(passed / 1e9), passed % 1e9];
    };
    return Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) });
  }
}
