// The site on hosts that redirect, fail, stall or stop serving it.
import { App, expect } from "../support/app.js";
import { colourOf, folderOf, installed, laterRelease, lookForUpdate, test } from "../support/releases.js";
import { sendPlainly } from "../support/server.js";

/** A host that treats one path in its own way. */
const except = (path, treat) => (file, response) => (file.path === path ? treat(response, file) : sendPlainly(file, response));
const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();
const cacheNames = (page) => page.evaluate(() => caches.keys());
const keptFiles = (page) => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);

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

test("after another app has cleared the caches, one visit restores use offline", async ({ app, page, host }) => {
  await app.open();
  await installed(page);
  const all = await keptFiles(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => keptFiles(page)).toBe(all);
  await expect(app.button("Reload")).toBeHidden();
  await expectToWorkOffline(app, host);
});

const OTHER_PAGE = "<h1>Something else</h1>";
const answerWith = (status, headers) => (response) => response.writeHead(status, { "content-type": "text/html", ...headers }).end(OTHER_PAGE);

for (const status of [200, 403, 404, 410, 301, 302]) {
  test(`the offline copy leaves a host that answers ${status} in place of the site`, async ({ app, page, host }) => {
    const isRedirect = status >= 300 && status < 400;
    await app.open();
    await installed(page);
    await page.goto("about:blank");
    host.send = (_, response) => answerWith(status, isRedirect && { location: "/elsewhere" })(response);
    host.sendMissing = answerWith(200);
    // The offline copy opens first, and then reloads by itself.
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(page.getByRole("heading", { name: "Something else" })).toBeVisible();
    expect(await cacheNames(page)).toEqual([]);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  });
}

test("the offline copy stays through an outage, a captive portal and a request to come back later", async ({ app, page, context, host }) => {
  await app.open();
  await installed(page);
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  // A portal cannot complete an HTTPS connection in the host's name, so to the page it looks like a dropped connection.
  const drop = (response) => response.destroy();
  for (const answer of [drop, ...[500, 503, 511, 408, 429].map((status) => answerWith(status)), answerWith(403, { "retry-after": "60" })]) {
    host.send = (_, response) => answer(response);
    // Nothing happens when the copy stays, so the test asks the service worker for its decision.
    expect(await worker.evaluate("isSiteGone()")).toBe(false);
  }
  await page.reload();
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

for (const file of ["nqueens.js", "nqueens_bg.wasm", "locales/en.txt"]) {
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
