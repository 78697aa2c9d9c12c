import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const BASELINE = "target/wasm32-unknown-unknown/release/nqueens_baseline.wasm";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");
export const time = (ms) => (ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);

/** Takes the measures in turn, so that a change in the machine's load meets them all. Gives the results of each. */
export async function inTurn(times, ...measures) {
  const results = measures.map(() => []);
  for (let round = 0; round < times; round++) for (const [i, measure] of measures.entries()) results[i].push(await measure());
  return results;
}

/** Runs in the page, before the app. */
function instruments() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const module = await instantiate(...source);
    window.memory = module.instance.exports.memory;
    return module;
  };
  window.facts = () => document.querySelector("main")?.dataset ?? {};
  window.control = (name) => document.querySelector(`[aria-label="${name}"]`);
  window.until = (holds) =>
    new Promise((done) => {
      const check = () => holds() && (observer.disconnect(), done());
      const observer = new MutationObserver(check);
      observer.observe(document, { attributes: true, childList: true, characterData: true, subtree: true });
      check();
    });
  window.enter = (name, value) => {
    const input = window.control(name);
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    if (input.type === "text") input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  };
}

export class Bench {
  constructor(browser, url) {
    Object.assign(this, { browser, url });
  }

  /** Gives `use` a fresh page of the app, once `<main>` carries the fact `ready`. */
  async withPage(hash, use, { ready = "total", settings } = {}) {
    const context = await this.browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    const page = await context.newPage();
    await page.addInitScript(instruments);
    if (settings) await page.addInitScript((text) => localStorage.setItem("nqueens.settings", text), settings);
    await page.goto(this.url + hash);
    await page.evaluate((fact) => window.until(() => window.facts()[fact]), ready);
    await page.waitForTimeout(500);
    try {
      return await use(page);
    } finally {
      await context.close();
    }
  }

  /** Milliseconds for the recursive bitmask count, as scalar wasm, once the browser has optimised it. */
  async scalarCount(n, expected) {
    const { ms, count } = await this.withPage("", (page) =>
      page.evaluate(async ([bytes, n]) => {
        const module = await WebAssembly.compile(new Uint8Array(bytes));
        const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });
        const { exports } = await WebAssembly.instantiate(module, imports);
        const count = exports[Object.keys(exports).find((name) => /^count(_|$)/.test(name))];
        for (let i = 0; i < 3; i++) await new Promise((warm) => setTimeout(warm, 100, count(12)));
        const began = performance.now();
        return { count: count(n), ms: performance.now() - began };
      }, [[...readFileSync(BASELINE)], n]),
    );
    assert.equal(count, expected);
    return ms;
  }

  /** Bytes of wasm memory in each worker of the page. */
  workerMemory(page) {
    return Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")));
  }

  report(measure, figures, result, target, met) {
    console.log(`| ${measure} | ${figures} | ${result} | ${target} | ${met === undefined ? "" : met ? "met" : "MISSED"} |`);
  }

  ratio(measure, slowMs, fastMs, target) {
    const ratio = slowMs / fastMs;
    this.report(measure, `${time(fastMs)} against ${time(slowMs)}`, `${figure(ratio)}x`, `${figure(target)}x`, ratio >= target);
  }
}
