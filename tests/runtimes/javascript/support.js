// Runs programs in the sandbox and under plain Node.js, and reads what they did.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { openSandbox } from "../../support/sandbox.js";

export const DETAILS = ["Untraced", "Board", "Calls", "Lines"];
const LIMITS = { work: 5_000_000, seconds: 60, events: 2_000_000, output: 4_000_000 };
const SCRIPT = {
  detail: "Untraced",
  board: "board",
  input: [],
  calls: [],
  replaced: [],
  size: 4,
  has_judges_names: false,
  seed: 1,
};

const sandbox = openSandbox();
const folder = mkdtempSync(join(tmpdir(), "programs-"));
let files = 0;
after(async () => {
  await sandbox.close();
  rmSync(folder, { recursive: true });
});

export const call = (name, values, more) => ({
  Function: { class: null, constructor: null, name, arguments: values, ...more },
});

async function ask(source, run, limits) {
  const text = await sandbox.ask({ runtime: "javascript", source, run, limits: { ...LIMITS, ...limits } });
  const records = text.split("\n").slice(0, -1);
  const tagged = (tag) => records.filter((record) => record.startsWith(`${tag} `)).map((record) => record.slice(2));
  const prints = tagged("o").map((fields) => [parseInt(fields), JSON.parse(fields.slice(fields.indexOf(" ")))]);
  return {
    records,
    tagged,
    prints,
    output: prints.map(([, text]) => text).join(""),
    answers: tagged("a").map((answer) => JSON.parse(answer)),
    ending: JSON.parse(tagged("z")[0] ?? '"Crashed"'),
  };
}

export const run = (source, settings, limits) => ask(source, { ...SCRIPT, ...settings }, limits);

export async function outline(source) {
  const { tagged, ending } = await ask(source, null);
  return tagged("u").length > 0 ? JSON.parse(tagged("u")[0]) : ending;
}

/** Each value that a variable took. */
export function valuesOf({ tagged }, name) {
  const texts = tagged("v")
    .filter((fields) => fields.startsWith(`${name} `))
    .map((fields) => fields.slice(name.length + 1));
  return texts.filter(Boolean).map((text) => JSON.parse(text));
}

export function runInNode(source, input = []) {
  const isModule = /^(\s*import |\s*export |await )/m.test(source);
  const file = join(folder, `${files++}.${isModule ? "mjs" : "cjs"}`);
  writeFileSync(file, source);
  writeFileSync(`${file}.in`, input.map((line) => `${line}\n`).join(""));
  // Programs open /dev/stdin, which has to be a file or a pipe. Node.js would give its child a socket.
  const command = ["-c", 'exec "$@" <"$0"', `${file}.in`, process.execPath, file, ...input];
  return new Promise((resolve) => {
    execFile("sh", command, { env: {}, maxBuffer: 2 ** 26 }, (failure, output, errors) => {
      const hasRaised = /^Node\.js v/m.test(errors);
      resolve({ output, errors, ending: hasRaised ? "Raised" : failure ? "Exited" : "Finished" });
    });
  });
}

/** Asserts that a program does the same at every detail, and gives the untraced run. */
export async function runAtEveryDetail(source, settings) {
  const untraced = await run(source, settings);
  if (untraced.ending.Limit) return untraced;
  const essence = ({ prints, answers, ending }) => ({ prints, answers, ending });
  for (const detail of DETAILS.slice(1)) {
    const traced = await run(source, { ...settings, detail });
    assert.deepEqual(essence(traced), essence(untraced), `${detail} differs from Untraced:\n${source}`);
  }
  return untraced;
}

/** Asserts that a program prints and ends as it does under plain Node.js, at every detail. */
export async function assertLikeNode(source, input = []) {
  const [expected, actual] = await Promise.all([runInNode(source, input), runAtEveryDetail(source, { input })]);
  const { Raised } = actual.ending;
  assert.equal(actual.output, expected.output);
  assert.equal(Raised ? "Raised" : actual.ending, expected.ending, JSON.stringify(actual.ending) + expected.errors);
  return actual;
}
