// Loads the module and the language that the link asks for, and swaps them when it asks for others.
// Each view is a module of its own, so that the first board waits for only one.
(function () {
  "use strict";
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const base = new URL(".", script.src).href;
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  const VIEWS = ["watch", "compare", "solve", "solutions"];

  /** @type {Map<string, string>} */
  const memory = new Map();
  /** @type {Map<string, View>} */
  const views = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  const loads = new Map();
  /** @type {View | undefined} */
  let current;
  let requests = 0;

  /** @param {string} state */
  function fail(state) {
    cover.dataset.state = state;
    cover.setAttribute("role", "alert");
    cover.hidden = false;
    document.getElementById("app")?.remove();
  }

  function isSupported() {
    // A module with one function type that takes a v128.
    const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
    return typeof WebAssembly === "object" && WebAssembly.validate(simd) && CSS.supports("width", "1cqmin");
  }

  function settings() {
    try {
      return memory.get("nqueens.settings") ?? localStorage.getItem("nqueens.settings") ?? "";
    } catch {
      return "";
    }
  }

  /** The link's language, or else the chosen one, or else the browser's. The cover has a part in each. */
  function chooseLanguage() {
    const parts = [...cover.querySelectorAll("div")];
    const wanted = [/[?&]lang=([^&]*)/.exec(location.hash)?.[1], /^language=(.*)/m.exec(settings())?.[1], ...navigator.languages];
    const language = wanted.map((tag) => tag?.toLowerCase().split("-")[0]).find((code) => parts.some((part) => part.lang === code)) ?? "en";
    for (const part of parts) part.hidden = part.lang !== language;
    return language;
  }

  /** @param {string} file */
  async function download(file) {
    const reply = await fetch(base + file);
    if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
    return reply;
  }

  /** @type {<T>(key: string, load: () => Promise<T>) => Promise<T>} */
  function once(key, load) {
    if (!loads.has(key)) loads.set(key, load());
    return /** @type {Promise<any>} */ (loads.get(key));
  }

  /** @param {string} name */
  async function loadView(name) {
    const [module, wasm] = await Promise.all([import(`${base}nqueens-${name}.js`), download(`nqueens-${name}_bg.wasm`)]);
    await module.default({ module_or_path: wasm });
  }

  /** @param {string} name */
  async function enter(name) {
    const [request, language] = [++requests, chooseLanguage()];
    try {
      const [strings] = await Promise.all([
        once(language, async () => (await download(`locales/${language}.txt`)).text()),
        once(name, () => loadView(name)),
      ]);
      if (request !== requests || !["loading", "running"].includes(cover.dataset.state ?? "")) return;
      const wasOnTab = document.activeElement?.closest("nav");
      current?.stop();
      current = views.get(name);
      current?.start(strings);
      Object.assign(cover, { hidden: true }).dataset.state = "running";
      if (wasOnTab) /** @type {HTMLElement | null} */ (document.querySelector("nav [aria-current]"))?.focus();
    } catch {
      if (cover.dataset.state !== "crashed") fail("failed");
    }
  }

  /** Keeps the site for use offline, and tells the page when a new release has arrived whole. */
  async function keepOffline() {
    if (!("offline" in script.dataset)) return;
    const workers = navigator.serviceWorker;
    const registration = await workers.register("service-worker.js");
    function check() {
      if (!registration.waiting || !registration.active) return;
      workers.addEventListener("controllerchange", () => nqueens.updating && location.reload());
      nqueens.update = () => {
        nqueens.updating = true;
        // If another tab has already switched, there is nothing left to wait for.
        if (registration.waiting) registration.waiting.postMessage("switch");
        else location.reload();
      };
      dispatchEvent(new Event("nqueens-update"));
    }
    const watch = () => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
  }

  /** @type {Boot} */
  const nqueens = { base, memory, enter, offer: (name, start, stop) => void views.set(name, { start, stop }) };
  Object.assign(window, { nqueens });
  cover.addEventListener("click", (event) => event.target instanceof HTMLButtonElement && location.reload());
  addEventListener("nqueens-panic", () => fail("crashed"));
  chooseLanguage();

  if (location.protocol === "file:") {
    fail("file");
  } else if (!isSupported()) {
    fail("unsupported");
  } else {
    const path = /^#\/?(\w*)/.exec(location.hash)?.[1];
    // Without a service worker, as in a frame that is denied storage, the page still works online.
    enter(VIEWS.find((name) => name === path) ?? "watch").then(keepOffline).catch(() => {});
  }
})();
