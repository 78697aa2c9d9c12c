// Tries every view of dist/ and Debug's sandbox in Firefox or WebKit, online and offline. Usage: node tests/smoke.js firefox|webkit
import assert from "node:assert/strict";
import { linkTo, source } from "./support/debug.js";
import { CONFINED, PYTHON_CONFINED, cEscape, javaEscape, javascriptEscape, pythonEscape, witness } from "./support/escape.js";
import { LANGUAGES } from "./support/languages.js";
import { serve } from "./support/server.js";
import { eventually, withBrowser } from "./support/webdriver.js";

const browser = process.argv[2];
const site = await serve();
const server = await witness();
const fact = (name) => `document.querySelector("main").dataset.${name}`;
const count = (selector) => `document.querySelectorAll("${selector}").length`;

const VIEWS = [
  ["#/n/12", fact("total"), "14200"],
  ["#/n/100?step=30", count(".pixels [data-ink=queen][d]"), 1],
  ["#/n/60?algo=hill-climbing&step=5", fact("step"), "5"],
  ["#/solve/8?queens=b4,d5&lang=ko", `${fact("completions")} + document.documentElement.lang`, "2ko"],
  ["#/solutions/13", fact("unique"), "9233"],
  ["#/compare/8?algo=arrays,mrv&work=1452", `document.querySelector("[data-algo]").dataset.step`, "218"],
  ["#/compare/8?pane=trials&algo=hill-climbing&runs=500", `document.querySelector("[data-solved]").dataset.runs`, "500"],
];
const ESCAPES = [
  [javascriptEscape(server.url), "javascript", "undecided", `${CONFINED}\n`],
  [pythonEscape(server.url), "python", "error", `${PYTHON_CONFINED}\n`],
  [javascriptEscape(server.url), "typescript", "undecided", `${CONFINED}\n`],
  [javaEscape(server.url), "java", "undecided", ""],
  [cEscape(server.url), "c", "undecided", "started\n"],
];
/** TypeScript's count is returned and not printed, and Java shows the size that is typed. */
const OUTPUTS = { typescript: "", java: "4\n2\n", cpp: "2\n", c: "2\n" };
const PROGRAMS = [
  [source("programs/half_undone.py"), "python", "wrong", "0\n"],
  ["import numpy\nprint(numpy.arange(3))\n[][0]", "python", "error", "[0 1 2]\n"],
  ...LANGUAGES.map(({ program, runtime }) => [program, runtime, "right", OUTPUTS[runtime]]),
];

await withBrowser(browser, async (send) => {
  const shows = (script, expected) =>
    eventually(async () => assert.deepEqual([script, await send("execute/sync", { script: `return ${script}`, args: [] })], [script, expected]));
  const click = async (name) => send(`element/${Object.values(await send("element", { using: "css selector", value: `[aria-label="${name}"]` }))}/click`, {});
  const press = (name) => shows(`[...document.querySelectorAll("button")].some((button) => button.textContent === "${name}" && (button.click(), true))`, true);

  /** Loads a new page each time, because WebKit has failed offline when several workers start together. */
  async function open(hash) {
    await send("url", { url: "about:blank" });
    await send("url", { url: site.url + hash });
  }

  async function tryViews() {
    for (const [hash, script, expected] of VIEWS) {
      await open(hash);
      await shows(script, expected);
      await shows(count(".notices [role=alert]"), 0);
    }
  }

  async function tryPrograms(programs) {
    await open("");
    for (const [program, runtime, diagnosis, output] of programs) {
      await send("url", { url: site.url + linkTo(program, runtime, 4) });
      await shows(`location.hash.includes("code=")`, false);
      await press("Run");
      await shows(fact("diagnosis"), diagnosis);
      await click("Last step");
      await shows(`document.querySelector(".output").textContent`, output);
    }
  }

  await open("#/n/12");
  await shows(fact("total"), "14200");
  await click("Next solution");
  await shows(count("[data-queen]"), 12);
  await shows(`document.querySelector("[data-queen]").offsetHeight * 12 > 200`, true);
  await shows("Boolean(navigator.serviceWorker.controller)", true);
  await tryViews();
  // An attempt to escape has already run its language, so only the others are run before the site goes.
  await tryPrograms([...ESCAPES, ...PROGRAMS.filter(([, runtime]) => ["python", "cpp"].includes(runtime))]);
  assert.equal(server.connections, 0);

  site.close();
  await tryViews();
  await tryPrograms(PROGRAMS);
  console.log(`${browser}: all five views and every language work, online and offline, and Debug's sandbox holds`);
}).finally(() => {
  server.close();
  site.close();
});
