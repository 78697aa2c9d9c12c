// Every view, pane and panel can be read and used, on every screen and in all three languages.
import { expect, test } from "../support/app.js";
import { VERDICT_MILLISECONDS, linkTo, run, source } from "../support/debug.js";
import { illegible } from "../support/legibility.js";

const ON_A_PHONE = { leastText: 11, leastTarget: 44 };
const WITH_A_MOUSE = { leastText: 11, leastTarget: 0 };
const SCREENS = {
  "an upright phone": { width: 360, height: 640, limits: ON_A_PHONE },
  "a phone on its side": { width: 667, height: 375, limits: ON_A_PHONE },
  "a laptop": { width: 1280, height: 720, limits: WITH_A_MOUSE },
  "a large screen": { width: 1920, height: 1080, limits: WITH_A_MOUSE },
  "a projector": { width: 1280, height: 720, limits: { leastText: 16, leastTarget: 0 }, isPresented: true },
  "a frame": { width: 800, height: 500, limits: WITH_A_MOUSE, isEmbedded: true },
};

const debug = (path, more = "") => linkTo(source(path), "javascript", 6) + more;
/** Each is a link, and the buttons to press there. */
const STATES = [
  ["#/n/8?"],
  ["#/n/8?try=700&panels=memory,code,tree"],
  ["#/n/30?step=400&panels=memory"],
  ["#/n/16?step=2000000000&panels=code"],
  ["#/n/17?step=30&panels=none"],
  ["#/n/30?step=4000&panels=tree"],
  ["#/n/5?step=20&panels=tree"],
  ["#/n/8?step=700&panels=trace,memory,code,tree,figures"],
  ["#/n/12?step=700&panels=figures"],
  ["#/n/12?algo=lcv&step=5&panels=memory"],
  ["#/n/8?algo=bitmask&step=5&panels=memory&watch=b4"],
  ["#/n/8?algo=genetic&step=3&panels=memory"],
  ["#/n/100?step=400&panels=none"],
  ["#/n/4?mode=intro&page=17"],
  ["#/n/8?step=40&mode=predict"],
  ["#/compare/8?algo=scan,arrays,lcv,annealing&work=1500"],
  ["#/compare/8?pane=growth&algo=mrv,min-conflicts"],
  ["#/compare/8?pane=trials&runs=30"],
  ["#/compare/8?pane=million&rows=1000"],
  ["#/solve/8?queens=b4,d5&uses=1"],
  ["#/solutions/8?"],
  ["#/solutions/8?pane=heat"],
  ["#/debug/6?stage=test&runtime=javascript"],
  [debug("programs/early_return.js"), "Run", "Hint: where to change it", "Hint: show the change"],
  [debug("listings/scan/solution.js", "&step=30&pane=tree"), "Run"],
  [debug("listings/bitmask/solution.js", "&pane=speed"), "Run"],
];
/** A worksheet is for paper, and ends a presentation. */
const WORKSHEET = ["#/n/5?mode=worksheet"];

async function settle(app) {
  await expect(app.main).toHaveAttribute("data-n");
  await app.drawn();
  await expect(app.page.getByRole("progressbar")).toHaveCount(0, { timeout: VERDICT_MILLISECONDS });
  await app.drawn();
}

/** The heart of a view that plays, which must need no scrolling. */
const HEART = "main:has(.speed):not(:has(.measuring)) :is(.stage [role=grid], .racer [role=grid], .sentence, .buttons .primary, .speed input, .transport > .counter input)";

/** Runs in the page. */
function offScreen(selector) {
  const isOut = (part) => part.getBoundingClientRect().top < -1 || part.getBoundingClientRect().bottom > innerHeight + 1;
  return [...document.querySelectorAll(selector)].filter(isOut).map((part) => `off screen: ${part.ariaLabel ?? part.className}`);
}

for (const [name, { width, height, limits, isPresented, isEmbedded }] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use({ viewport: { width, height }, hasTouch: limits.leastTarget > 0, contextOptions: { reducedMotion: "reduce" } });
    const embed = isEmbedded ? "&embed=1" : "";
    test.beforeEach(async ({ app, page }) => {
      // A window in full screen changes its size, so Present stays inside it.
      await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
      await app.open(`#/n/8?${embed}`);
      if (isPresented) await app.press("Present");
    });

    test("no text is too small, cut off or covered, and no control is too small", async ({ app, page }) => {
      test.slow();
      const faults = [];
      for (const [link, ...buttons] of isPresented ? STATES : [...STATES, WORKSHEET]) {
        await app.reopen(`${link}${embed}&lang=en`);
        await expect(page).not.toHaveURL(/code=/);
        if (link.startsWith("#/debug")) await app.field("Your program").waitFor();
        await app.press(...buttons);
        await page.mouse.move(0, 0);
        await settle(app);
        for (const [lang, tag] of [["en", "en"], ["ko", "ko"], ["zh", "zh-Hans"]]) {
          await page.evaluate((lang) => (location.hash = location.hash.replace(/lang=\w+/, `lang=${lang}`)), lang);
          await expect(page.locator("html")).toHaveAttribute("lang", tag);
          await settle(app);
          const found = [...(await page.evaluate(illegible, limits)), ...(await page.evaluate(offScreen, HEART))];
          faults.push(...found.map((fault) => `${link.replace(/code=[\w-]+/, "")} ${lang}: ${fault}`));
        }
      }
      expect(faults).toEqual([]);
    });

    test("the board neither moves nor shrinks while a search plays", async ({ app, page }) => {
      for (const link of ["#/n/6?", "#/n/6?algo=lcv&panels=memory,code,tree", "#/compare/6?", debug("listings/scan/solution.js")]) {
        await app.reopen(link + embed);
        await expect(page).not.toHaveURL(/code=/);
        if (link.startsWith("#/debug")) await app.press("Run");
        await settle(app);
        const boxes = await page.getByRole("grid").first().evaluateHandle((grid) => {
          const boxes = new Set();
          const look = () => grid.isConnected && (boxes.add(JSON.stringify(grid.getBoundingClientRect())), requestAnimationFrame(look));
          look();
          return boxes;
        });
        await app.slider("Speed").fill(link.startsWith("#/compare") ? "12" : "9");
        await app.press("Play");
        await expect.poll(() => app.slider("Timeline").evaluate((timeline) => timeline.value / timeline.max)).toBeGreaterThan(0.6);
        expect(await boxes.evaluate((boxes) => [...boxes]), link).toHaveLength(1);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a panel opens only when she asks, and closes again", async ({ app, page }) => {
    await app.open("#/n/8?step=400");
    await expect(page.locator(".card")).toHaveCount(0);
    await app.press("Code");
    await expect(page.locator(".listing [aria-current]")).toBeInViewport({ ratio: 1 });
    await app.press("Code");
    await expect(page.locator(".card")).toHaveCount(0);
  });

  test("a touch explains a square, covers no sentence, and sets no breakpoint", async ({ app, page }) => {
    await app.open("#/n/8?step=2");
    for (const code of [102, 707]) {
      await app.cell(code).tap();
      const [note, sentence, square] = await Promise.all([page.locator(".pointer-note"), app.sentence, app.cell(code)].map((part) => part.boundingBox()));
      expect(note.y + note.height).toBeLessThanOrEqual(sentence.y);
      expect(note.y > square.y + square.height || note.y + note.height < square.y).toBe(true);
    }
    await expect(page.locator(".breakpoint")).toHaveCount(0);
  });

  test("Debug says the cause once, and shows the line that it names", async ({ app, page }) => {
    await app.open(debug("programs/early_return.js"));
    await expect(page).not.toHaveURL(/code=/);
    await run(app, { diagnosis: "wrong" });
    const cause = page.getByText("leaves the loop before trying it").filter({ visible: true });
    await expect(cause).toHaveCount(1);
    await expect(page.locator(".quoted")).toHaveText(/^12 if .* return;$/);
    await expect(page.locator(".quoted")).toBeInViewport({ ratio: 1 });
    await app.press("Previous step");
    await expect(cause).toHaveCount(1);
    await app.press("Go to the first wrong step");
    await expect(app.sentence).toContainText("leaves the loop");
  });

  test("More leads to the other controls, and back", async ({ app, page }) => {
    await app.open("#/n/8?step=2");
    await app.press("More controls");
    await expect(page.getByRole("combobox", { name: "Strategy" })).toBeInViewport({ ratio: 1 });
    await app.press("More controls");
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  });
});

test("the tree keeps its root, or says how much it has folded away", async ({ app, page }) => {
  await app.open("#/n/8?solution=1");
  await expect(page.locator(".nearby .root")).toBeVisible();
  await expect(page.locator(".nearby .label")).toHaveCount(8);
  await app.open("#/n/30?step=4000");
  await expect(page.locator(".nearby")).toContainText("levels above");
  const folded = parseInt(await page.locator(".nearby .more", { hasText: "above" }).textContent());
  await expect(page.locator(".nearby .label").first()).toHaveText(`r${folded}`);
});

test("in Present the teacher changes the size, the strategy and the panels", async ({ app, page }) => {
  await app.open("#/n/8?step=40&panels=none");
  await app.press("Present", "Smaller board", "Code");
  await page.getByRole("combobox", { name: "Strategy" }).selectOption("bitmask");
  await app.shows({ n: 7 });
  await expect(page.locator(".presenting .listing")).toContainText("free");
});

test("the sentence keeps its size, and the counters their line", async ({ app, page }) => {
  const boxes = new Set();
  for (const link of ["#/n/8?try=14", "#/n/8?step=1", "#/n/16?step=2000000000"]) {
    await app.reopen(link);
    await expect(app.main).toHaveAttribute("data-steps");
    boxes.add(await page.locator(".sentence, .transport").evaluateAll((parts) => parts.map((part) => [part.offsetHeight, getComputedStyle(part).fontSize]).join()));
  }
  expect(boxes.size).toBe(1);
});

test("a large board's arrays have numbers, its debugger is in view, and Magnify goes to the search", async ({ app, page }) => {
  await app.open("#/n/100?step=60");
  await expect(page.locator(".entry.written").last()).toHaveText(/^\d+$/);
  await expect(app.button("Step out")).toBeInViewport({ ratio: 1 });
  await app.press("Magnify the board");
  await expect(page.locator("[role=gridcell].here")).toBeInViewport();
  await app.open("#/n/8?step=6");
  await page.getByLabel("Programming language").selectOption("Rust");
  await expect(page.locator(".listing [aria-current]")).toBeInViewport({ ratio: 0.9 });
});

test("on a phone, every number fits its entry of an array", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const n of [16, 50, 100]) {
    await app.open(`#/n/${n}?step=40&panels=memory`);
    await app.shows({ n, step: 40 });
    await app.drawn();
    const overflows = await page.locator(".strip .entry").evaluateAll((entries) => entries.map((entry) => entry.scrollWidth - entry.clientWidth));
    expect(Math.max(...overflows)).toBe(0);
  }
});

test("a gold dot of the whole tree is easy to hit, and the focus goes there and back", async ({ app, page }) => {
  await app.open("#/n/8?step=5");
  await app.shows({ total: 92 });
  for (const number of [0, 40, 91]) {
    await app.press("Whole tree");
    await expect(page.locator(".whole")).toBeFocused();
    await expect(page.locator(".whole .solutions")).toHaveAttribute("d", /^(M[^M]*){92}$/);
    const [x, y] = (await page.locator(".whole .solutions").getAttribute("d")).split("M")[number + 1].match(/\d+/g).map(Number);
    await page.locator(".whole").click({ position: { x: x + 2, y: y - 2 } });
    await expect(app.sentence).toContainText("Solution");
    await expect(app.button("Whole tree")).toBeFocused();
  }
});
