import assert from "node:assert/strict";
import { hasReference, records } from "../support/reference.js";
import { median, time } from "./bench.js";

const CAP_MS = 1000;

/** Times a link from the change of address to its verdict. Runs in the page. */
async function verdictOf(hash) {
  location.hash = "#/solve/1";
  await window.until(() => window.facts().n === "1" && window.facts().verdict === "solvable");
  const began = performance.now();
  location.hash = hash;
  await window.until(() => window.facts().n !== "1" && window.facts().verdict !== "solvable");
  await window.until(() => window.facts().verdict);
  return { verdict: window.facts().verdict, ms: performance.now() - began };
}

/** The plain search, row by row, which gives up after `cap` milliseconds. Runs in the page. */
function rowByRow([rows, cap]) {
  const [n, deadline, cols, rise, fall] = [rows.length, performance.now() + cap, [], [], []];
  let nodes = 0;
  const solve = (r) => {
    if (r === n) return "solvable";
    if (++nodes % 4096 === 0 && performance.now() > deadline) return "cut off";
    for (let c = 0; c < n; c++) {
      if (rows[r][c] === "#" || cols[c] || rise[r + c] || fall[n - r + c]) continue;
      cols[c] = rise[r + c] = fall[n - r + c] = true;
      const verdict = solve(r + 1);
      if (verdict !== "impossible") return verdict;
      cols[c] = rise[r + c] = fall[n - r + c] = false;
    }
    return "impossible";
  };
  return solve(0);
}

const name = (n, r, c) => (c < 26 ? "" : String.fromCharCode(96 + Math.floor(c / 26))) + String.fromCharCode(97 + (c % 26)) + (n - r);

async function blockedBoards(bench, page) {
  const boards = records("blocked-queens.jsonl");
  let [total, decided] = [0, 0];
  for (const { n, rows, solvable } of boards) {
    const blocked = rows.flatMap((row, r) => [...row].flatMap((symbol, c) => (symbol === "#" ? [name(n, r, c)] : [])));
    const { verdict, ms } = await page.evaluate(verdictOf, `#/solve/${n}?blocked=${blocked}`);
    assert.equal(verdict, solvable ? "solvable" : "impossible");
    total += ms;
    await page.evaluate(verdictOf, "#/solve/2");
    const plain = await page.evaluate(rowByRow, [rows, CAP_MS]);
    assert([verdict, "cut off"].includes(plain));
    decided += plain === verdict;
  }
  const figures = `row by row decides ${decided} within ${time(CAP_MS)} each`;
  bench.report(`${boards.length} blocked boards, all together`, figures, time(total), "10 s", total < 10_000);
}

export async function complete(bench) {
  await bench.withPage("#/solve/8", async (page) => {
    if (hasReference) await blockedBoards(bench, page);
    else bench.report("Blocked boards", "skipped: NQUEENS_REFERENCE is not set", "", "");
    const times = [];
    for (let seed = 1; times.length < 9; ) {
      const queens = [];
      while (queens.length < 10) {
        const [r, c] = [0, 1].map(() => (seed = (seed * 48271) % 2147483647) % 100);
        if (queens.every(([qr, qc]) => qr !== r && qc !== c && Math.abs(qr - r) !== Math.abs(qc - c))) queens.push([r, c]);
      }
      const { verdict, ms } = await page.evaluate(verdictOf, `#/solve/100?queens=${queens.map(([r, c]) => name(100, r, c))}`);
      assert.equal(verdict, "solvable");
      times.push(ms);
    }
    const slowest = Math.max(...times);
    bench.report("100×100 with 10 random queens, slowest of 9", `median ${time(median(times))}`, time(slowest), "1 s", slowest < 1000);
  }, { ready: "verdict" });
}
