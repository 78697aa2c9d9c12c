import { expect, test } from "../support/app.js";
import { assertSolution, solutions } from "../support/model.js";
import { hasReference, records } from "../support/reference.js";

async function load(app, text) {
  await app.field("Paste a board").fill(text);
  await app.press("Load");
}

const squaresOf = (codes) => codes.map((code) => "abcdefgh"[code % 100] + (8 - Math.floor(code / 100))).sort().join(" ");
const rows = (columns) => columns.map((col) => ".".repeat(col) + "Q" + ".".repeat(columns.length - 1 - col));

test("Nauck's puzzle has its two completions, and Watch searches from it", async ({ app, page }) => {
  await app.open("#/solve/5");
  await app.press("Nauck, 1850");
  await app.shows({ n: 8, verdict: "solvable", completions: 2 });
  await page.getByLabel("Show how many completions").check();
  await expect(app.cell(4)).toHaveAccessibleName("e8: 2");
  const found = [];
  for (const turns of [1, 2]) {
    await app.press(...Array(turns).fill("Next completion"), "Complete");
    await app.shows({ verdict: "solved" });
    found.push(squaresOf(await app.queens()));
    await app.press("Undo");
    await app.shows({ completions: 2 });
  }
  expect(found.sort()).toEqual(["a6 b4 c1 d5 e8 f2 g7 h3", "a7 b4 c2 d5 e8 f1 g3 h6"]);
  await app.press("Watch the search from here");
  await app.shows({ steps: 104, total: 2 });
});

test("click, drag and keys edit the board, with undo, redo and Clear", async ({ app, page }) => {
  await app.open("#/solve/8");
  await app.cell(6).click();
  await app.cell(107).click();
  await app.shows({ verdict: "conflict" });
  await expect(page.locator(".ray")).toHaveCount(1);
  await app.cell(107).dragTo(app.cell(102));
  await app.shows({ verdict: "solvable" });
  await app.cell(0).focus();
  for (const key of ["x", "ArrowDown", "ArrowDown", "Space", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await app.press("Forbid squares");
  await app.cell(700).dragTo(app.cell(701));
  await expect(page).toHaveURL(/queens=g8,c7,a5&blocked=a8,a1,b1$/);
  await app.press("Clear", "Undo", "Undo");
  await page.keyboard.press("Control+Shift+Z");
  await expect(page).toHaveURL(/queens=g8,c7,a5&blocked=a8,a1,b1$/);
});

test.describe(() => {
  test.use({ hasTouch: true });
  test("a finger places and moves a queen", async ({ app, page, context }) => {
    await app.open("#/solve/4");
    await app.cell(0).tap();
    await app.shows({ verdict: "impossible", completions: 0 });
    const touch = await context.newCDPSession(page);
    for (const [type, code] of [["touchStart", 0], ["touchMove", 1], ["touchEnd"]]) {
      const box = code !== undefined && (await app.cell(code).boundingBox());
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + 30, y: box.y + 30 }] : [] });
    }
    await app.shows({ verdict: "solvable", completions: 1 });
  });
});

test("the board survives a reload, another view and another size", async ({ app, page }) => {
  await app.open("#/solve/8");
  await app.cell(401).click();
  await page.reload();
  await app.tab("Watch");
  await app.shows({ step: 0 });
  await app.type("Board size", "6");
  await page.reload();
  await app.tab("Solve");
  await app.shows({ n: 8, verdict: "solvable" });
  await app.type("Board size", "9");
  await app.press("Undo");
  await expect.poll(app.queens).toEqual([401]);
});

test("Hint gives a safe move, one queen to take back, or the fewest recent ones", async ({ app }) => {
  for (const [link, words] of [
    ["4?queens=b4", /queen on (d3|a2|c1),/],
    ["4?queens=a4,d3", /take back the queen on a4,/],
    ["4?queens=b4,a1,d1", /take back the queens on a1; d1,/],
    ["3?queens=a1", /will not help/],
  ]) {
    await app.open(`#/solve/${link}`);
    await app.press("Hint");
    await expect(app.sentence).toContainText(words);
  }
});

test("a new puzzle has exactly one completion", async ({ app }) => {
  for (const [n, name] of [[5, "New easy puzzle"], [16, "New hard puzzle"]]) {
    await app.open(`#/solve/${n}`);
    await app.press(name);
    await app.shows({ n, verdict: "solvable", completions: 1 });
  }
});

test("large boards are completed, and counted on request with Cancel", async ({ app, page }) => {
  await app.open("#/solve/16");
  await app.press("Count");
  await app.shows({ completions: 14772512 });
  await app.open("#/solve/100?queens=a1,c50");
  await app.press("Count", "Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.shows({ verdict: "solvable", completions: null });
  await app.press("Complete");
  await app.shows({ verdict: "solved" });
  assertSolution(await app.queens(), 100);
});

test("a doubtful text is a question, and a refusal keeps the text and the board", async ({ app }) => {
  await app.open("#/solve/8");
  await load(app, "2, 5");
  await app.alert.getByRole("button", { name: /1-based/ }).click();
  await expect.poll(app.queens).toEqual([1, 104]);
  for (const [text, words] of [[".Q..\n...Q\nQ..\n..Q.", "line 3 has 3 squares, not 4"], ["b4 <i>", "“<i>”"]]) {
    await load(app, text);
    await expect(app.alert).toContainText(words);
    await expect(app.field("Paste a board")).toHaveValue(text);
    expect(await app.queens()).toEqual([1, 104]);
  }
});

test("files are opened or dropped, and a list is checked as an answer", async ({ app, page }) => {
  await app.open("#/solve/8");
  const open = (buffer) => page.locator("input[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  const boards = solutions(12).map(rows);
  await open(Buffer.from("\ufeff" + JSON.stringify(boards), "utf16le"));
  await expect(page.locator(".report")).toContainText("right answer: all 14,200");
  boards.splice(0, 3, boards[3], rows([...Array(12).keys()]));
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "out.json"));
    return data;
  }, JSON.stringify(boards));
  await app.main.dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".report dd")).toHaveText(["14,197", "1", "1", "3"]);
  await page.getByRole("listitem").filter({ hasText: "share a diagonal" }).getByRole("button").click();
  await app.shows({ n: 12, verdict: "conflict" });
  await open(Buffer.alloc(16 * 2 ** 20 + 1));
  await expect(app.alert).toContainText("16 MB");
});

test("every export loads back, or says why it cannot", async ({ app, page }) => {
  await app.open("#/solve/8?queens=b4,d5");
  await app.press("Export");
  const texts = [];
  for (const name of ["LeetCode rows", "Column list", "Squares", "FEN"]) texts.push(await app.field(name).inputValue());
  for (const [name, start] of [["Save SVG", "<svg"], ["Save PNG", "\x89PNG"]]) {
    expect((await app.save(name)).toString("latin1", 0, 4)).toBe(start);
  }
  await app.press("Close");
  for (const text of texts) {
    await app.press("Clear");
    await load(app, text);
    await expect.poll(app.queens).toEqual([303, 401]);
  }
  await app.open("#/solve/8?blocked=a1");
  await app.press("Export");
  await expect(page.getByRole("dialog")).toContainText("FEN cannot hold forbidden squares");
});

test("every reference text is read as labelled", async ({ app, page }) => {
  test.skip(!hasReference, "needs the reference folder");
  for (const { size, text, n, queens, message } of records("board-texts.jsonl")) {
    await page.goto("about:blank");
    await app.open(`#/solve/${size}`);
    await load(app, text);
    await expect(page.locator(".outcome")).toHaveAttribute("role", message ? "alert" : "status");
    await app.shows({ n: n ?? size });
    expect(await app.queens()).toEqual(queens ?? []);
  }
});

test("every blocked board gets its published verdict, and a valid completion", async ({ app }) => {
  test.skip(!hasReference, "needs the reference folder");
  await app.open("#/solve/8");
  for (const { n, rows, solvable } of records("blocked-queens.jsonl")) {
    await app.open("#/solve/1");
    await load(app, rows.join("\n"));
    await app.shows({ n, verdict: solvable ? "solvable" : "impossible" });
    if (!solvable) continue;
    await app.press("Complete");
    await app.shows({ verdict: "solved" });
    assertSolution(await app.queens(), n, rows);
  }
});

test("a list that stops at its first solution is not called solved", async ({ app, page }) => {
  await app.open("#/solve/4");
  await load(app, JSON.stringify([rows(solutions(4)[0])]));
  await expect(app.sentence).toContainText("not yet a right answer");
  await expect(page.locator(".report")).toContainText("Missing: columns c, a, d, b");
  await load(app, JSON.stringify(solutions(4).map(rows)));
  await expect(app.sentence).toContainText("Solved");
  await app.press("Dark squares only");
  await expect(app.sentence).toContainText("every way to place 8 queens");
  await expect(page.locator(".report, .outcome")).toHaveCount(0);
});
