// Keeps one whole release for use offline. scripts/stamp fills in the first two lines.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// One host may serve the site under several paths, and they share its caches.
const PREFIX = `nqueens ${SCOPE} `;
const CACHE = PREFIX + RELEASE;
// Every host serves the page by this name. Not every host serves it as its folder.
const PAGE = "index.html";

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** The tabs and frames that show the site. */
async function openPages() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter((page) => isPage(page.url));
}

/** @param {string} url */
function isPage(url) {
  return [SCOPE, SCOPE + PAGE].includes(url.split(/[?#]/)[0]);
}

/**
 * Fetches those of the files that the cache lacks, and keeps them only if all arrive.
 * @param {string[]} files
 */
async function keep(files) {
  /** @param {string} file */
  async function download(file) {
    const response = await fetch(file, { cache: file.includes(RELEASE) ? "default" : "reload" });
    const body = await response.blob();
    if (!response.ok) throw new Error(`the status of ${file} is ${response.status}`);
    if (file === PAGE && !(await body.text()).includes(RELEASE)) throw new Error("the site has changed");
    // A copy forgets any redirect on the way. A browser refuses a page that remembers one.
    return { file, copy: new Response(body, { headers: { "content-type": body.type } }) };
  }
  const kept = await Promise.all(files.map((file) => caches.match(file, { cacheName: CACHE })));
  const arrived = await Promise.all(files.filter((_, i) => !kept[i]).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(arrived.map(({ file, copy }) => cache.put(file, copy)));
}

async function install() {
  await keep([PAGE, ...FILES]);
  // The first release kept its page with the redirect, and then cannot open to offer this one.
  if ((await caches.match("./"))?.redirected) await worker.skipWaiting();
}

/**
 * A page has started, or has seen this worker arrive.
 * @param {ExtendableMessageEvent["source"]} page
 * @param {string} running The page's release.
 */
async function greet(page, running) {
  if (running !== RELEASE) return page?.postMessage("new release");
  await worker.skipWaiting();
  if (await isSiteGone()) {
    await retire();
    return page?.postMessage("gone");
  }
  await dropUnusedReleases();
  // Another app on this origin may have cleared the caches.
  await keep([PAGE, ...FILES]);
}

/** Another tab may run any older release, so those go only when one page is open, and it runs this. */
async function dropUnusedReleases() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const isAlone = (await openPages()).length === 1;
  if (isAlone && !worker.registration.installing && !worker.registration.waiting) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

/** Whether the host says that it serves something else here now. A host that is down or out of reach does not. */
async function isSiteGone() {
  const response = await fetch(worker.location.href, { cache: "no-store", redirect: "error" }).catch(() => null);
  // Every release's script has the prefix of its caches in it.
  if (response?.ok) return !(await response.text()).includes("`nqueens ${");
  return response?.status === 404 || response?.status === 410;
}

/** Makes way for another project at this address. */
async function retire() {
  await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
}

/** @param {Request} request */
async function answer(request) {
  // An older release's files are in its own cache, for the tabs that still run it.
  const isOfARelease = request.url.startsWith(`${SCOPE}release-`);
  const kept = await caches.match(isPage(request.url) ? PAGE : request.url, isOfARelease ? {} : { cacheName: CACHE });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const { data, source } = event;
  if (data === "switch") event.waitUntil(worker.skipWaiting());
  // Debug's files are large, so each is kept only once the page has needed it.
  else if (Array.isArray(data)) event.waitUntil(keep(data.filter((url) => url.startsWith(`${SCOPE}${RELEASE}/`))));
  else event.waitUntil(greet(source, data.running));
});
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
