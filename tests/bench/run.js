// Runs the named groups, or all but the long ones that end in a size, and prints a table. A wrong answer throws; a missed target is only reported.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";
import { Bench } from "./bench.js";
import * as compare from "./compare.js";
import * as solutions from "./solutions.js";
import * as solve from "./solve.js";
import * as watch from "./watch.js";

const groups = { ...watch, ...solve, ...compare, ...solutions };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups).filter((name) => !/\d$/.test(name));
const unknown = names.find((name) => !groups[name]);
if (unknown) {
  console.error(`bench: there is no group called '${unknown}'. Choose from: ${Object.keys(groups).join(" ")}`);
  process.exit(1);
}

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
console.log(`Chromium ${browser.version()}\n\n| Measure | Figures | Result | Target | |\n|---|---|---|---|---|`);
try {
  for (const name of names) await groups[name](new Bench(browser, site.url));
} finally {
  await browser.close();
  site.close();
}
