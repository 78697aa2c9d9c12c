// The simulated clock. Every clock in Python ends up at `Date.now` or `performance.now`, so those two are replaced.

export const realNow = performance.now.bind(performance);

const FIRST_DATE = Date.UTC(2025, 0, 1, 12);
/**
 * Each reading advances the clock by this much. The number is not round, so that a printed time is not mistaken for a
 * count.
 */
const READING_MILLISECONDS = 0.13731;
/** Each seed has a date of its own, so that `random.seed(time.time())` follows the run's seed. */
const MILLISECONDS_PER_SEED = 1001.237;
const UPTIME_MILLISECONDS = 31.4159;

export class Clock {
  milliseconds = UPTIME_MILLISECONDS;

  /** @param {number} seed */
  constructor(seed) {
    this.date = FIRST_DATE + seed * MILLISECONDS_PER_SEED;
  }

  read() {
    this.milliseconds += READING_MILLISECONDS;
    return this.milliseconds;
  }

  /** @param {number} seconds */
  pass(seconds) {
    this.milliseconds += 1000 * seconds;
  }

  /** @param {() => void} action */
  during(action) {
    const realDate = Date.now;
    Date.now = () => this.date + this.read();
    performance.now = () => this.read();
    try {
      action();
    } finally {
      Date.now = realDate;
      performance.now = realNow;
    }
  }
}
