// From the verdict to the fix: hints, the reason for slowness, and writing a program in stages.
import { expect } from "../support/app.js";
import { VERDICT_MILLISECONDS, card, editor, openProgram, paste, run, source, verdict } from "../support/debug.js";
import { parametersOf, sharedLink, test } from "../support/sharing.js";

const ARRAYS = source("listings/arrays/solution.js");
const EARLY_RETURN = source("programs/early_return.js");
const ROOKS = `function totalNQueens(n, used = []) {
  if (used.length === n) return 1;
  let total = 0;
  for (let c = 0; c < n; c++) if (!used.includes(c)) total += totalNQueens(n, [...used, c]);
  return total;
}`;
const lineOf = (program, text) => program.split("\n").findIndex((line) => line.includes(text)) + 1;

test("hints come one at a time, and the change can be applied and undone", async ({ app, page }) => {
  const line = lineOf(EARLY_RETURN, "fall.has");
  await openProgram(app, EARLY_RETURN, "javascript", 6);
  await run(app, { diagnosis: "wrong", line, mending: null });
  await expect(app.sentence).toContainText("is safe and leads to a solution");
  await expect(verdict(app)).not.toContainText("Change line");
  await app.press("Hint: where to change it");
  await expect(verdict(app)).toContainText(`Change line ${line}.`);
  await expect(page.locator(".difference")).toHaveCount(0);
  await app.press("Hint: show the change");
  await expect(page.locator(".difference del")).toContainText("return;");
  await expect(page.locator(".difference ins")).toContainText("continue;");

  await page.locator(".hints").getByRole("button", { name: "Apply" }).click();
  await app.shows({ diagnosis: "right", line: null }, VERDICT_MILLISECONDS);
  await expect(editor(app)).toContainText("continue;");
  await app.press("Undo");
  await app.shows({ diagnosis: "wrong", line }, VERDICT_MILLISECONDS);
  await expect(editor(app)).not.toContainText("continue;");
  await expect(verdict(app)).not.toContainText("Change line");
});

test("an edit withdraws the line and the change, which were about another text", async ({ app, page }) => {
  await openProgram(app, EARLY_RETURN, "javascript", 6);
  await run(app, { diagnosis: "wrong", mending: null });
  await app.press("Hint: where to change it", "Hint: show the change");
  await editor(app).press("Enter");
  await app.shows({ diagnosis: null, line: null, mending: null });
  await expect(page.locator(".difference")).toHaveCount(0);
});

test("the first hint goes inside the test, and names the queen who set what it read", async ({ app }) => {
  await openProgram(app, ARRAYS.replace("n - 1 - r + c", "Math.abs(r - c)"), "javascript", 6);
  await run(app, { diagnosis: "wrong", fault: "skipped" });
  await expect(verdict(app)).toContainText(/fall\[b\] is fall\[\d\], which is true\. The queen on row \d, column \d made it so\./);
});

test("where no small change is enough, the hints stop at what was seen", async ({ app }) => {
  await openProgram(app, ROOKS, "javascript", 6);
  await run(app, { diagnosis: "wrong", fault: "attacked", mending: null });
  await expect(verdict(app)).toContainText("no further hint");
  await app.shows({ line: null });
});

test("a slow program gets its cost, its hottest line, an estimate, and a link to a faster way", async ({ app, page }) => {
  const scan = source("listings/scan/solution.js");
  await openProgram(app, scan, "javascript", 6);
  await run(app, { diagnosis: "right", cost: null });
  await app.press("Why slow?");
  const speed = card(app, "Why slow?");
  await expect(speed.getByRole("link")).toBeVisible({ timeout: VERDICT_MILLISECONDS });
  await expect(speed).toContainText("Its tree is as large as that of plain backtracking");
  await expect(speed).toContainText(`Line ${await app.fact("hot-line")} runs most`);
  expect(await app.fact("hot-line")).toBeGreaterThan(lineOf(scan, "function attacked"));
  const [scanCost, estimate] = [await app.fact("cost"), () => speed.locator("[data-seconds]").getAttribute("data-seconds").then(Number)];
  await app.type("Size to estimate", "16");
  await expect(speed).toContainText("About");
  const atSixteen = await estimate();
  await app.type("Size to estimate", "17");
  await expect.poll(estimate).toBeGreaterThan(4 * atSixteen);
  await speed.getByRole("link").click();
  await expect(page).toHaveURL(/#\/n\/8\?.*listing=js/);

  await page.goBack();
  await paste(app, ARRAYS);
  await app.shows({ cost: null, hotLine: null });
  await run(app, { diagnosis: "right" });
  await expect(app.main).toHaveAttribute("data-cost", { timeout: VERDICT_MILLISECONDS });
  expect(2 * (await app.fact("cost"))).toBeLessThan(scanCost);
});

test("she writes the test, gets a counterexample on the board, and goes on through both searches", async ({ app, page, openElsewhere }) => {
  await app.open("#/debug/6?runtime=javascript");
  await page.getByRole("combobox", { name: "Programming language" }).selectOption("javascript");
  await page.getByRole("button", { name: "Write it yourself" }).click();
  await expect(editor(app)).toContainText("function isSafe(queens, row, col)");
  await run(app, { diagnosis: "wrong", n: 4 });
  await expect(verdict(app)).toContainText("isSafe([0], 1, 0) returns true.");
  await expect.poll(app.queens).toEqual([0]);

  const safety = "function isSafe(queens, row, col) {\n  return queens.every((c, r) => r >= row || (c !== col && Math.abs(c - col) !== row - r));\n}\n";
  await paste(app, safety);
  await run(app, { diagnosis: "right" });
  await app.press("Go on to 2. One solution");
  await expect(editor(app)).toContainText("queens.every");
  await expect(editor(app)).toContainText("function findOne(n)");
  await app.shows({ diagnosis: null });

  const search = (name, ending) => `${safety}function ${name}(n, queens = []) {
  if (queens.length === n) return console.log(queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)).join("\\n") + "\\n"), true;
  for (let col = 0; col < n; col++) if (isSafe(queens, queens.length, col) && ${name}(n, [...queens, col])) ${ending};
}\n`;
  await paste(app, search("findOne", "return true"));
  await run(app, { diagnosis: "right" });
  await app.press("Go on to 3. All solutions");
  await paste(app, search("findAll", "return true"));
  await run(app, { diagnosis: "wrong" });
  await paste(app, search("findAll", "continue"));
  await run(app, { diagnosis: "right" });

  const link = await sharedLink(app);
  expect(parametersOf(link)).toMatchObject({ stage: "all" });
  await expect(editor(await openElsewhere(link))).toContainText("findAll(n, [...queens, col])");
});

test("a link to a stage never replaces her program, and each language's skeleton runs", async ({ app, page }) => {
  await app.open("#/debug/6");
  await paste(app, "mine = 1");
  await app.open("#/debug/6?stage=test");
  await expect(editor(app)).toContainText("def is_safe");
  for (const runtime of ["typescript", "java", "python"]) {
    await page.getByRole("combobox", { name: "Programming language" }).selectOption(runtime);
    await run(app, { diagnosis: "wrong" });
  }
  await app.press("Programs");
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText(["mine = 1"]);
});
