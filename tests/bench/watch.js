import assert from "node:assert/strict";
import { figure, inTurn, median, time } from "./bench.js";

const STEPS_14 = 54_717_104;
const STEPS_16 = 2_282_380_604;
const ALL_PANELS = { settings: "version=1\npanel-figures=on\npanel-prune=on" };
const megabytes = (bytes) => `${figure(bytes / 2 ** 20)} MB`;

/** The eager baseline: the textbook search, recording its whole history. Runs in the page. */
function recordAll(n) {
  const began = performance.now();
  const [cols, rise, fall] = [n, 2 * n - 1, 2 * n - 1].map((length) => Array(length).fill(false));
  const history = [];
  (function solve(r) {
    if (r === n) return;
    for (let c = 0; c < n; c++) {
      if (cols[c] || rise[r + c] || fall[n - 1 - r + c]) continue;
      cols[c] = rise[r + c] = fall[n - 1 - r + c] = true;
      history.push(r * 100 + c);
      solve(r + 1);
      cols[c] = rise[r + c] = fall[n - 1 - r + c] = false;
      history.push(r * 100 + c);
    }
  })(0);
  return { ms: performance.now() - began, steps: history.length };
}

/** Chooses a size, and times the first step and the exact totals, each up to a finished layout. */
async function chooseSize(n) {
  const began = performance.now();
  const elapsed = () => (document.body.offsetHeight, performance.now() - began);
  window.enter("Board size", n);
  await window.until(() => document.querySelectorAll("[role=gridcell]").length === n * n);
  window.control("Next step").click();
  await window.until(() => document.querySelector("[data-queen]"));
  const stepped = elapsed();
  await window.until(() => window.facts().steps === window.control("Timeline").max);
  return { stepped, exact: elapsed(), steps: Number(window.facts().steps) };
}

async function timeSize(bench, hash, n, steps) {
  const run = await bench.withPage(hash, (page) => page.evaluate(chooseSize, n));
  assert.equal(run.steps, steps);
  return run;
}

export async function start(bench) {
  const [eager, ours] = await inTurn(9, () => bench.withPage("", (page) => page.evaluate(recordAll, 14)), () => timeSize(bench, "", 14, STEPS_14));
  eager.forEach((run) => assert.equal(run.steps, STEPS_14));
  const baseline = median(eager.map((run) => run.ms));
  bench.ratio("N=14: first step, against the eager baseline", baseline, median(ours.map((run) => run.stepped)), 100);
  bench.ratio("N=14: exact totals and timeline, against the same", baseline, median(ours.map((run) => run.exact)), 100);
}

export async function index(bench) {
  const build = (workers) => async () => (await timeSize(bench, `#/n/8?workers=${workers}`, 16, STEPS_16)).exact;
  const [scalar, one, two] = (await inTurn(7, () => bench.scalarCount(16, 14_772_512), build(1), build(2))).map(median);
  bench.ratio("N=16 index: one worker, against scalar wasm", scalar, one, 6);
  bench.ratio("N=16 index: two workers, against one", one, two, 1.7);
}

/** Times seeks from the slider's event to a finished layout. */
async function seekAtRandom(steps) {
  const times = [];
  for (let i = 1, seed = 1; i <= 300; i++) {
    seed = (seed * 48271) % 2147483647;
    const step = String(Math.floor((seed / 2147483647) * steps));
    await new Promise((rested) => setTimeout(rested, 40));
    const began = performance.now();
    window.enter("Timeline", step);
    await window.until(() => window.facts().step === step);
    // Every panel follows within this task, a few promise jobs later.
    for (let job = 0; job < 200; job++) await null;
    void document.body.offsetHeight;
    times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
}

export async function seek(bench) {
  const REPLAYED = 100_000_000;
  // N=17 has no index until asked, so a worker replays its search from step 0.
  const replay = await bench.withPage("#/n/17", (page) =>
    page.evaluate(async (step) => {
      const began = performance.now();
      window.enter("Step", step);
      await window.until(() => window.facts().step === step);
      return performance.now() - began;
    }, String(REPLAYED)), { ready: "step" });
  await bench.withPage("#/n/16?workers=2", async (page) => {
    const slowest = await page.evaluate(seekAtRandom, STEPS_16);
    bench.report("N=16 random seek, 95th percentile", "300 seeks", time(slowest), "16.7 ms", slowest <= 1000 / 60);
    bench.ratio("The same, against replaying to the middle", (replay * STEPS_16) / 2 / REPLAYED, slowest, 1000);
    const parts = [await page.evaluate(() => window.memory.buffer.byteLength), ...(await bench.workerMemory(page))];
    const total = parts.reduce((sum, bytes) => sum + bytes);
    bench.report("N=16 wasm memory, page and two workers", parts.map(megabytes).join(" + "), megabytes(total), "32 MB", total < 2 ** 25);
  }, ALL_PANELS);
}

async function playAtTopSpeed() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const at = async (steps) => {
    while (Number(window.facts().step) < steps) await new Promise(requestAnimationFrame);
    return { ms: performance.now(), step: Number(window.facts().step), bytes: window.memory.buffer.byteLength };
  };
  window.enter("Speed", window.control("Speed").max);
  window.control("Play").click();
  return { early: await at(1e6), late: await at(1e8), longTasks: tasks.length };
}

export async function playback(bench) {
  const { early, late, longTasks } = await bench.withPage("#/n/16", (page) => page.evaluate(playAtTopSpeed), ALL_PANELS);
  const rate = (late.step - early.step) / (late.ms - early.ms) / 1000;
  bench.report("N=16 at a million steps a second", "100 million steps", `${figure(100 * rate)}%`, "90%", rate >= 0.9);
  bench.report("Tasks over 50 ms in that run", "", longTasks, 0, longTasks === 0);
  bench.report("Wasm memory after 1 and 100 million steps", "", [early, late].map((at) => megabytes(at.bytes)).join(", "), "equal", early.bytes === late.bytes);
}
