import { execFileSync } from "node:child_process";
import { figure, inTurn, median, time } from "./bench.js";

/** The milliseconds that the worker reports for finding and verifying, and those from Enter to the picture. */
async function solve(n) {
  const status = () => document.querySelector(".million [role=status]")?.textContent;
  const began = performance.now();
  window.enter("Queens", n);
  await window.until(() => !status());
  await window.until(status);
  const shown = performance.now() - began;
  await window.until(() => document.querySelectorAll(".telescope").length === 2);
  await new Promise((rested) => setTimeout(rested, 300));
  return { shown, worker: Number(status().match(/verified in (\d+) ms/)[1]) };
}

export async function million(bench) {
  await bench.withPage("#/compare/8", async (page) => {
    await page.getByRole("button", { name: "A million queens" }).click();
    for (const n of [100_000, 1_000_000]) {
      const example = ["run", "-q", "--locked", "--release", "-p", "nqueens-baseline", "--example", "million", n];
      const native = median(execFileSync("cargo", example, { encoding: "utf8" }).trim().split("\n").map(Number));
      const [runs] = await inTurn(7, () => page.evaluate(solve, n));
      const [worker, shown] = ["worker", "shown"].map((part) => median(runs.map((run) => run[part])));
      const figures = `${time(worker)} against ${time(native)}; ${figure((worker * 1e6) / n)} ns a queen; drawn after ${time(shown)}`;
      bench.report(`${figure(n)} queens found and verified, against native`, figures, `${figure(worker / native)}x the time`, ...(n === 1e6 ? ["2x", worker <= 2 * native] : [""]));
    }
  }, { ready: "n" });
}
