// A browser that has the first release installed moves to this build. scripts/build-released makes that release.
import { App, expect, test as base } from "../support/app.js";
import { checkbox, expectPanels, expectQueens, menu, racers, stored } from "../support/controls.js";
import { RELEASED, folderOf, installed, lookForUpdate } from "../support/releases.js";
import { serve } from "../support/server.js";

const COUNT_KEY = "nqueens.count.18";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve(RELEASED);
    await use(host);
    host.close();
  },
});

async function foldersInUse(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return [...new Set(urls.flatMap((url) => url.match(/release-\d+/) ?? []))];
}

async function install(app) {
  await app.open();
  await installed(app.page);
}

async function chooseSettings(app) {
  await app.press("Tree", "Figures");
  await menu(app, "Programming language").selectOption("Rust");
  await app.press("Settings");
  await checkbox(app, "Mark attacked squares").uncheck();
  await menu(app, "Square names").selectOption("chess");
  await menu(app, "Theme").selectOption("dark");
  await app.press("Close");
}

async function expectSettings(app) {
  await app.open("#/n/8?step=1");
  await expect(app.cell(101)).toHaveAccessibleName("b7: empty");
  await expect(app.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectPanels(app, ["Memory", "Code", "Figures"]);
  await expect(app.page.getByRole("group", { name: "Listing" })).toContainText("fn solve");
}

/** Gives the words that say how far the count has come. */
async function pauseACount(app) {
  await app.open("#/solutions/18?workers=1");
  await app.press("Count");
  await expect(app.main).toContainText(/[1-9][\d,]* so far, at/);
  await app.press("Pause");
  await expect(app.button("Resume")).toBeVisible();
  return app.page.getByText(/^[\d,]+ so far\.$/).innerText();
}

async function leaveViews(app) {
  await app.open("#/n/8");
  await app.type("Step", "218");
  await app.shows({ step: 218 });
  await app.tab("Compare");
  await app.type("Checks", "500");
  await expect(app.slider("Timeline")).toHaveValue("500");
  await app.tab("Solve");
  await app.press("Nauck, 1850");
  await app.shows({ completions: 2 });
  await app.tab("Solutions");
}

async function expectViews(app) {
  await app.tab("Watch");
  await app.shows({ n: 8, step: 218 });
  await app.tab("Compare");
  await expect.poll(async () => (await racers(app)).map((board) => board.step)).toEqual([23, 72, 122]);
  await app.tab("Solve");
  await expectQueens(app, [303, 401]);
}

async function upgrade(app, host) {
  host.root = "dist";
  await lookForUpdate(app.page);
  await expect(app.page.getByText("A new version of N-Queens is ready.")).toBeVisible();
  await Promise.all([app.page.waitForEvent("load"), app.press("Reload")]);
}

test("the release upgrades to this build with its data whole, which then works offline", async ({ page, host }) => {
  const app = new App(page, host.url);
  await install(app);
  await chooseSettings(app);
  const soFar = await pauseACount(app);
  await leaveViews(app);
  const count = await stored(app, COUNT_KEY);
  expect(count).toContain("paused=1");
  expect(await foldersInUse(page)).toEqual([folderOf(RELEASED)]);

  await upgrade(app, host);
  await app.shows({ n: 8, unique: 12 });
  expect(await foldersInUse(page)).toEqual([folderOf("dist")]);

  host.close();
  await page.reload();
  await expectViews(app);
  await expectSettings(app);
  await app.open("#/solutions/18");
  await expect(app.main).toContainText(soFar);
  expect(await stored(app, COUNT_KEY)).toBe(count);
  await app.press("Resume");
  await app.shows({ total: 666090624, unique: 83263591 }, 100_000);
  await app.open("#/n/8?lang=ko");
  await expect(app.button("재생")).toBeVisible();

  expect(await foldersInUse(page)).toEqual([folderOf("dist")]);
  expect(app.errors).toEqual([]);
});
