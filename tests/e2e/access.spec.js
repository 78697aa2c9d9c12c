import axe from "axe-core";
import { expect, test } from "../support/app.js";
import { linkTo, source } from "../support/debug.js";

/** Each is a link, and the buttons to press there. */
const STATES = [
  [""],
  ["#/n/4?mode=intro&placed=a4,c3"],
  ["#/n/4?mode=intro&page=15"],
  ["#/n/5?step=20&panels=trace,code,tree&break=place&watch=b4"],
  ["#/n/6?mode=worksheet&algo=mrv"],
  ["#/n/8?try=700", "Figures", "Trace"],
  ["#/n/8?step=9999", "Predict", "Backtrack"],
  ["#/n/6?step=40", "Tree", "Tree", "Boards", "Whole tree"],
  ["#/n/8?algo=min-conflicts&step=9", "Share"],
  ["#/n/8?algo=ac3&step=5&order=columns"],
  ["#/n/8?algo=lcv&step=2&queens=b4"],
  ["#/n/8?algo=hill-climbing", "Textbook example"],
  ["#/n/8?algo=genetic&step=3"],
  ["#/compare/8?pane=trials&runs=50"],
  ["#/n/17?algo=mrv&step=30", "Settings"],
  ["#/n/8?algo=bitmask&solution=1&embed=1"],
  ["#/compare/8?work=1500"],
  ["#/compare/7", "Growth"],
  ["#/compare/6", "A million queens", "Find a solution"],
  ["#/solve/8?queens=b4,c5&blocked=a1", "Load"],
  ["#/solve/8?queens=b4", "Share"],
  ["#/solutions/8", "Heat map"],
  ["#/solutions/9", "1"],
  ["#/solutions/17"],
  ["#/debug/6"],
  [linkTo(source("programs/early_return.js"), "javascript", 6), "Run", "Go to the first wrong step", "Hint: where to change it", "Hint: show the change"],
  ["#/debug/6?stage=test&runtime=javascript", "Run"],
  [linkTo(source("listings/scan/solution.js"), "javascript", 6), "Run", "Why slow?"],
  [linkTo(source("listings/arrays/solution.js"), "javascript", 6), "Run", "Tree"],
];

/** What `<main>` carries once a view's background work has ended. The other views show a progress bar until then. */
const READY = { n: "data-total", solve: "data-verdict", solutions: "data-unique" };

async function reach(app, hash, buttons) {
  await app.reopen(hash);
  await expect(app.page).not.toHaveURL(/code=/);
  await app.press(...buttons);
  if (hash.includes("trials")) await app.unfold();
  const [, view = "n", size = 8] = hash.split(/[/?]/);
  const isCounted = size <= 16 && !hash.includes("worksheet");
  await expect(app.main, hash).toHaveAttribute((isCounted && READY[view]) || "data-n");
  if (view === "debug") await app.field("Your program").waitFor();
  await expect(app.page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  await app.drawn();
}

// The themes differ only in their colours, so the dark one needs only those rules.
const AXE_OPTIONS = {
  light: { rules: { "target-size": { enabled: true } } },
  dark: { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } },
};

test("axe finds no violation in either theme, and no view scrolls sideways on a phone or at 200% zoom", async ({ app, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(axe.source);
  const [laptop, zoomed, phone] = [page.viewportSize(), { width: 640, height: 360 }, { width: 360, height: 740 }];
  const found = [];
  for (const [hash, ...buttons] of STATES) {
    await reach(app, hash, buttons);
    for (const [colorScheme, options] of Object.entries(AXE_OPTIONS)) {
      await page.emulateMedia({ colorScheme });
      const violations = await page.evaluate(async (options) => (await window.axe.run({ preload: false, iframes: false, resultTypes: ["violations"], ...options })).violations, options);
      found.push(...violations.map(({ id, nodes }) => `${hash} ${colorScheme} ${id}: ${nodes.slice(0, 3).map((node) => node.target)}`));
    }
    for (const viewport of [zoomed, phone]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), hash).toBe(viewport.width);
    }
    await page.setViewportSize(laptop);
    await page.keyboard.press("Escape");
  }
  expect(found).toEqual([]);
});

test("the board is one tab stop, and its squares are reached by arrows and say what is on them", async ({ app, page }) => {
  await app.open("#/n/8?step=2");
  await app.button("Settings").focus();
  for (const [key, name] of [["Tab", "row 0, column 0: queen"], ["ArrowDown", "row 1, column 0: empty"], ["Control+End", "row 7, column 7: attacked"]]) {
    await page.keyboard.press(key);
    await expect(page.locator(":focus-visible")).toHaveAccessibleName(name);
  }
  await page.keyboard.press("Tab");
  await expect(app.slider("Timeline")).toBeFocused();
  await app.shows({ step: 2 });
});

test("a manual step is announced, and playback is not", async ({ app, page }) => {
  await app.open("#/n/8?step=2");
  await expect(app.sentence).toHaveAttribute("aria-live", "polite");
  await app.press("Play");
  await expect(page.locator("[aria-live=polite]:not(:empty)")).toHaveCount(0);
});

test("the focus survives the controls that rebuild their view", async ({ app, page }) => {
  await app.open("#/n/8");
  await page.getByRole("link", { name: "Compare" }).press("Enter");
  await expect(page.locator("nav [aria-current]:focus")).toHaveText("Compare");
  await page.getByLabel("Strategy of board 2").press("ArrowDown");
  await expect(page.getByRole("grid").nth(1)).toHaveAttribute("data-algo", "bitmask");
  await expect(page.getByLabel("Strategy of board 2")).toBeFocused();
});

test("queens hold still with reduced motion, and stay visible with forced colours", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await app.open("#/n/8?step=1");
  const [animation, queen, square] = await app.cell(0).evaluate((cell) => {
    const piece = getComputedStyle(cell, "::after");
    return [piece.animationName, piece.backgroundColor, getComputedStyle(cell).backgroundColor];
  });
  expect([animation, queen, square]).toEqual(["none", "rgb(31, 36, 48)", "rgb(238, 240, 244)"]);
});
