// The player's moves and breakpoints, as the page shows them. Its property tests are in crates/player.
import { expect } from "../support/app.js";
import { expectQueens, holdJobsWhile } from "../support/controls.js";
import { linkTo, markedLine, openProgram, run, source } from "../support/debug.js";
import { sharedLink, test } from "../support/sharing.js";

const ARRAYS = source("listings/arrays/solution.js");
const currentLine = (app) => app.page.locator(".listing [aria-current]");

test("Play, Step over and Step out all stop at a breakpoint, on its own line", async ({ app }) => {
  for (const [link, button, facts, line] of [
    ["step=5&break=test", "Play", { step: 5, tries: 16 }, "if cols[c]"],
    ["step=1&watch=f5", "Step over", { step: 66 }, "= True"],
    ["step=2&break=found", "Step out", { step: 218 }, "found()"],
    ["step=217&break=place", "Next breakpoint", { step: 218 }, "= True"],
    ["step=454&break=found", "Step over backwards", { solutions: 4 }, "found()"],
    ["step=3", "Step out backwards", { step: 2 }, "= True"],
    ["algo=forward&step=1&break=test", "Next breakpoint", { step: 1 }, "if all("],
  ]) {
    await app.reopen(`#/n/8?${link}`);
    await app.press(button);
    await app.shows(facts);
    await expect(app.button("Play")).toBeVisible();
    await expect(currentLine(app)).toContainText(line);
  }
});

test("a test that passes is shown before its queen is placed, and a link opens there", async ({ app, openElsewhere }) => {
  await app.open("#/n/8?try=3&break=test");
  await app.press("Next breakpoint");
  for (const reader of [app, await openElsewhere(await sharedLink(app))]) {
    await reader.shows({ step: 1, tries: 4 });
    await expect(currentLine(reader)).toContainText("if cols[c]");
    await expect(reader.sentence).toContainText("Row 1, column 2 passes the test");
    await expectQueens(reader, [0]);
    await expect(reader.page.locator(".arrays .entry.read")).toHaveCount(3);
    await expect(reader.page.locator(".arrays .entry.written")).toHaveCount(0);
  }
  await app.press("Next step");
  await app.shows({ step: 2, tries: 4 });
});

test("the last move of a local search is a stop, and is told", async ({ app }) => {
  await app.open("#/n/8?algo=hill-climbing&break=move&step=1");
  await app.press("Next breakpoint");
  await app.shows({ step: 2 });
  await expect(currentLine(app)).toContainText("queens[r] = c");
  const move = await app.sentence.textContent();
  await app.press("Next step");
  await expect(app.sentence).toContainText("gives up");
  await expect(app.sentence).toContainText(move);
});

test("in Debug, Next breakpoint waits for the lines that are still being traced", async ({ app, page }) => {
  await openProgram(app, ARRAYS, "javascript", 4);
  await run(app, { diagnosis: "right" });
  const release = await holdJobsWhile(app, "main");
  await page.locator(".cm-lineNumbers .cm-gutterElement", { hasText: /^28$/ }).click();
  await app.press("Next breakpoint");
  await expect(page.getByText("Waiting for the program’s lines")).toBeVisible();
  await release();
  await expect(markedLine(app)).toContainText("solve(r + 1)");
  await expect(app.alert).toHaveCount(0);
});

test("in Debug, a move asks again for lines whose tracing was stopped", async ({ app, page }) => {
  await openProgram(app, ARRAYS, "javascript", 4);
  await run(app, { diagnosis: "right" });
  const release = await holdJobsWhile(app, "main");
  await page.locator(".cm-lineNumbers .cm-gutterElement", { hasText: /^28$/ }).click();
  await app.press("Stop");
  await release();
  await expect(app.button("Stop")).toBeHidden();
  await app.press("Next breakpoint");
  await expect(markedLine(app)).toContainText("solve(r + 1)");
});

test("a program that arrives in Debug takes nothing from the last one", async ({ app, page }) => {
  await openProgram(app, source("programs/early_return.js"), "javascript", 4);
  await run(app, { diagnosis: "wrong", n: 4 });
  await app.open(`${linkTo(ARRAYS, "javascript", 4)}&solution=2`);
  await expect(page).not.toHaveURL(/code=/);
  await run(app, { diagnosis: "right", step: 20 });

  await app.tab("Watch");
  await app.open("#/n/4?panels=code");
  await app.press("Edit and run");
  await expect(app.field("Your program")).toContainText("class Solution");
  await app.shows({ n: 4, steps: null });
});

test("Predict's score is honest through quick clicks, a reload, a rewind and the Introduction", async ({ app, page }) => {
  const score = page.locator(".speech").getByText("Right first time");
  await app.open("#/n/4?mode=predict&step=5");
  await app.button("Backtrack").click({ clickCount: 3 });
  await app.shows({ step: 8 });
  await expect(score).toContainText("3 of 3");
  await page.reload();
  await expect(score).toContainText("3 of 3");
  await app.press("First step");
  await app.cell(0).click();
  await expect(page.getByText("it does not count")).toBeVisible();
  await expect(score).toContainText("3 of 3");
  await app.open("#/n/4?mode=intro&page=19");
  await app.press("Predict");
  await expect(score).toContainText("0 of 0");
});
