import assert from "node:assert/strict";
import { figure, inTurn, median, time } from "./bench.js";

const KNOWN = {
  16: [14772512, 1846955],
  17: [95815104, 11977939],
  18: [666090624, 83263591],
  19: [4968057848, 621012754],
  20: [39029188884, 4878666808],
};

/** Times a count up to its exact totals: from the choice of size, or from Count where that is needed. */
async function countOnPage(n) {
  const button = () => [...document.querySelectorAll("button")].find((button) => button.textContent === "Count");
  let began = performance.now();
  window.enter("Board size", n);
  await window.until(() => window.facts().n === `${n}` && !window.facts().total);
  if (n > 16) {
    await new Promise((rested) => setTimeout(rested, 500));
    began = performance.now();
    button().click();
  }
  await window.until(() => window.facts().total && window.facts().unique);
  return { ms: performance.now() - began, counts: [+window.facts().total, +window.facts().unique] };
}

async function timeCount(bench, n, workers) {
  const { ms, counts } = await bench.withPage(`#/solutions/8?workers=${workers}`, (page) => page.evaluate(countOnPage, n));
  assert.deepEqual(counts, KNOWN[n]);
  return ms;
}

async function against(bench, n, target, times, ...others) {
  const measures = [() => bench.scalarCount(n, KNOWN[n][0]), () => timeCount(bench, n, 1), ...others];
  const [scalar, ...ours] = (await inTurn(times, ...measures)).map(median);
  bench.ratio(`N=${n} count: one worker, against scalar wasm`, scalar, ours[0], target);
  return ours;
}

export async function count(bench) {
  await against(bench, 16, 13, 5);
  const [one, two] = await against(bench, 17, 12, 3, () => timeCount(bench, 17, 2));
  bench.ratio("N=17 count: two workers, against one", one, two, 1.8);
  await bench.withPage("#/solutions/20", async (page) => {
    await page.getByRole("button", { name: "Count", exact: true }).click();
    await page.waitForTimeout(5000);
    const most = Math.max(...(await bench.workerMemory(page))) / 2 ** 20;
    bench.report("N=20 count: wasm memory of a worker", "after 5 s", `${figure(most)} MB`, "128 MB", most < 128);
  }, { ready: "n" });
}

export const count18 = (bench) => against(bench, 18, 24, 1);

async function once(bench, n) {
  bench.report(`N=${n} count: two workers`, KNOWN[n][0].toLocaleString("en"), time(await timeCount(bench, n, 2)), "exact", true);
}

export const count19 = (bench) => once(bench, 19);
export const count20 = (bench) => once(bench, 20);
