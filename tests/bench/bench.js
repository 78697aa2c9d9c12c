import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const BASELINE = "target/wasm32-unknown-unknown/release/nqueens_baseline.wasm";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");
export const time = (ms) => (ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);

/**
 * Measures the baseline, if there is one, and then each subject, once in every round. A change in the machine's load then
 * affects them all alike. Returns the baseline's results, and a list of results for each subject.
 */
export async function inTurn(rounds, subjects, measure, baseline) {
  const baselines = [];
  const runs = subjects.map(() => []);
  const order = [...subjects.keys()];
  for (let round = 0; round < rounds; round++) {
    if (baseline) baselines.push(await baseline(round));
    for (const i of order) runs[i].push(await measure(subjects[i], round));
    // The order alternates, so that going first favours no subject.
    order.reverse();
  }
  return { baselines, runs };
}

/** Measures each subject once, one after another. */
export async function once(subjects, measure) {
  const { runs } = await inTurn(1, subjects, measure);
  return runs.flat();
}

export const medianOf = (runs, part) => median(runs.map((run) => run[part]));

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

/** One build of the app, and the site that serves it. */
export class Build {
  constructor(browser, { url, root }) {
    Object.assign(this, { browser, url, root });
  }

  /** A fresh page of the app, once `<main>` carries the fact `ready`. */
  async open(hash, { ready = "total", settings, viewport = { width: 1280, height: 720 } } = {}) {
    const page = await this.browser.newPage({ viewport, serviceWorkers: "block" });
    await page.addInitScript(instruments);
    if (settings) await page.addInitScript((text) => localStorage.setItem("nqueens.settings", text), settings);
    await page.goto(this.url + hash);
    await page.evaluate((fact) => window.until(() => window.facts()[fact]), ready);
    // The browser goes on compiling after the page has started, which would slow the first measurement.
    await page.waitForTimeout(500);
    return page;
  }

  async withPage(hash, use, options) {
    const page = await this.open(hash, options);
    try {
      return await use(page);
    } finally {
      await page.close();
    }
  }
}

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** The builds to measure, and their table: the current one, and then the one that --beside names. */
export class Bench {
  constructor(builds) {
    this.builds = builds;
    this.current = builds[0];
  }

  /** Gives `use` a fresh page of each build. */
  async withPages(hash, use, options) {
    const pages = await once(this.builds, (build) => build.open(hash, options));
    try {
      return await use(pages);
    } finally {
      await Promise.all(pages.map((page) => page.close()));
    }
  }

  /** Milliseconds for the recursive bitmask count, as scalar wasm, once the browser has optimised it. */
  async scalarCount(n, expected) {
    const { ms, count } = await this.current.withPage("", (page) =>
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

  printHeader() {
    const beside = this.builds.length > 1 ? ["Other build's result", "Other build's figures"] : [];
    const names = ["Measure", "Figures", "Result", ...beside, "Target", ""];
    printRow(names);
    console.log(`|${"---|".repeat(names.length)}`);
  }

  /** `outcomes` has the `figures`, `result` and `met` of each build. Only the current build is held to the target, if there is one. */
  report(measure, target, outcomes) {
    const [{ figures, result, met }, ...others] = outcomes;
    const beside = others.flatMap((other) => [other.result, other.figures]);
    const verdict = met ? "met" : "MISSED";
    printRow([measure, figures, result, ...beside, target, met === undefined ? "" : verdict]);
  }

  /** `times` has the `slow` and `fast` milliseconds of each build. `target` is the least ratio, or null. */
  ratio(measure, target, times) {
    const outcome = ({ slow, fast }) => ({
      figures: `${time(fast)} against ${time(slow)}`,
      result: `${figure(slow / fast)}x`,
      met: target ? slow / fast >= target : undefined,
    });
    this.report(measure, target ? `${figure(target)}x` : "", times.map(outcome));
  }
}
