// Several files at once give a table of verdicts.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "../support/app.js";
import { VERDICT_MILLISECONDS, drop, editor, paste, source } from "../support/debug.js";

const ARRAYS = source("listings/arrays/solution.js");
const diagnoses = (page) => page.locator("[data-file]").evaluateAll((rows) => Object.fromEntries(rows.map(({ dataset }) => [dataset.file, dataset.diagnosis])));
const expectRows = (page, rows) => expect.poll(() => diagnoses(page), { timeout: VERDICT_MILLISECONDS }).toEqual(rows);

test("each file gets its verdict, one that hangs stops no other, and her own program stays", async ({ app, page }) => {
  await app.open("#/debug/6");
  await paste(app, "mine = 1");
  await drop(app, {
    "=cmd.js": ARRAYS,
    "a-hangs.js": "function totalNQueens(n) { while (n) {} }",
    "empty.py": "",
    "skips.js": source("programs/early_return.js"),
    "Solution.java": source("listings/arrays/Solution.java"),
  });
  await expectRows(page, { "=cmd.js": "right", "a-hangs.js": "timeout", "empty.py": "undecided", "skips.js": "wrong", "Solution.java": "right" });
  await expect(page.locator('[data-file="skips.js"]')).toContainText("is safe and leads to a solution");
  const lines = String(await app.save("Save CSV")).trim().split("\r\n");
  expect(lines).toHaveLength(6);
  expect(lines[1]).toMatch(/^"'=cmd.js","javascript","right",/);

  await app.press("Close");
  await expect(editor(app)).toHaveText("mine = 1");
  await app.press("Files", "skips.js");
  await app.shows({ diagnosis: "wrong", fault: "skipped", n: 4 }, VERDICT_MILLISECONDS);
  await app.press("Files");
  await page.goto(/"(http[^"]*)"$/.exec(lines[1])[1]);
  await expect(editor(app)).toContainText("function solveNQueens");
  await expect(editor(app)).toBeVisible();
});

test("a folder gives the programs in it, by their paths, and says what it left out", async ({ app, page }, testInfo) => {
  const folder = testInfo.outputPath("class");
  for (const [student, program] of [["kim", ARRAYS], ["li", source("programs/no_copy.js")]]) {
    mkdirSync(`${folder}/${student}`, { recursive: true });
    writeFileSync(`${folder}/${student}/queens.js`, program);
  }
  writeFileSync(`${folder}/marks.pdf`, "%PDF");
  await app.open("#/debug/6");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Check a folder of programs")]);
  await chooser.setFiles(folder);
  await expectRows(page, { "class/kim/queens.js": "right", "class/li/queens.js": "wrong" });
  await expect(app.alert).toContainText("1 file in the folder is not a program");
  // The same field then opens single files again.
  await app.open("#/debug/4?stage=test");
  const [ofFiles] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open a file")]);
  await ofFiles.setFiles(`${folder}/kim/queens.js`);
  await expect(app.field("Your program")).toContainText("solveNQueens");
});
