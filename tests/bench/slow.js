// Slow phones and slow lines. Most of these targets are ratios to the first release, so they need --released.
import assert from "node:assert/strict";
import { serve, slowLine } from "../support/server.js";
import { figure, inTurn, median, medianOf, time } from "./bench.js";

const PHONE = { ready: "n", viewport: { width: 390, height: 800 } };
const FRAME = 1000 / 60;
const keepsUp = (ms) => ms < 1.05 * FRAME;

/** Plays at 20 a second, and gives the gaps between frames. Runs in the page. */
async function play(milliseconds) {
  const TWENTY_A_SECOND = 5;
  window.enter("Speed", TWENTY_A_SECOND);
  window.control("Play").click();
  await new Promise((settled) => setTimeout(settled, 500));
  const gaps = [];
  const began = await new Promise(requestAnimationFrame);
  for (let last = began; last < began + milliseconds; last += gaps.at(-1)) {
    gaps.push((await new Promise(requestAnimationFrame)) - last);
  }
  return { gaps, position: Number(window.control("Timeline").value) };
}

function timeFrames(build, hash, slowdown) {
  return build.withPage(hash, async (page) => {
    // A race first looks ahead, which is over within three seconds.
    if (hash.includes("compare")) await page.waitForTimeout(3000);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const { gaps, position } = await page.evaluate(play, 3000);
    assert(position > 10);
    return { median: median(gaps), mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length };
  }, PHONE);
}

/** The outcome of the current build is judged by `isMet`, which is also given the release's time if there is one. */
function report(bench, measure, target, times, isMet, figures = []) {
  const outcomes = times.map((ms, i) => ({ figures: figures[i] ?? "", result: time(ms), met: isMet(times[0], times[1]) }));
  bench.report(measure, target, outcomes);
}

const timesShorter = (factor) => (ms, released) => (released === undefined ? undefined : released / ms >= factor);

export async function frames(bench) {
  for (const [view, hash, slowdown, target, isMet] of [
    ["Watch, N=100", "#/n/100", 1, "16.7 ms", keepsUp],
    ["Race, N=100", "#/compare/100", 1, "16.7 ms", keepsUp],
    ["Watch, N=100", "#/n/100", 4, "4x shorter", timesShorter(4)],
    ["Race, N=100", "#/compare/100", 4, "4x shorter", timesShorter(4)],
    ["Watch, N=8", "#/n/8", 4, "16.7 ms", keepsUp],
    ["Watch, N=30", "#/n/30", 4, "16.7 ms", keepsUp],
  ]) {
    const { runs } = await inTurn(3, bench.builds, (build) => timeFrames(build, hash, slowdown));
    const rates = runs.map((ofBuild) => `${figure(1000 / medianOf(ofBuild, "mean"))} frames a second`);
    const measure = `${view}: median frame${slowdown > 1 ? `, CPU slowed ${slowdown}x` : ""}`;
    report(bench, measure, target, runs.map((ofBuild) => medianOf(ofBuild, "median")), isMet, rates);
  }
}

/** Opens a link, and gives the longest task until its boards have stood for a while. Runs in the page. */
async function longestTask([hash, boards]) {
  // A task under 50 ms is not reported.
  let longest = 50;
  const observer = new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((task) => task.duration))));
  observer.observe({ type: "longtask" });
  location.hash = hash;
  await window.until(() => document.querySelectorAll('[data-code="9999"]').length === boards);
  await new Promise((settled) => setTimeout(settled, 2000));
  return longest;
}

export async function tasks(bench) {
  const letter = (i) => String.fromCharCode(97 + i);
  const file = (col) => (col < 26 ? "" : letter(Math.floor(col / 26) - 1)) + letter(col % 26);
  const squaresOf = (col) => Array.from({ length: 100 }, (_, row) => file(col) + (row + 1));
  const everySquare = Array.from({ length: 100 }, (_, col) => squaresOf(col)).flat();
  const cases = [
    ["Solve, a queen on every square", `#/solve/100?queens=${everySquare}`, 1],
    ["Race, four min-conflicts without file a", `#/compare/100?blocked=${squaresOf(0)}&algo=${Array(4).fill("min-conflicts")}`, 4],
    ["Watch, min-conflicts without file a", `#/n/100?blocked=${squaresOf(0)}&algo=min-conflicts`, 1],
  ];
  const longest = bench.builds.map(() => 0);
  for (const [name, hash, boards] of cases) {
    const { runs } = await inTurn(3, bench.builds, (build) => build.withPage("#/n/8", (page) => page.evaluate(longestTask, [hash, boards])));
    report(bench, `N=100, longest task: ${name}`, "", runs.map(median), () => undefined);
    runs.forEach((ofBuild, i) => (longest[i] = Math.max(longest[i], median(ofBuild))));
  }
  report(bench, "The longest of those", "10x shorter", longest, timesShorter(10));
}

async function firstVisit(build) {
  const site = await serve(build.root, slowLine(400));
  const page = await build.browser.newPage();
  try {
    const began = performance.now();
    await page.goto(site.url, { waitUntil: "commit" });
    await page.locator("main [role=gridcell]").first().waitFor({ timeout: 60_000 });
    const board = performance.now() - began;
    await page.locator('main[data-total="92"]').waitFor({ timeout: 60_000 });
    return { board, totals: performance.now() - began };
  } finally {
    await page.close();
    site.close();
  }
}

export async function visit(bench) {
  const { runs } = await inTurn(1, bench.builds, firstVisit);
  const boards = runs.map(([{ board }]) => `the board after ${time(board)}`);
  report(bench, "First visit at 400 kbit/s, to N=8's totals", "no later", runs.map(([{ totals }]) => totals), timesShorter(1), boards);
}
