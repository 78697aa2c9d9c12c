// Retakes the pictures in docs/images from dist/. Run: CHROMIUM=$(command -v chromium) node tests/support/pictures.js
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serve } from "./server.js";

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];

/** `ready` selects the last thing to appear on that screen. */
async function take(name, hash, ready, act) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(site.url + hash);
  await page.locator("main[data-n]").waitFor();
  await act?.(page, (name) => page.getByRole("button", { name, exact: true }).click());
  await page.locator(ready).first().waitFor({ state: "attached" });
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  await page.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
}

await take("watch", "#/n/8?try=850", "main[data-total] .nearby .path");
await take("tree", "#/n/4?step=20&panels=tree,trace", "main[data-total] .diagram");
await take("predict", "#/n/8?step=3", "main[data-total]", async (page, press) => {
  await press("Predict");
  await page.locator('[data-code="303"]').click();
});
await take("hill-climbing", "#/n/8?algo=hill-climbing", "[data-score]", (_, press) => press("Textbook example"));
await take("compare", "#/compare/8?work=1000", ".racer [data-queen]");
await take("solve", "#/solve/8?queens=b4,d5&given=b4,d5", "[data-count]", (page) => page.getByLabel("Show how many").check());
await take("solutions", "#/solutions/8", "main[data-unique] .tiles button");
await take("debug", "#/debug/6", ".cm-line[aria-current]", async (page, press) => {
  await page.getByLabel("Examples").selectOption("undo");
  await press("Run");
  await press("Hint: where to change it");
});

const page = await browser.newPage();
await page.goto(`${site.url}#/n/6`);
await page.getByRole("slider", { name: "Speed" }).fill("3");
await page.getByRole("button", { name: "Share" }).click();
await page.getByRole("combobox", { name: "Export" }).selectOption("steps");
await page.getByRole("textbox", { name: "To step" }).fill("56");
const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save GIF" }).click()]);
await download.saveAs("docs/images/search.gif");
await browser.close();
site.close();
