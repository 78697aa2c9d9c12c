import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { App, expect, test } from "../support/app.js";
import { colourOf, folderOf, installed, laterRelease, lookForUpdate } from "../support/releases.js";
import { serve } from "../support/server.js";

const FIRST_BOARD_BYTES = 1_500_000;
const OFFLINE_BYTES = 1_500_000;
const gzipped = (files) => [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join("dist", file))).length, 0);
const NEXT_COLOUR = colourOf(2);

test("after one visit every view works with the server gone, and no other host is asked", async ({ page, context }) => {
  const site = await serve();
  const [app, asked] = [new App(page, site.url), []];
  context.on("request", (request) => asked.push(request.url()));
  await app.open();
  await installed(page);
  site.close();
  for (const [hash, facts] of [["#/n/10?lang=ko", { total: 724 }], ["#/solve/8?queens=b4,d5", { completions: 2 }], ["#/solutions/9", { unique: 46 }], ["#/compare/6", { n: 6 }]]) {
    await page.goto("about:blank");
    await app.open(hash);
    await app.shows(facts);
  }
  expect([app.errors, asked.filter((url) => new URL(url).origin !== new URL(site.url).origin)]).toEqual([[], []]);
});

test("a new release is offered only once it is whole, and never mixes with the old", async ({ page, context }, info) => {
  const [site, next] = [await serve(), laterRelease(info.outputPath("next"), 2)];
  const app = new App(page, site.url);
  await app.open();
  await installed(page);
  const other = new App(await context.newPage(), site.url);
  await other.open();

  const late = join(next, folderOf(next), "nqueens-worker_bg.wasm");
  renameSync(late, `${late}.away`);
  site.root = next;
  await lookForUpdate(page);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing === null)).toBe(true);
  await page.reload();
  await app.tab("Solve");
  await app.shows({ completions: 92 });
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveCSS("color", NEXT_COLOUR);
  await expect(app.button("Reload")).toBeHidden();

  renameSync(`${late}.away`, late);
  await lookForUpdate(page);
  await app.press("Reload");
  await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("color", NEXT_COLOUR);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  expect(fetched.filter((url) => url.includes(folderOf("dist")))).toEqual([]);
  await other.tab("Solutions");
  await other.shows({ unique: 12 });
  expect([...app.errors, ...other.errors]).toEqual([]);
  site.close();
});

test("the page can be installed, and its policy blocks inline scripts", async ({ app, page, context }) => {
  app.forgive(/Content Security Policy/);
  await app.open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran ?? false;
  });
  expect(ran).toBe(false);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  for (const view of ["n", "compare", "solve", "solutions"]) {
    test(`what loads before the first board of #/${view} is within its budget, gzipped`, async ({ app, page }) => {
      const files = new Set();
      // The board must appear while the workers are still held back.
      await page.context().route(/worker/, () => {});
      page.on("response", (response) => files.add(response.url().slice(app.url.length).split("#")[0] || "index.html"));
      await app.open(`#/${view}/8?lang=ko`);
      await page.waitForTimeout(300);
      const bytes = gzipped(files);
      console.log(`#/${view}: ${bytes} bytes`);
      expect([...files].some((file) => file.includes(".wasm"))).toBe(true);
      expect(bytes).toBeLessThanOrEqual(FIRST_BOARD_BYTES);
    });
  }
});

test("all that is kept for use offline is within its budget, gzipped", async ({ app, page }) => {
  await app.open();
  await installed(page);
  const urls = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
  });
  const files = urls.map((url) => url.slice(app.url.length) || "index.html");
  console.log(`offline: ${gzipped(files)} bytes`);
  expect(files.filter((file) => file.includes(".wasm"))).toHaveLength(2);
  expect(gzipped(files)).toBeLessThanOrEqual(OFFLINE_BYTES);
});

test("the archive runs wherever it is unpacked, and says how to serve it from a file", async ({ page }, info) => {
  mkdirSync(info.outputPath("a/b"), { recursive: true });
  execFileSync("tar", ["-xzf", "n-queens-site.tar.gz", "-C", info.outputPath("a/b")]);
  const site = await serve(info.outputPath());
  const app = new App(page, `${site.url}a/b/index.html`);
  await app.open("#/n/9");
  await app.shows({ total: 352 });
  expect(app.errors).toEqual([]);
  site.close();
  await page.goto(pathToFileURL(info.outputPath("a/b/index.html")).href);
  await expect(app.alert).toContainText("python3 -m http.server", { useInnerText: true });
});
