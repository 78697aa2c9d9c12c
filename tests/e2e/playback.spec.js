import { codes, expect, test } from "../support/app.js";

const NOTCH = { 10: "4", 20: "5", 1000: "10", top: "19" };

/** Moves a stopped clock on, frame by frame, until the page leaves the step `from`. Returns the step that it comes to. */
async function stepAfter(app, from) {
  while ((await app.fact("step")) === from) await app.page.clock.runFor(16);
  return app.fact("step");
}

test("the page opens on eight queens, ready to play", async ({ app }) => {
  await app.open();
  await app.shows({ n: 8, step: 0, steps: 4112, solutions: 0, total: 92, tries: 0 });
  await expect(app.page.getByRole("gridcell")).toHaveCount(64);
  await expect(app.page.locator(".transport")).toContainText("of 4,112");
});

test("four queens follow the known history, forwards and backwards", async ({ app }) => {
  await app.open("#/n/4");
  const boards = [[]];
  for (const code of [0, 102, 102, 103, 201, 201, 103, 0, 1, 103, 200, 302]) {
    const last = boards.at(-1);
    boards.push(last.includes(code) ? last.slice(0, -1) : [...last, code]);
    await app.press("Next step");
    await expect.poll(app.queens).toEqual(boards.at(-1));
  }
  await app.shows({ step: 12, solutions: 1 });
  await expect(app.sentence).toContainText("Solution 1");
  for (const board of boards.reverse().slice(1)) {
    await app.press("Previous step");
    await expect.poll(app.queens).toEqual(board);
  }
});

test("the smallest boards play to their end, and Play starts again", async ({ app, page }) => {
  await page.clock.install();
  for (const [n, steps, total, words] of [[1, 2, 1, "1 solution"], [2, 4, 0, "no solution exists"], [3, 10, 0, "no solution exists"]]) {
    await app.open(`#/n/${n}`);
    await app.slider("Speed").fill(NOTCH[20]);
    await app.press("Play");
    await app.shows({ n, step: steps, steps, total });
    await expect(app.sentence).toContainText(words);
  }
  await app.stopClock();
  await app.press("Play");
  await app.shows({ step: 0 });
  expect(await stepAfter(app, 0)).toBe(1);
});

test("a new size gives an empty board, with nothing of the old run", async ({ app }) => {
  await app.open("#/n/8?step=100");
  await app.type("Board size", "5");
  await expect(app.page.getByRole("gridcell")).toHaveCount(25);
  expect(await app.queens()).toEqual([]);
  await app.slider("Speed").fill(NOTCH[1000]);
  for (const size of ["8", "16"]) {
    await app.type("Board size", size);
    await app.press("Play");
    await app.type("Board size", "4");
    await app.shows({ n: 4, step: 0, steps: 32, total: 2 });
    await app.press("Play");
    await app.shows({ step: 32, solutions: 2, total: 2 });
  }
});

test("Play, First step, Play makes one run, and a new speed applies at once", async ({ app }) => {
  await app.open("#/n/12");
  await app.slider("Speed").fill(NOTCH[10]);
  for (let i = 0; i < 3; i++) await app.press("Play", "First step");
  const began = Date.now();
  await app.press("Play");
  await expect.poll(() => app.fact("step")).toBeGreaterThan(10);
  expect(await app.fact("step")).toBeLessThanOrEqual(1 + (Date.now() - began) / 100);
  await app.slider("Speed").fill(NOTCH[1000]);
  await expect.poll(() => app.fact("step")).toBeGreaterThan(1000);
  await expect(app.button("Pause")).toBeVisible();
});

test("Next at the end stays there, and Play goes on from a seek", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/n/8");
  await app.press("Last step", ...Array(5).fill("Next step"), "Previous step");
  await app.shows({ step: 4111 });
  await app.slider("Timeline").fill("2000");
  await app.shows({ step: 2000 });
  await app.stopClock();
  await app.press("Play");
  expect(await stepAfter(app, 2000)).toBe(2001);
});

test("playback lingers at a solution", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/n/4");
  await app.shows({ total: 2 });
  await app.slider("Speed").fill("7");
  await app.stopClock();
  await app.press("Play");
  // At this speed the whole search would take a third of a second.
  await page.clock.runFor(1000);
  await app.shows({ step: 12 });
  expect(await app.queens()).toEqual(codes([1, 3, 0, 2]));
  await page.clock.runFor(3000);
  await app.shows({ step: 32 });
});

test("keys drive the transport, except where the focus needs them", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/n/8");
  await app.shows({ total: 92 });
  await app.stopClock();
  for (const [key, step] of [["ArrowRight", 1], ["PageDown", 2], ["PageUp", 1], ["ArrowLeft", 0], ["Shift+ArrowRight", 218], ["End", 4112], ["Shift+ArrowLeft", 3894], ["Home", 0]]) {
    await page.keyboard.press(key);
    await app.shows({ step });
  }
  await page.keyboard.press("Space");
  expect(await stepAfter(app, 0)).toBe(1);
  await page.keyboard.press("Space");
  await expect(app.button("Play")).toBeVisible();
  await app.press("First step");
  await app.button("Next step").press("Space");
  await app.field("Step").press("ArrowRight");
  await app.field("Step").press("Space");
  await expect(app.field("Step")).toHaveValue(/ /);
  await app.shows({ step: 1 });
  await expect(app.button("Play")).toBeVisible();
  await app.button("Play").press("?");
  await expect(page.getByRole("dialog")).toContainText("PageDown");
});

test("a held arrow keeps stepping, writes few links and adds no history", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/n/8");
  await app.shows({ total: 92 });
  await app.stopClock();
  const entries = await page.evaluate(() => {
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...link) => (window.writes++, write(...link));
    return history.length;
  });
  for (let i = 0; i < 100; i++) {
    await page.keyboard.down("ArrowRight");
    await page.clock.runFor(30);
  }
  await page.clock.resume();
  await expect(page).toHaveURL(/#\/n\/8\?step=100$/);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(10);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a minute without frames is no leap and no freeze", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/n/12");
  await app.slider("Speed").fill(NOTCH[20]);
  await app.press("Play");
  const before = await app.fact("step");
  await page.clock.fastForward(60_000);
  expect(await app.fact("step")).toBeLessThan(before + 300);
  await expect.poll(() => app.fact("step")).toBeGreaterThan(before + 20);
});

test("at a brisk pace a step makes no element, on a board of any size", async ({ app, page }) => {
  for (const n of [8, 30, 100]) {
    await app.reopen(`#/n/${n}?step=1&panels=none`);
    await app.shows({ n, step: 1 });
    await app.slider("Speed").fill("5");
    await app.press("Play");
    await expect.poll(() => app.fact("step")).toBeGreaterThan(3);
    const made = await page.locator(".board").evaluateHandle((board) => {
      const made = [];
      new MutationObserver((changes) => made.push(...changes.flatMap((change) => [...change.addedNodes].map((node) => node.nodeName)))).observe(board, { childList: true, subtree: true });
      return made;
    });
    await expect.poll(() => app.fact("step")).toBeGreaterThan((await app.fact("step")) + 10);
    expect(await made.jsonValue(), `N=${n}`).toEqual([]);
    await app.press("Pause");
  }
});
