// Runs Python programs in the sandbox, and reads their records.
import { after } from "node:test";
import { openSandbox } from "../../support/sandbox.js";

export const DETAILS = ["Untraced", "Board", "Calls", "Lines"];
const LIMITS = { work: 50_000_000, seconds: 60, events: 2_000_000, output: 4_000_000 };
const RUN = { detail: "Untraced", board: null, input: [], calls: [], replaced: [], size: 0, has_judges_names: false, seed: 1 };

const sandbox = openSandbox();
after(() => sandbox.close());

function read(text) {
  const records = text.split("\n").slice(0, -1);
  const tagged = (tag) => records.filter((record) => record.startsWith(`${tag} `)).map((record) => record.slice(2));
  const pieces = tagged("o").map((fields) => ({ line: parseInt(fields), text: JSON.parse(fields.slice(fields.indexOf(" "))) }));
  const json = (tag) => tagged(tag).map((fields) => JSON.parse(fields));
  return {
    records,
    tagged,
    pieces,
    output: pieces.map((piece) => piece.text).join(""),
    unjudged: json("O").join(""),
    answers: json("a"),
    outline: json("u")[0],
    work: json("w")[0],
    ending: json("z")[0],
    /** Each value that a variable took. */
    values: (name) => tagged(`v ${name}`).map((fields) => fields.slice(name.length + 1)).filter(Boolean).map((value) => JSON.parse(value)),
  };
}

export async function run(source, { limits, ...options } = {}) {
  return read(await sandbox.ask({ runtime: "python", source, run: { ...RUN, ...options }, limits: { ...LIMITS, ...limits } }));
}

export async function describe(source) {
  return read(await sandbox.ask({ runtime: "python", source, run: null, limits: LIMITS }));
}

export function call(name, args, owner = null, constructor = owner && []) {
  return { Function: { class: owner, constructor, name, arguments: args } };
}
