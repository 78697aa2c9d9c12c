// Loads the app, and shows one of the messages in index.html if it cannot run.
(function () {
  "use strict";
  const files = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));

  /** @param {string} state */
  function fail(state) {
    cover.dataset.state = state;
    cover.setAttribute("role", "alert");
    cover.hidden = false;
    document.getElementById("app")?.remove();
  }

  function hasWasmSimd() {
    // A module with one function that takes a v128.
    const module = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
    return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(module));
  }

  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  addEventListener("nqueens-panic", () => fail("crashed"));

  if (location.protocol === "file:") {
    fail("file");
  } else if (!hasWasmSimd() || !CSS.supports("width", "1cqmin")) {
    fail("unsupported");
  } else {
    import(new URL(files.js ?? "", location.href).href)
      .then((app) => app.default({ module_or_path: files.wasm }))
      .then(() => (cover.hidden = cover.dataset.state === "loading"))
      .catch(() => cover.dataset.state === "loading" && fail("failed"));
  }
})();
