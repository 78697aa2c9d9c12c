import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { App, expect } from "../support/app.js";
import { colourOf, folderOf, installed, laterRelease, lookForUpdate, test } from "../support/releases.js";
import { sendPlainly } from "../support/server.js";

const FIRST_VISIT_BYTES = 1_500_000;
const NEXT_COLOUR = colourOf(2);

test("after one visit every view works with the server gone, and no other host is asked", async ({ app, page, context, host }) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await app.open();
  await installed(page);
  host.close();
  for (const [hash, facts] of [["#/n/10?lang=ko", { total: 724 }], ["#/solve/8?queens=b4,d5", { completions: 2 }], ["#/solutions/9", { unique: 46 }], ["#/compare/6", { n: 6 }]]) {
    await page.goto("about:blank");
    await app.open(hash);
    await app.shows(facts);
  }
  expect([app.errors, asked.filter((url) => new URL(url).origin !== new URL(host.url).origin)]).toEqual([[], []]);
});

test("a new release is offered only once it is whole, and never mixes with the old", async ({ app, page, context, host }, info) => {
  const next = laterRelease(info.outputPath("next"), 2);
  await app.open();
  await installed(page);
  const other = new App(await context.newPage(), host.url);
  await other.open();

  const late = join(next, folderOf(next), "nqueens-worker_bg.wasm");
  renameSync(late, `${late}.away`);
  host.root = next;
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
});

test("the page can be installed, and its policy blocks inline scripts", async ({ app, page, context }) => {
  await app.open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran ?? false;
  });
  expect(ran).toBe(false);
});

test("a whole first visit is within its budget, gzipped", async ({ app, page, host }) => {
  const sizes = new Map();
  host.send = (file, response) => {
    sizes.set(file.path || "index.html", gzipSync(file.body).length);
    sendPlainly(file, response);
  };
  await app.open();
  await installed(page);
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size);
  console.log(`A first visit takes ${bytes} bytes, gzipped.`);
  expect([...sizes.keys()].filter((file) => file.endsWith(".wasm"))).toHaveLength(2);
  expect(bytes).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
});

test("a board shows before the workers' program has arrived", async ({ app, page, host }) => {
  host.send = (file, response) => file.path.includes("worker") || sendPlainly(file, response);
  for (const view of ["n", "compare", "solve"]) {
    await app.open(`#/${view}/8`);
    await expect(page.getByRole("grid").first()).toBeVisible();
  }
});

test("the archive runs wherever it is unpacked, and says how to serve it from a file", async ({ app, page, host }, info) => {
  mkdirSync(info.outputPath("a/b"), { recursive: true });
  execFileSync("tar", ["-xzf", "n-queens-site.tar.gz", "-C", info.outputPath("a/b")]);
  host.root = info.outputPath();
  app.url += "a/b/index.html";
  await app.open("#/n/9");
  await app.shows({ total: 352 });
  expect(app.errors).toEqual([]);
  await page.goto(pathToFileURL(info.outputPath("a/b/index.html")).href);
  await expect(app.alert).toContainText("python3 -m http.server", { useInnerText: true });
});
