// Awkward hosts, slow lines and bad luck.
import { mkdirSync, writeFileSync } from "node:fs";
import { App, expect, test as base } from "../support/app.js";
import { RELEASED, colourOf, folderOf, installed, laterRelease, lookForUpdate } from "../support/releases.js";
import { sendPlainly, serve } from "../support/server.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  app: ({ page, host }, use) => use(new App(page, host.url)),
});

/** A host that treats one path in its own way. */
const except = (path, treat) => (file, response) => (file.path === path ? treat(response, file) : sendPlainly(file, response));
const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();
const cacheNames = (page) => page.evaluate(() => caches.keys());
const keptFiles = (page) => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);

/** A new service worker asks the host whether its script is still there. A test that changes the host waits for that. */
async function waitUntilRequestsStop(host) {
  let askedAt = Date.now();
  host.send = (file, response) => {
    askedAt = Date.now();
    sendPlainly(file, response);
  };
  await expect.poll(() => Date.now() - askedAt).toBeGreaterThan(1000);
}

async function expectToWorkOffline(app, host) {
  host.close();
  await app.page.goto("about:blank");
  await app.open("#/n/11");
  await app.shows({ total: 2680 });
}

for (const [name, send, page] of [
  ["redirects its folder to index.html", except("", redirectTo("index.html")), ""],
  ["redirects index.html to its folder", except("index.html", redirectTo("./")), ""],
  ["has no directory index", except("", (response) => response.writeHead(403).end()), "index.html"],
  ["gives modules the wrong type", (file, response) => sendPlainly({ ...file, type: file.type.replace("wasm", "octet-stream") }, response), ""],
]) {
  test(`on a host that ${name}, the site opens again, and offline`, async ({ app, host }) => {
    host.send = send;
    app.url += page;
    await app.open();
    await installed(app.page);
    await app.page.reload();
    await app.shows({ total: 92 });
    await expectToWorkOffline(app, host);
  });
}

test("a browser that the first release has locked out with a redirect recovers", async ({ app, page, host }) => {
  host.root = RELEASED;
  host.send = except("", redirectTo("index.html"));
  await app.open();
  await installed(page);
  await expect(page.reload()).rejects.toThrow("ERR_FAILED");
  host.root = "dist";
  await expect(async () => {
    await page.goto(host.url);
    await expect(page.getByRole("link", { name: "Debug" })).toBeVisible({ timeout: 2000 });
  }).toPass({ intervals: [3000], timeout: 60_000 });
  await expectToWorkOffline(app, host);
});

for (const [name, root] of [["this release", "dist"], ["the first release", RELEASED]]) {
  test(`after another app has cleared the caches of ${name}, one visit restores use offline`, async ({ app, page, host }) => {
    host.root = root;
    await app.open();
    await installed(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    host.root = "dist";
    await page.reload();
    await lookForUpdate(page);
    await expect.poll(() => keptFiles(page)).toBeGreaterThan(10);
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBe(null);
    await expect(app.button("Reload")).toBeHidden();
    await expectToWorkOffline(app, host);
  });
}

for (const answersEveryPath of [false, true]) {
  test(`another project at the same address takes over${answersEveryPath ? ", even if it answers every path" : ""}`, async ({ app, page, host }, info) => {
    await app.open("#/n/8");
    await installed(page);
    await waitUntilRequestsStop(host);
    host.root = info.outputPath("other");
    mkdirSync(host.root, { recursive: true });
    for (const file of answersEveryPath ? ["index.html", "service-worker.js"] : ["index.html"]) writeFileSync(`${host.root}/${file}`, "<h1>Another project</h1>");
    await page.reload();
    await expect(page.getByRole("heading", { name: "Another project" })).toBeVisible();
    expect(await cacheNames(page)).toEqual([]);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  });
}

test("a host that is down does not take the site away", async ({ app, page, host }) => {
  await app.open();
  await installed(page);
  let refused = 0;
  host.send = (_, response) => response.writeHead(503).end(() => refused++);
  await page.reload();
  await expect.poll(() => refused).toBeGreaterThan(0);
  await app.shows({ total: 92 });
  await expectToWorkOffline(app, host);
});

test("a tab keeps its release through two more, and the old ones go once no tab can need them", async ({ app, page, context, host }, info) => {
  await app.open();
  await installed(page);
  const oldTab = new App(await context.newPage(), host.url);
  await oldTab.open("#/n/100");
  for (const number of [2, 3]) {
    host.root = laterRelease(info.outputPath(`release${number}`), number);
    await lookForUpdate(page);
    await app.press("Reload");
    await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("color", colourOf(number));
  }
  await oldTab.open("#/solutions/9?lang=ko");
  await oldTab.shows({ unique: 46 });
  await expect(oldTab.page.locator("html")).toHaveAttribute("lang", "ko");
  expect(oldTab.errors).toEqual([]);
  await oldTab.page.close();
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/release-3$/)]);
});

test("a worker that is slow to arrive is waited for, and the download for use offline waits for it", async ({ app, page, host }) => {
  const asked = [];
  let sendWorker;
  host.send = (file, response) => {
    asked.push(file.path);
    if (file.path.endsWith("nqueens-worker_bg.wasm") && !sendWorker) sendWorker = () => sendPlainly(file, response);
    else sendPlainly(file, response);
  };
  await page.clock.install();
  await app.open("#/n/12");
  await expect.poll(() => sendWorker).toBeDefined();
  await page.clock.runFor(120_000);
  expect(asked).not.toContain("service-worker.js");
  sendWorker();
  await app.shows({ total: 14200 });
  await expect(app.alert).toHaveCount(0);
  await installed(page);
});

for (const file of ["style.css", "nqueens.js", "nqueens_bg.wasm.zst", "locales/en.txt"]) {
  test(`if the connection drops inside ${file}, the page says so, and Reload recovers`, async ({ app, page, host }) => {
    host.send = except(`${folderOf("dist")}/${file}`, (response, { body, type }) => {
      response.writeHead(200, { "content-type": type, "content-length": body.length });
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    });
    await page.goto(host.url);
    await expect(app.alert).toHaveText(/^[^.]*could not be loaded[^]*Reload$/, { useInnerText: true });
    await expect(page.getByText("Loading N-Queens")).toBeHidden();
    host.send = sendPlainly;
    await app.press("Reload");
    await app.shows({ total: 92 });
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a language that cannot be fetched is reported, and the page stays as it was", async ({ app, page, host }) => {
    host.send = except(`${folderOf("dist")}/locales/ko.txt`, (response) => response.destroy());
    await app.open("#/n/8?step=5");
    await app.open("#/n/8?step=5&lang=ko");
    await expect(app.alert).toContainText("language could not be fetched");
    await app.press("Next step");
    await app.shows({ step: 6 });
    await app.open("#/n/8?lang=zh");
    await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
    await expect(app.alert).toHaveCount(0);
  });
});
