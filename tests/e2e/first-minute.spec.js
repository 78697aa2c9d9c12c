// A first visit, the Introduction, and the marks that explain themselves.
import { expect, test } from "../support/app.js";
import { expectPanels, expectQueens } from "../support/controls.js";

test("a first visit names backtracking, and the panels arrive as the search needs them", async ({ app, page }) => {
  await app.open();
  await expect(app.sentence).toContainText("backtracking");
  await expect(page.locator(".ghost")).toHaveCount(8);
  await expectPanels(app, []);
  for (const [step, panels] of [[5, []], [6, ["Tree"]], [218, ["Memory", "Tree"]], [3, ["Memory", "Tree"]], [400, ["Memory", "Code", "Tree"]]]) {
    await app.type("Step", `${step}`);
    await app.shows({ step });
    await expectPanels(app, panels);
  }
  await page.goto("about:blank");
  await app.open();
  await expectPanels(app, ["Memory", "Code", "Tree"]);
});

test("a link with a position, or a choice of panels, skips the welcome", async ({ app, page }) => {
  await app.open("#/n/8?step=1");
  await expectPanels(app, ["Memory", "Code", "Tree"]);
  await page.goto("about:blank");
  await app.open();
  await app.press("Code");
  await page.goto("about:blank");
  await app.open();
  await expectPanels(app, ["Code"]);
  await expect(page.locator(".welcome")).toHaveCount(0);
});

test("the student gets stuck and takes a queen back before it is named, and ends in Predict", async ({ app, page }) => {
  await app.open();
  await app.press("Introduction");
  await expect(app.button("Back")).toBeHidden();
  for (const [code, words] of [[202, "one row at a time"], [0, "attacks along her row"], [101, "That square is attacked"], [102, "Stuck"]]) {
    await app.cell(code).click();
    await expect(app.sentence).toContainText(words);
    await expect(app.sentence).not.toContainText("acktrack");
  }
  await expect(page).toHaveURL(/placed=a4,c3/);
  await page.reload();
  await app.press("Take her back");
  await expect(app.sentence).toContainText("that is backtracking");
  await expectQueens(app, [0]);
  const panels = [];
  for (let turn = 0; turn < 17; turn++) {
    await app.press("Continue");
    await expect(page.locator(".speech")).toContainText(`${turn + 3} of 19`);
    panels.push(await page.locator(".card h2").allInnerTexts());
  }
  expect(panels.filter((open) => open.length > 0)).toEqual([["Search tree"], ["What the search remembers"], ["What the search remembers"], ["Code"]]);
  await app.press("Predict");
  await app.cell(0).click();
  await expect(app.sentence).toContainText("Right");
});

test("a student who solves it at once is sent to the corner, and Leave returns", async ({ app }) => {
  await app.open("#/n/9?step=30");
  await app.press("Introduction");
  await app.shows({ n: 4 });
  for (const code of [1, 103, 200, 302]) await app.cell(code).click();
  await app.press("Try the corner");
  await expectQueens(app, [0]);
  await app.press("Leave");
  await app.shows({ n: 9, step: 30 });
});

test("on a phone the Introduction ends with the whole board in view, and Back leaves it", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open("#/n/9?step=30");
  await app.press("Introduction");
  await app.shows({ n: 4 });
  await page.goBack();
  await app.shows({ n: 9, step: 30 });
  await app.open("#/n/4?mode=intro&page=19");
  await app.press("Predict");
  await app.shows({ n: 6 });
  await expect(app.sentence).toContainText("Where does");
  await app.drawn();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});

test("Play and a clicker each turn one page", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/n/4?mode=intro&page=3");
  await app.shows({ step: 1 });
  await app.press("Play");
  await page.clock.runFor(3000);
  await expect(app.sentence).toContainText("in her column");
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(app.sentence).toContainText("along a diagonal");
});

test("pointing at a mark explains it, by mouse and by finger", async ({ app, page, browser }) => {
  for (const [link, code, words] of [
    ["step=2", 102, "blue ring marks the latest queen"],
    ["step=2", 200, "is attacked"],
    ["step=2", 204, "is safe"],
    ["step=6", 403, "dashed ring"],
    ["try=2", 0, "orange ring"],
    ["solution=1", 0, "Gold marks a solution"],
    ["queens=b4&blocked=a1", 401, "fixed queen"],
    ["queens=b4&blocked=a1", 700, "forbidden"],
    ["algo=hill-climbing&start=a8", 1, "gives h ="],
  ]) {
    await app.open(`#/n/8?${link}`);
    await app.cell(707).hover();
    await app.cell(code).hover();
    await expect(page.locator(".pointer-note")).toContainText(words);
  }
  const phone = await browser.newPage({ hasTouch: true, viewport: { width: 375, height: 667 } });
  await phone.goto(`${app.url}#/solutions/8?pane=heat`);
  await phone.locator("[data-code='0'][data-count]").tap();
  await expect(phone.locator(".shelf .note").first()).toContainText("4 ");
  await phone.close();
});

test("on every page of the Introduction, the board follows the timeline", async ({ app }) => {
  for (const page of [1, 2, 3, 9]) {
    await app.open(`#/n/4?mode=intro&page=${page}`);
    await app.shows({ total: 2 });
    await app.slider("Timeline").fill("2");
    await expect.poll(() => app.queens()).toEqual([0, 102]);
  }
});
