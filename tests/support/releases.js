// Releases of the site, and the service worker that keeps them.
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect, test as base } from "./app.js";
import { serve } from "./server.js";

/** A test with a service worker, and with a host of its own, which it may change or close. */
export const test = base.extend({
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  app: ({ page, host }, use) => use(new App(page, host.url)),
});

/** The folder of a build's files, which is named after their checksum. */
export const folderOf = (root) => readdirSync(root).find((name) => name.startsWith("release-"));

export const installed = (page) => expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

export const lookForUpdate = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

export const colourOf = (release) => `rgb(1, 2, ${release})`;

/** Writes a later release to `root`: this build under another name, with a title of its own colour. */
export function laterRelease(root, number) {
  const old = folderOf("dist");
  const folder = `release-${number}`;
  cpSync("dist", root, { recursive: true });
  renameSync(join(root, old), join(root, folder));
  const edit = (file, change) => writeFileSync(join(root, file), change(readFileSync(join(root, file), "utf8")));
  for (const file of ["index.html", "service-worker.js"]) edit(file, (text) => text.replaceAll(old, folder));
  edit("index.html", (page) => page.replace("</head>", `<style>h1 { color: ${colourOf(number)} !important; }</style></head>`));
  return root;
}
