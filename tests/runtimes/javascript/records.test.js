// The outline, the calls that a run asks for, and the records of a trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Compiler } from "../../../runtimes/javascript/compile/compiler.js";
import { parse } from "../../../runtimes/javascript/compile/syntax.js";
import { call, outline, run, runAtEveryDetail, valuesOf } from "./support.js";

const DEFINITIONS = `function plain(n, board = []) { function inner() {} return helper.go(n) }
var expressed = function (n) { return n }, arrow = async (n) => n
export class Board { constructor(size) { this.size = size } count() { return this.size } static of(n) { return -n }
  get rows() { return 1 } }
function Old(n) { this.n = n }
Old.prototype.solve = function () { return this.n }
const helper = { go(n) { return n } }
module.exports.exported = function* (n) { yield n; yield [n] }`;

test("the outline has every function that can be called from outside", async () => {
  const { functions } = await outline(DEFINITIONS);
  const summary = (found) => `${found.class ?? ""}${found.is_static ? "::" : "."}${found.name}(${found.parameters})`;
  assert.deepEqual(functions.map(summary), [
    ".plain(n,board)",
    ".expressed(n)",
    ".arrow(n)",
    "Board.constructor(size)",
    "Board.count()",
    "Board::of(n)",
    "Old.constructor(n)",
    "Old.solve()",
    "helper::go(n)",
    ".exported(n)",
  ]);
  assert.deepEqual([functions[0].required, functions[0].calls, functions[3].is_constructor], [1, ["go"], true]);
});

test("each of them can be called", async () => {
  const calls = [
    call("plain", [1]),
    call("arrow", [2]),
    call("count", [], { class: "Board", constructor: [3] }),
    call("of", [4], { class: "Board" }),
    call("solve", [], { class: "Old", constructor: [5] }),
    call("exported", [6]),
    call(null, [], { class: "Board", constructor: [7] }),
    { Expression: { text: "expressed([n, helper.go(n)]);", n: 8 } },
  ];
  assert.deepEqual((await runAtEveryDetail(DEFINITIONS, { calls })).answers, [1, 2, 3, -4, 5, [6, [6]], null, [8, 8]]);
});

test("the outline has literals with their roles, and the lines of tests, exits and raises", async () => {
  const found = await outline(`const N = 8
class Board { constructor(size = 6) { this.rows = 7 } }
if (N < 4) throw new Error()
else if (new Board(5)) for (let i = 0; ; ) break
console.log([1, "a", 2.5, -3])`);
  assert.deepEqual(
    found.literals.map(({ value, line, role, name }) => `${value} ${line} ${role} ${name}`),
    [
      "8 1 Constant N",
      "6 2 Constant size",
      "7 2 Constant rows",
      "4 3 Compared N",
      "5 4 Argument size",
      "0 4 Other ",
      "1 5 Other ",
      "3 5 Other ",
    ],
  );
  assert.deepEqual([found.list_lengths, found.tests, found.exits, found.raises], [[4], [3, 4], [4], [3]]);
});

test("replaced literals stand for the size", async () => {
  for (const size of [4, 5]) {
    const { output } = await runAtEveryDetail("const N = 8; console.log(N, 8, 1n << 8n)", { replaced: [0, 3], size });
    assert.equal(output, `${size} 8 ${2 ** size}n\n`);
  }
});

test("a print has the line of its own call", async () => {
  const { prints } = await runAtEveryDetail(`function count(n) {
  return n
}
function* boards() { yield 1 }
console.log(count(1))
const say = console.log
say(count(2))
count(3) &&
  process.stdout.write(
    String(count(3)))
console.log(...boards());
(async () => console.log(await count(4)))()
count(5)`);
  assert.deepEqual(
    prints.map(([line]) => line),
    [5, 7, 9, 11, 12],
  );
});

test("answers are in the syntax of values", async () => {
  const source = `class Queen { row = 1 }
    const f = () => [[, undefined, null], 0.5, NaN, 2n, 1e300, "\\ud83d", new Uint8Array(2), new Set([1]),
      new Map([["a", 1]]), { 0: 1 }, { row: 1 }, new Queen(), f]
    const nothing = () => {}, many = () => Array(5000).fill(1)`;
  const [values, nothing, many] = (await run(source, { calls: ["f", "nothing", "many"].map((name) => call(name, [])) }))
    .answers;
  const other = (shown) => ({ other: shown });
  assert.deepEqual(values, [
    [other("undefined"), other("undefined"), null],
    0.5,
    other("NaN"),
    2,
    other("1e+300"),
    "\ufffd",
    [0, 0],
    { set: [1] },
    { map: [["a", 1]] },
    { map: [[0, 1]] },
    { object: "", fields: [["row", 1]] },
    { object: "Queen", fields: [["row", 1]] },
    other("function"),
  ]);
  assert.deepEqual([nothing, many.length], [other("undefined"), 5000]);
});

test("a trace has fields, results, the caller's numbers and long values", async () => {
  const trace = await run(
    `const long = Array(5000).fill(7), rows = Array(100).fill(99), game = { state: { queens: [] } };
    class Board { size = 2; place(row) { game.state.queens.push(row); return row === 1 } }
    for (let col = 0; col < 2; col++) new Board().place(col)`,
    { detail: "Calls" },
  );
  assert.equal(trace.records[0], "c 1 0 <module>");
  assert.deepEqual(valuesOf(trace, "game.state.queens"), [[], [0], [0, 1]]);
  assert.deepEqual(
    [valuesOf(trace, "this.size"), valuesOf(trace, "^col"), valuesOf(trace, "return")],
    [[2], [0, 1], [false, true]],
  );
  assert.deepEqual([valuesOf(trace, "long")[0].long, valuesOf(trace, "rows")[0].length], [5000, 100]);
});

test("a field can be the board, even a private one", async () => {
  const source = "class A { #rows = []; cols = []; go(n) { if (n) this.go(this.#rows.push(n) - this.cols.push(n)) } }";
  for (const board of ["this.#rows", "this.cols"]) {
    const trace = await run(source, {
      detail: "Board",
      board,
      calls: [call("go", [7], { class: "A", constructor: [] })],
    });
    assert.deepEqual(valuesOf(trace, board), [[], [7]]);
  }
});

test("a hoisted function sees a variable once it is declared", async () => {
  const source = "function go(row) { if (row < 1) go(row + 1) }\ngo(1)\nconst board = [3]\ngo(0)";
  const { records } = await run(source, { detail: "Board" });
  assert.deepEqual(records.slice(1, 6), ["c 1 2 go", "r 1", "c 1 4 go", "v board [3]", "c 1 1 go"]);
});

test("a loop passes its first line before each turn and before it ends", async () => {
  for (const head of ["for (const i of [0, 1])", "for (let i = 0; i < 2; i++)"]) {
    const { tagged } = await run(`${head} {\n  if (i) continue\n}`, { detail: "Lines" });
    assert.deepEqual(tagged("l").map(Number), [1, 2, 1, 2, 2, 1], head);
  }
});

test("generators and async functions leave the stack and come back with their callers", async () => {
  const shape = async (source) => {
    const { records } = await run(source, { detail: "Calls", calls: [call("go", [1])] });
    return records
      .map(([tag]) => tag)
      .filter((tag) => "cCry".includes(tag))
      .join("");
  };
  assert.equal(await shape("function* go(n) { if (n) yield* go(0); else yield 1 }"), "ccyyCCrr");
  assert.equal(await shape("async function go(n) { if (n) await go(0); else await 1 }"), "ccrr");
  assert.equal(
    await shape("async function go(n) { if (n) await go(0); else await { then: (done) => done() } }"),
    "ccyycrCCrr",
  );
});

test("the probes grow in step with the source", () => {
  const sizeFor = (count) => {
    const source = Array.from(
      { length: count },
      (_, i) => `let v${i} = 0; function f${i}(n) { return n + v${i} }`,
    ).join("\n");
    const compiler = new Compiler(parse(source), (code) => code);
    return compiler.compile({ detail: "Lines", board: null, replaced: [], calls: [] }).link.length;
  };
  assert.ok(sizeFor(1000) < 11 * sizeFor(100));
});
