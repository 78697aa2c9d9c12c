import { expect, test } from "../support/app.js";
import { growthCsv } from "../support/controls.js";
import { assertSolution } from "../support/model.js";

const COMPLETE = ["scan", "arrays", "bitmask", "forward", "mrv"];
const boards = (page) => page.getByRole("grid").evaluateAll((grids) => grids.map(({ dataset }) => [dataset.algo, +dataset.step, +dataset.solutions]));

test("each strategy has its panel, sentences, listing and timeline in Watch", async ({ app, page }) => {
  await app.open("#/n/8");
  for (const [algo, panel, words] of [
    ["scan", "last test read", "is safe"],
    ["bitmask", "The masks", "lowest free bit"],
    ["forward", "each empty row", "struck"],
    ["mrv", "6 left", "fewer squares"],
    ["min-conflicts", "Conflicts over time", "least attacked"],
  ]) {
    await page.getByRole("combobox", { name: "Strategy" }).selectOption(algo);
    await app.press("First step", "Next step", "Next step", "Previous step");
    await expect(page.locator(".card").first()).toContainText(panel);
    await expect(app.sentence).toContainText(words);
    await expect(page.locator(".listing [aria-current]")).toHaveCount(1);
    await expect(page).toHaveURL(new RegExp(`algo=${algo}&step=1$`));
    await app.press("Next solution");
    await app.shows({ solutions: 1 });
    assertSolution(await app.queens(), 8);
  }
  await app.open("#/n/8?algo=forward");
  await app.shows({ steps: 3448, total: 92 });
});

test("every strategy finds Nauck's completions, and ends on two and three", async ({ app }) => {
  for (const algo of [...COMPLETE, "min-conflicts"]) {
    const complete = COMPLETE.includes(algo);
    await app.open(`#/n/8?queens=b4,d5&algo=${algo}`);
    await app.shows({ total: complete ? 2 : 1 });
    for (const n of [2, 3]) {
      await app.open(`#/n/${n}?algo=${algo}`);
      await app.press("Last step");
      await expect(app.sentence).toContainText(complete ? "no solution exists" : "proves nothing");
    }
  }
});

test("boards race by equal checks, both ways, and a link opens the same moment", async ({ app, page }) => {
  await app.open("#/compare/8?algo=scan,arrays,bitmask,mrv&work=500");
  await expect(page.locator(".racer dd").nth(2)).toHaveText("500");
  const linked = await boards(page);
  expect(linked[0][1] < linked[1][1] && linked[1][1] < linked[2][1]).toBe(true);
  await app.press("Next step", "Previous step");
  expect(await boards(page)).toEqual(linked);
  await app.press("Last step");
  await expect.poll(async () => (await boards(page)).slice(0, 3)).toEqual(["scan", "arrays", "bitmask"].map((algo) => [algo, 218, 1]));
  await expect(page.locator(".racer").nth(1)).toContainText("113");
  await app.slider("Timeline").fill("500");
  await expect.poll(() => boards(page)).toEqual(linked);
  await page.getByLabel("Goal").selectOption("all");
  await app.slider("Speed").fill("19");
  await app.press("Play");
  await expect.poll(async () => (await boards(page)).map((board) => board[2])).toEqual([92, 92, 92, 92]);
});

test("boards are added and removed, and a far end can be cancelled", async ({ app, page }) => {
  await app.open("#/compare/40?algo=mrv,nonsense");
  await expect(app.alert).toContainText("nonsense");
  await app.unfold();
  await app.press("Add a board", "Remove board 1", "Last step", "Cancel");
  expect(await boards(page)).toEqual([["arrays", 0, 0], ["mrv", 0, 0], ["min-conflicts", 0, 0]]);
});

test("the chart is measured live, and a run that is cut off is no result", async ({ app, page }) => {
  await app.open("#/compare/8?algo=arrays,mrv");
  await app.press("Last step");
  await expect(page.locator(".racer .status")).toContainText(["Done", "Done"]);
  const checks = await page.locator(".racer dd").nth(2).innerText();
  await app.press("Growth", "Table");
  await expect(page.getByRole("row")).toHaveCount(34, { timeout: 60_000 });
  await expect(page.getByRole("row", { name: /^30 / }).getByRole("cell").first()).toHaveText("cut off");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const csv = await growthCsv(app);
  expect(csv).toContain(`\n8,arrays,1,${checks.replace(",", "")},`);
  expect(csv).toContain("\n30,arrays,1,,,,5000000\n");
});

test("a million queens are found, verified, saved and drawn down to squares", async ({ app, page }) => {
  await app.open("#/compare/8");
  await app.press("A million queens", "Find a solution");
  await expect(page.getByText("1,000,000 queens found and verified")).toHaveCount(2);
  const columns = String(await app.save("Save as text")).trim().split("\n").map(Number);
  for (const slope of [0, 1, -1]) expect(new Set(columns.map((col, row) => col + slope * row)).size).toBe(1e6);
  for (let i = 0; i < 9; i++) await app.button("Zoom in").first().click();
  await expect(page.locator(".large-board use").first()).toBeVisible();
  await app.type("Queens", "1000001");
  await expect(app.alert).toContainText("from 1 to 1,000,000");
  await app.type("Queens", "3");
  await expect(app.alert).toContainText("No solution exists");
});

test("the boards that reach the goal are ranked by their work, and one that gives up is not", async ({ app, page }) => {
  const places = page.locator(".racer .place");
  await app.open("#/compare/8?algo=scan,arrays,mrv,arrays&work=1500");
  await expect(places).toHaveText(["", "2nd", "1st", "2nd"]);
  await app.press("Last step");
  await expect(places).toHaveText(["4th", "2nd", "1st", "2nd"]);
  await app.open("#/compare/3?algo=hill-climbing,arrays");
  await app.press("Last step");
  await expect(page.locator(".racer .status").first()).toContainText("Gave up");
  await expect(places).toHaveText(["", "1st"]);
});
