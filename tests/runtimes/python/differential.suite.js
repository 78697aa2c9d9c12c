// A program prints the same and ends the same under `python3`, in the sandbox, and at each level of tracing.
import assert from "node:assert/strict";
import test from "node:test";
import { hasReference, records } from "../../support/reference.js";
import { generate } from "./generator.js";
import { brief, runPlain } from "./plain.js";
import { DETAILS, call, describe, run } from "./support.js";

const GENERATED_PROGRAMS = 30;
const SIZE = 4;

async function assertTracingChangesNothing(source, options, untraced) {
  const seen = ({ pieces, unjudged, answers, ending }) => ({ pieces, unjudged, answers, ending });
  for (const detail of DETAILS.slice(1)) {
    const traced = await run(source, { ...options, detail, board: "items" });
    assert.deepEqual(seen(traced), seen(untraced), `${detail}:\n${source}`);
  }
}

test("generated programs behave the same everywhere", async () => {
  for (let seed = 1; seed <= GENERATED_PROGRAMS; seed++) {
    const source = generate(seed * 7919);
    const untraced = await run(source);
    assert.equal(untraced.ending.Syntax, undefined, source);
    assert.deepEqual({ output: untraced.output, ending: brief(untraced.ending) }, runPlain(source), source);
    await assertTracingChangesNothing(source, {}, untraced);
  }
});

test("the reference programs behave the same everywhere", { skip: !hasReference && "needs NQUEENS_REFERENCE" }, async () => {
  const rows = ["programs.jsonl", "verdicts.jsonl", "mistakes.jsonl"].flatMap(records);
  for (const { source } of rows.filter((row) => row.runtime === "python")) {
    const { functions = [], literals = [] } = (await describe(source)).outline ?? {};
    const entry = functions.find(({ name }) => ["solveNQueens", "totalNQueens"].includes(name));
    const replaced = literals.flatMap(({ role, value }, index) => (role === "Constant" && value >= 8 ? [index] : []));
    const calls = entry ? [call(entry.name, [SIZE], entry.class)] : [];
    const options = { input: [String(SIZE)], has_judges_names: Boolean(entry), calls, size: SIZE };

    const asWritten = await run(source, { ...options, limits: { work: 300_000 } });
    const isPortable = !entry && !/\b(random|time|numpy|matplotlib)\b/.test(source);
    if (isPortable && !asWritten.ending.Limit && !asWritten.ending.NoInput) {
      assert.deepEqual({ output: asWritten.output, ending: brief(asWritten.ending) }, runPlain(source, options.input), source);
    }
    const small = await run(source, { ...options, replaced, limits: { work: 50_000 } });
    if (!small.ending.Limit) await assertTracingChangesNothing(source, { ...options, replaced }, small);
  }
});
