// Counts a program's work.
//
// CPython ticks at each call and each turn of a loop. Under Emscripten it counts those ticks down in memory, and at
// zero it polls JavaScript for a signal. Reading that countdown gives a count that costs nothing and never varies.

/** What CPython sets its countdown to, just before it polls. */
const RELOADED = 50;
/** What we set the countdown to instead, so that polls are rarer. */
const TICKS_PER_POLL = 1000;

export class WorkCounter {
  /** The ticks up to the last poll. */
  polled = 0;
  /** The ticks of our own code, which do not count as the program's work. */
  excluded = 0;
  pauses = 0;
  pausedAt = 0;
  nextCheck = 0;

  /**
   * @param {Emscripten} module
   * @param {() => void} check It is called about every thousand ticks, and may halt Python by throwing.
   */
  constructor(module, check) {
    this.module = module;
    this.check = check;
    this.countdown = module.__Py_emscripten_signal_clock / Int32Array.BYTES_PER_ELEMENT;
    // A poll begins by reading this property, and does not catch an exception from it. So its getter can halt Python.
    Object.defineProperty(module, "Py_EmscriptenSignalBuffer", { get: () => this.onPoll() });
  }

  start() {
    this.polled = 0;
    this.excluded = 0;
    this.pauses = 0;
    this.nextCheck = 0;
    this.module.HEAP32[this.countdown] = TICKS_PER_POLL;
    this.module.HEAP8[this.module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  }

  /** Some C functions, such as `repr`, poll before the countdown is over. Such a poll counts as one tick. */
  onPoll() {
    const left = this.module.HEAP32[this.countdown];
    this.polled += 1 + (left === RELOADED ? TICKS_PER_POLL : TICKS_PER_POLL - left);
    this.module.HEAP32[this.countdown] = TICKS_PER_POLL;
    if (this.polled < this.nextCheck) return;
    this.nextCheck = this.polled + TICKS_PER_POLL;
    this.check();
  }

  ticks() {
    return this.polled + TICKS_PER_POLL - this.module.HEAP32[this.countdown];
  }

  pause() {
    if (this.pauses === 0) this.pausedAt = this.ticks();
    this.pauses += 1;
  }

  resume() {
    this.pauses -= 1;
    if (this.pauses === 0) this.excluded += this.ticks() - this.pausedAt;
  }

  /** The program's own work so far. */
  done() {
    return (this.pauses > 0 ? this.pausedAt : this.ticks()) - this.excluded;
  }
}
