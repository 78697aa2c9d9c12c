// The event loop of Node.js, on a simulated clock. Each round runs timers, then input, then immediates. Callbacks of
// `process.nextTick` (ticks) and promise jobs run after each of those.
import { floor, max } from "../primordials.js";

/**
 * A callback takes about as long as this many calls. Counting it so makes an endless `setInterval` meet the limit on
 * work before the time limit.
 */
const WORK_PER_TASK = 200;
const MILLISECONDS_PER_ROUND = 0.125;

/**
 * @typedef {() => unknown} Task
 * @typedef {{ due: number, task: Task, isCancelled: boolean, keepsAlive: boolean }} Alarm
 */

/** A queue that uses no method of arrays, since a program can replace those. */
class Queue {
  /** @type {Task[]} */
  tasks = [];
  taken = 0;

  get length() {
    return this.tasks.length - this.taken;
  }

  /** @param {Task} task */
  add(task) {
    this.tasks[this.tasks.length] = task;
  }

  take() {
    const task = this.tasks[this.taken++];
    if (this.length === 0) this.tasks.length = this.taken = 0;
    return task;
  }
}

export class EventLoop {
  ticks = new Queue();
  input = new Queue();
  immediates = new Queue();
  /**
   * These tasks run only when nothing else is left. One example is closing a `readline` interface that the program
   * never reads.
   */
  leftovers = new Queue();
  /** The timers, in the order in which they are due. Those before `nextAlarm` have run. @type {Alarm[]} */
  alarms = [];
  nextAlarm = 0;
  /** Whether the program has run since the queue of promise jobs was last emptied. */
  isBusy = false;

  /** @param {import("./platform.js").Platform} platform */
  constructor(platform) {
    this.platform = platform;
  }

  /**
   * @param {number} delay
   * @param {Task} task
   */
  setAlarm(delay, task) {
    const alarm = { due: floor(this.platform.clock.elapsed) + delay, task, isCancelled: false, keepsAlive: true };
    let index = this.alarms.length;
    for (; index > this.nextAlarm && this.alarms[index - 1].due > alarm.due; index--) {
      this.alarms[index] = this.alarms[index - 1];
    }
    this.alarms[index] = alarm;
    return alarm;
  }

  /**
   * Runs `start`, and then the event loop until it is empty. If `start` returns a promise, the result says whether that
   * has settled.
   * @param {Task} start
   * @param {boolean} areTicksLate In an ES module, the first promise jobs come before the first ticks.
   */
  async complete(start, areTicksLate = false) {
    const { platform } = this;
    const outcome = { __proto__: null, isSettled: false };
    const watch = async () => {
      try {
        await start();
      } catch (error) {
        platform.reportError(error);
      }
      outcome.isSettled = true;
    };
    this.isBusy = true;
    watch();
    if (areTicksLate) await platform.host.pause();
    await this.perform(() => {}, 0);
    await this.runAll();
    while (!outcome.isSettled && platform.mayWaitForHost) {
      await this.perform(() => {}, 0);
      await this.runAll();
    }
    return outcome;
  }

  async runAll() {
    const { clock } = this.platform;
    // Node.js takes long enough to start its loop that a timer of 0 ms comes before the first immediate.
    clock.elapsed += 1;
    for (;;) {
      while (this.nextAlarm < this.alarms.length && this.alarms[this.nextAlarm].due <= clock.elapsed) {
        const alarm = this.alarms[this.nextAlarm++];
        if (this.nextAlarm === this.alarms.length) this.alarms.length = this.nextAlarm = 0;
        if (!alarm.isCancelled) await this.perform(alarm.task);
      }
      for (let left = this.input.length; left > 0; left--) await this.perform(this.input.take());
      for (let left = this.immediates.length; left > 0; left--) await this.perform(this.immediates.take());

      if (this.input.length + this.immediates.length > 0) clock.elapsed += MILLISECONDS_PER_ROUND;
      else if (this.hasLiveAlarm()) clock.elapsed = max(clock.elapsed, this.alarms[this.nextAlarm].due);
      else if (this.leftovers.length > 0) await this.perform(this.leftovers.take());
      else return;
    }
  }

  hasLiveAlarm() {
    for (let i = this.nextAlarm; i < this.alarms.length; i++) {
      if (this.alarms[i].keepsAlive && !this.alarms[i].isCancelled) return true;
    }
    return false;
  }

  /**
   * Runs one callback, and then the ticks and promise jobs that it leaves.
   * @param {Task} task
   */
  async perform(task, work = WORK_PER_TASK) {
    const { host, log, meter } = this.platform;
    meter.count(work);
    this.isBusy = true;
    this.attempt(task);
    do {
      while (this.ticks.length > 0 && !log.hasEnded) this.attempt(this.ticks.take());
      await host.pause();
      log.check();
    } while (this.ticks.length > 0);
    this.isBusy = false;
  }

  /** @param {Task} task */
  attempt(task) {
    try {
      task();
    } catch (error) {
      this.platform.reportError(error);
    }
  }
}
