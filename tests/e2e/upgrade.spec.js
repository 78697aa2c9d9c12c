// One release replaces another in a browser that has it installed. released.spec.js opens data that past releases stored.
import { expect } from "../support/app.js";
import { chooseSetting, expectQueens, stored } from "../support/controls.js";
import { folderOf, installed, laterRelease, lookForUpdate, test } from "../support/releases.js";

async function foldersInUse(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return [...new Set(urls.flatMap((url) => url.match(/release-\d+/) ?? []))];
}

test("a new release takes over with the user's place and data whole, and then works offline", async ({ app, page, host }, info) => {
  await app.open("#/solve/8?queens=b4,d5");
  await installed(page);
  await chooseSetting(app, "Theme", "dark");
  await app.open("#/solutions/19?workers=1");
  await app.press("Count");
  await expect(app.main).toContainText(/[1-9][\d,]* so far, at/);
  await app.press("Pause");
  const soFar = await page.getByText(/^[\d,]+ so far\.$/).innerText();
  await app.open("#/n/8");
  await app.type("Step", "218");
  await app.shows({ step: 218 });
  const count = await stored(app, "nqueens.count.19");
  expect(count).toContain("paused=1");
  expect(await foldersInUse(page)).toEqual([folderOf("dist")]);

  host.root = laterRelease(info.outputPath("later"), 2);
  await lookForUpdate(page);
  await expect(page.getByText("A new version of N-Queens is ready.")).toBeVisible();
  await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
  await app.shows({ step: 218, total: 92 });
  expect(await foldersInUse(page)).toEqual(["release-2"]);

  host.close();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.tab("Solve");
  await expectQueens(app, [303, 401]);
  await app.open("#/solutions/19");
  await expect(app.main).toContainText(soFar);
  expect(await stored(app, "nqueens.count.19")).toBe(count);
  await app.open("#/n/8?lang=ko");
  await expect(app.button("재생")).toBeVisible();
  expect(await foldersInUse(page)).toEqual(["release-2"]);
  expect(app.errors).toEqual([]);
});
