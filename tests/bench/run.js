// Runs the named groups, and prints a table. By default it runs all but the long counts, whose names end in a size.
// A wrong answer throws, and a missed target is only reported. With --beside=FOLDER it also measures the site in that folder.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";
import { Bench, Build } from "./bench.js";
import * as compare from "./compare.js";
import * as debug from "./debug.js";
import * as slow from "./slow.js";
import * as solutions from "./solutions.js";
import * as solve from "./solve.js";
import * as watch from "./watch.js";

const groups = { ...watch, ...solve, ...compare, ...solutions, ...debug, ...slow };
const options = process.argv.slice(2);
const other = options.find((option) => option.startsWith("--beside="))?.slice("--beside=".length);
const roots = other ? ["dist", other] : ["dist"];
const asked = options.filter((option) => !option.startsWith("--beside="));
const names = asked.length > 0 ? asked : Object.keys(groups).filter((name) => !/\d$/.test(name));
const unknown = names.find((name) => !groups[name]);
if (unknown) {
  console.error(`bench: there is no group called '${unknown}'. Choose from: ${Object.keys(groups).join(" ")}`);
  process.exit(1);
}

const sites = await Promise.all(roots.map((root) => serve(root)));
const browser = await chromium.launch(launchOptions);
const bench = new Bench(sites.map((site) => new Build(browser, site)));
console.log(`Chromium ${browser.version()}\n`);
bench.printHeader();
try {
  for (const name of names) await groups[name](bench);
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
