import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { figure, inTurn, median, medianOf, time } from "./bench.js";

/** The milliseconds that the worker reports for finding and verifying, and those from Enter to the picture. */
async function solve(n) {
  const statuses = () => [...document.querySelectorAll("main [role=status]")].map((part) => part.textContent);
  const status = () => statuses().find((text) => text.includes("verified"));
  const began = performance.now();
  window.enter("Queens", n);
  await window.until(() => !status());
  await window.until(status);
  const shown = performance.now() - began;
  await window.until(() => document.querySelectorAll("main [role=application]").length === 2);
  await new Promise((rested) => setTimeout(rested, 300));
  return { shown, worker: Number(status().match(/verified in (\d+) ms/)[1]) };
}

function timeNatively(n) {
  const example = ["run", "-q", "--locked", "--release", "-p", "nqueens-baseline", "--example", "million", n];
  return median(execFileSync("cargo", example, { encoding: "utf8" }).trim().split("\n").map(Number));
}

/** Runs in the page. Hill climbing as it is usually written: h is counted afresh for every neighbour. */
function climbPlainly(runs) {
  const h = (queens) => {
    let pairs = 0;
    for (let a = 0; a < 8; a++) {
      for (let b = 0; b < a; b++) if (queens[a] === queens[b] || Math.abs(queens[a] - queens[b]) === a - b) pairs++;
    }
    return pairs;
  };
  const began = performance.now();
  let solved = 0;
  for (let run = 0; run < runs; run++) {
    const queens = Array.from({ length: 8 }, () => Math.floor(Math.random() * 8));
    let now = h(queens);
    while (now > 0) {
      let [least, best] = [now, []];
      for (let row = 0; row < 8; row++) {
        const home = queens[row];
        for (let col = 0; col < 8; col++) {
          if (col === home) continue;
          queens[row] = col;
          const after = h(queens);
          if (after < least) [least, best] = [after, []];
          if (after === least) best.push(row * 8 + col);
        }
        queens[row] = home;
      }
      if (least === now) break;
      const move = best[Math.floor(Math.random() * best.length)];
      [queens[move >> 3], now] = [move % 8, least];
    }
    if (now === 0) solved++;
  }
  return { solved, ms: performance.now() - began };
}

/** The time that the page reports: from asking its worker to having every result. */
async function climbInWorker(seed) {
  const before = document.querySelector("[data-solved]");
  window.enter("First seed", seed);
  await window.until(() => ![null, before].includes(document.querySelector("[data-solved]")));
  const row = document.querySelector("[data-solved]");
  return { solved: Number(row.dataset.solved), ms: Number(row.textContent.match(/in ([\d.]+) ms/)[1]) };
}

export async function trials(bench) {
  const RUNS = 10_000;
  await bench.current.withPage(`#/compare/8?pane=trials&algo=hill-climbing&runs=${RUNS}&workers=1`, async (page) => {
    const measure = (_, round) => page.evaluate(climbInWorker, (round + 1) * RUNS);
    const { baselines, runs } = await inTurn(11, [page], measure, () => page.evaluate(climbPlainly, RUNS));
    for (const { solved } of [...baselines, ...runs[0]]) assert(solved > 0.12 * RUNS && solved < 0.16 * RUNS);
    const times = { slow: medianOf(baselines, "ms"), fast: medianOf(runs[0], "ms") };
    bench.ratio("10,000 hill-climbing trials at N=8 on one worker, against plain JavaScript", 20, [times]);
  }, { ready: "n" });
}

export async function million(bench) {
  await bench.withPages("#/compare/8", async (pages) => {
    for (const page of pages) await page.getByRole("button", { name: "A million queens" }).click();
    for (const n of [100_000, 1_000_000]) {
      const native = timeNatively(n);
      const hasTarget = n === 1_000_000;
      const { runs } = await inTurn(7, pages, (page) => page.evaluate(solve, n));
      const outcomes = runs.map((ofBuild) => {
        const worker = medianOf(ofBuild, "worker");
        const shown = medianOf(ofBuild, "shown");
        return {
          figures: `${time(worker)} against ${time(native)}; ${figure((worker * 1e6) / n)} ns a queen; drawn after ${time(shown)}`,
          result: `${figure(worker / native)}x the time`,
          met: hasTarget ? worker <= 2 * native : undefined,
        };
      });
      bench.report(`${figure(n)} queens found and verified, against native`, hasTarget ? "2x" : "", outcomes);
    }
  }, { ready: "n" });
}
