// What Debug says about a program, and the evidence that it shows for that.
import { expect } from "../support/app.js";
import { card, openProgram, paste, run, source, verdict } from "../support/debug.js";
import { hasReference, records } from "../support/reference.js";
import { sharedLink, test } from "../support/sharing.js";

const choose = (app, name, label) => app.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const sample = (app) => verdict(app).getByRole("group").locator("xpath=self::pre");

const SOLVER = `function solve(n, qs = []) {
  if (qs.length === n) return [qs];
  const free = [...Array(n).keys()].filter((c) => qs.every((q, r) => q !== c && Math.abs(q - c) !== qs.length - r));
  return free.flatMap((c) => solve(n, [...qs, c]));
}
`;

test("the answer that was taken stands beside the right one, and the user can choose another", async ({ app }) => {
  const ending = "const n = +prompt();\nfor (const b of solve(n)) console.log(b.join(' '));\nconsole.log(7 * n);";
  await openProgram(app, SOLVER + ending, "javascript", 6);
  await run(app, { diagnosis: "undecided", steps: 304 });
  await expect(verdict(app)).toContainText("what line 8 prints may be meant as its answer too");
  await choose(app, "Where its answer is", "Its answer is what line 8 prints");
  await app.press("Apply");
  await app.shows({ diagnosis: "wrong", n: 1 });
  await expect(sample(app)).toHaveText(["7", "1"]);
  await choose(app, "Where its answer is", "Its answer is what line 7 prints");
  await app.press("Apply");
  await app.shows({ diagnosis: "right", n: 6 });
  await expect(sample(app).first()).toHaveText("1 3 0 2\n2 0 3 1");

  // After this edit the stray number is on line 7, so the choice of that line must not outlast it.
  await paste(app, SOLVER + ending.replace(";\n", "; "));
  await run(app, { diagnosis: "undecided" });
});

test("a written size is replaced, the page says so, and any size can be replayed", async ({ app }) => {
  await openProgram(app, `${SOLVER}const N = 15;\nconsole.log("\\x1b[32m" + solve(N).length + "\\x1b[0m");`, "javascript", 6);
  await run(app, { diagnosis: "right", n: 6, steps: 304 });
  await expect(verdict(app)).toContainText("Its own size of 15 was not run.");
  await expect(verdict(app)).toContainText("For each size, the 15 on line 6 was replaced.");
  await app.type("Board size", "8");
  await app.shows({ steps: 4112, diagnosis: "right" });
  await app.press("Last step");
  await expect(card(app, "Output").locator("pre")).toHaveText("92");
});

test("a random search has its success rate, beside ours", async ({ app }) => {
  await openProgram(app, "import random\nN = 4\nprint(random.sample(range(N), N))", "python", 8);
  await run(app, { diagnosis: "undecided", runs: 40, n: 4 });
  await expect(verdict(app).getByRole("heading")).toHaveText(`Undecided: ${await app.fact("solved")} of 40 runs solve it`);
  await expect(verdict(app)).toContainText("our local searches solve: Min-conflicts");
});

test("a link to a step of a faulty program opens at that step, and still leads to the fault", async ({ app, openElsewhere }) => {
  await openProgram(app, source("programs/one_diagonal.py"), "python", 8);
  await run(app, { diagnosis: "wrong", n: 2 });
  await app.type("Board size", "6");
  await app.shows({ n: 6, total: 4 });
  await app.type("Step", "5");
  await app.shows({ step: 5 });
  const visitor = await openElsewhere(await sharedLink(app));
  await run(visitor, { diagnosis: "wrong", n: 6, step: 5 });
  await visitor.press("Go to the first wrong step");
  await visitor.shows({ n: 2, step: 4 });
});

test("a history's headline says when its size is assumed", async ({ app }) => {
  await openProgram(app, "0\n0\n1\n1\n", "history", 8);
  await run(app, { diagnosis: "right", n: 2 });
  await expect(verdict(app).getByRole("heading")).toHaveText("Right, if N is 2");
});

// crates/debugger/tests/reference.rs judges every reference program, with the same runtimes in Node.js.
test("a reference program of each runtime and fault gets its diagnosis and size", async ({ app }) => {
  test.skip(!hasReference, "needs the reference folder");
  test.slow();
  const oneOfEach = new Map(records("programs.jsonl").map((row) => [`${row.runtime} ${row.fault}`, row]));
  for (const { source: program, runtime, n, diagnosis, fault = null, steps, smallest_n } of oneOfEach.values()) {
    await openProgram(app, program, runtime, n);
    await run(app, { diagnosis, fault, n: smallest_n ?? n, ...(steps && { steps }) });
  }
});
