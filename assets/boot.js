// Loads the page's module, and says so in words if that fails. Until then the cover shows a header and an empty board.
// Trunk puts this script and the styles inside index.html, so they are there whichever other file fails to arrive.
(function () {
  "use strict";
  /** The name of this release's folder. In a build for development, the folder has no checksum in its name, and this is absent. */
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  const base = new URL(`${release ?? "release"}/`, location.href).href;
  /** A host that takes longer than this to answer counts as out of reach. */
  const HOST_MILLISECONDS = 5000;
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  /** @param {string} selector */
  const partsOfCover = (selector) => /** @type {HTMLElement[]} */ ([...cover.querySelectorAll(selector)]);

  /** @param {string} state */
  function fail(state) {
    cover.dataset.state = state;
    cover.setAttribute("role", "alert");
    cover.hidden = false;
    for (const part of partsOfCover("[data-for]")) part.hidden = !part.dataset.for?.includes(state);
    document.getElementById("app")?.remove();
  }

  function isSupported() {
    // A module with one function type that takes a v128.
    const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
    return typeof WebAssembly === "object" && WebAssembly.validate(simd) && CSS.supports("width", "1cqmin");
  }

  /** @param {string} name */
  function setting(name) {
    try {
      return new RegExp(`^${name}=(.*)`, "m").exec(localStorage.getItem("nqueens.settings") ?? "")?.[1];
    } catch {
      return undefined;
    }
  }

  /** Gives the cover the language and the theme that the page will have, and returns that language. */
  function dressCover() {
    const parts = partsOfCover("[lang]");
    const wanted = [/[?&]lang=([^&]*)/.exec(location.hash)?.[1], setting("language"), ...navigator.languages];
    const codes = wanted.map((tag) => tag?.toLowerCase().split("-")[0]);
    const language = codes.find((code) => parts.some((part) => part.lang === code)) ?? "en";
    for (const part of parts) part.hidden = part.lang !== language;
    document.documentElement.dataset.theme = setting("theme") ?? "";
    cover.classList.toggle("bare", /[?&]embed=1/.test(location.hash));
    return language;
  }

  /** The signal of the last request for each file. @type {Map<string, AbortSignal | undefined>} */
  const lastSignals = new Map();

  /** @type {Boot["fetchFile"]} */
  function fetchFile(url, signal) {
    // Aborting a request may leave the service worker's own request running, and the browser's cache would make the
    // next request for that file wait for it. "reload" avoids the wait.
    const cache = lastSignals.get(url)?.aborted ? "reload" : "default";
    lastSignals.set(url, signal);
    return fetch(url, { signal, cache });
  }

  /**
   * @param {string} file
   * @param {AbortSignal} [signal]
   */
  async function download(file, signal) {
    const response = await fetchFile(base + file, signal);
    if (!response.ok) throw new Error(`the status of ${file} is ${response.status}`);
    return response;
  }

  /** @type {Map<string, Promise<unknown>>} */
  const downloads = new Map();

  /**
   * Starts a download the first time that it is asked for, and again only if it has failed.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} start
   */
  function once(name, start) {
    const result = /** @type {Promise<T> | undefined} */ (downloads.get(name)) ?? start();
    downloads.set(name, result);
    result.catch(() => downloads.delete(name));
    return result;
  }

  /** @type {Boot["downloadStrings"]} */
  function downloadStrings(language) {
    return once(language, async () => (await download(`locales/${language}.txt`)).text());
  }

  /**
   * @param {string} name
   * @param {string} loader
   * @param {AbortSignal} [signal]
   */
  async function downloadProgram(name, loader, signal) {
    const files = [`${name}_bg.wasm`, `${name}.js`, loader];
    const [wasm, ...scripts] = await Promise.all(files.map(async (file) => (await download(file, signal)).arrayBuffer()));
    return { module: await WebAssembly.compile(wasm), url: URL.createObjectURL(new Blob(scripts, { type: "text/javascript" })) };
  }

  /**
   * The page fetches and compiles a worker's program once, and hands it to each worker. Workers cannot fetch it
   * themselves, because in WebKit workers that start together bypass the service worker, and so fail offline.
   * @type {Boot["startWorker"]}
   */
  async function startWorker(name, loader, signal) {
    const { module, url } = await once(name, () => downloadProgram(name, loader, signal));
    const worker = new Worker(url);
    worker.postMessage({ module });
    return worker;
  }

  async function load() {
    const [glue, wasm, strings] = await Promise.all([
      import(`${base}nqueens.js`),
      download("nqueens_bg.wasm"),
      downloadStrings(nqueens.firstLanguage),
    ]);
    nqueens.firstStrings = strings;
    await glue.default({ module_or_path: wasm });
    cover.hidden = true;
    cover.dataset.state = "running";
  }

  /** @type {Boot["checkForDeploy"]} */
  async function checkForDeploy() {
    if (!release) return false;
    // The service worker's script names its release, and unlike the page it never comes from the offline copy.
    const script = await fetch("service-worker.js", { cache: "no-store", signal: AbortSignal.timeout(HOST_MILLISECONDS) })
      .then((response) => response.text())
      .catch(() => "");
    const onHost = /"(release-\d+)"/.exec(script)?.[1];
    const isReplaced = onHost !== undefined && onHost !== release;
    if (isReplaced) dispatchEvent(new Event("nqueens-release"));
    return isReplaced;
  }

  /**
   * Waits until the host's release has been kept for use offline, or has failed to arrive.
   * @param {ServiceWorkerRegistration} registration
   */
  async function fetchLatestRelease(registration) {
    await registration.update().catch(() => {});
    const { installing } = registration;
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  }

  /** Keeps the site for use offline, and tells the page when a new release has arrived whole. */
  async function keepOffline() {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("service-worker.js");
    nqueens.switchRelease = async () => {
      // A plain reload would open the offline copy of this release again.
      if (!registration.waiting) await fetchLatestRelease(registration);
      // If another tab has already switched, there is nothing left to wait for.
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("switch");
    };
    workers.onmessage = ({ data, source }) => {
      if (data === "gone") location.reload();
      else if (source === registration.waiting) dispatchEvent(new Event("nqueens-release"));
    };
    const announce = () => (registration.waiting ?? registration.active)?.postMessage({ running: release });
    const watch = () => registration.installing?.addEventListener("statechange", announce);
    registration.addEventListener("updatefound", watch);
    watch();
    announce();
  }

  async function start() {
    try {
      await load();
    } catch {
      if (cover.dataset.state !== "crashed") fail("failed");
      return;
    }
    // The page has just asked for the workers' program. On a slow line other downloads would delay it, so they wait.
    await Promise.allSettled(downloads.values());
    await Promise.allSettled(partsOfCover("[lang]").map((part) => downloadStrings(part.lang)));
    // Without a service worker, as in a frame that is denied storage, the page still works online.
    if (release) await keepOffline().catch(() => {});
  }

  /** @type {Boot} */
  const nqueens = {
    base,
    firstLanguage: dressCover(),
    firstStrings: "",
    downloadStrings,
    startWorker,
    fetchFile,
    checkForDeploy,
    switchRelease: () => location.reload(),
    isWithoutDebug: document.querySelector("meta[name=without-debug]") !== null,
    loadDebugTools: () => import(`${base}debug/index.js`),
  };
  Object.assign(window, { nqueens });
  cover.addEventListener("click", (event) => {
    if (event.target instanceof HTMLButtonElement) location.reload();
  });
  addEventListener("nqueens-panic", () => {
    dressCover();
    fail("crashed");
  });

  if (location.protocol === "file:") fail("file");
  else if (!isSupported()) fail("unsupported");
  else start();
})();
