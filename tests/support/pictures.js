// Retakes the pictures in docs/images from dist/. Run: CHROMIUM=$(command -v chromium) node tests/support/pictures.js
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serve } from "./server.js";

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];

async function take(name, hash, act) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(site.url + hash);
  await page.waitForTimeout(1000);
  await act?.(page, (name) => page.getByRole("button", { name, exact: true }).click());
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

await take("watch", "#/n/8?try=850");
await take("tree", "#/n/4?step=20&panels=tree,trace");
await take("whole-tree", "#/n/8?step=900", (_, press) => press("Whole tree"));
await take("predict", "#/n/8?step=3", async (page, press) => {
  await press("Predict");
  await page.locator('[data-code="303"]').click();
});
await take("hill-climbing", "#/n/8?algo=hill-climbing", (_, press) => press("Textbook example"));
await take("compare", "#/compare/8?work=1000");
await take("solve", "#/solve/8?queens=b4,d5&given=b4,d5", (page) => page.getByLabel("Show how many").check());
await take("solutions", "#/solutions/8");
await take("debug", "#/debug/6", async (page, press) => {
  await page.getByLabel("Examples").selectOption("undo");
  await press("Run");
  await press("Go to the first wrong step");
});

const page = await browser.newPage();
await page.goto(`${site.url}#/n/6`);
await page.getByRole("slider", { name: "Speed" }).fill("3");
await page.getByRole("button", { name: "Share" }).click();
await page.getByRole("textbox", { name: "To step" }).fill("56");
const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save GIF" }).click()]);
await download.saveAs("docs/images/search.gif");
await browser.close();
site.close();
