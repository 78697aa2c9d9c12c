// Errors with their lines, limits, and the fresh state of each run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { call, outline, run, runAtEveryDetail } from "./support.js";

test("an error has the line that raised it", async () => {
  for (const [source, line, message] of [
    ["function f() {\n  return null.x\n}\nf()", 2, /^TypeError/],
    ["function f() {\n  return 1\n}\nf().a.b", 4, /^TypeError/],
    ["async function main() {\n  await 1\n  anwser\n}\nmain()", 3, /^ReferenceError/],
    ["try {\n  missing()\n} finally {\n  console.log(1)\n}", 2, /^ReferenceError/],
    ["setTimeout(() => {\n  throw 'text'\n})", 2, /^text$/],
    ["new Promise((_, reject) => {\n  reject(new Error('no'))\n})\nconsole.log(1)", 2, /^Error: no$/],
    ["for (let i = 0;\n  i < 2;\n  j++) {\n  i += 0\n}", 3, /^ReferenceError/],
    ["const help = () => 1\nfunction f(n) {\n  help()\n  return f(n)\n}\nf(1)", 4, /^RangeError/],
    ["function a() {\n  b()\n}\nfunction b() {\n  a()\n}\nb()", 2, /^RangeError/],
    ["\nthrow { get message() { console.log('ran') } }", 2, /message/],
  ]) {
    const { ending } = await runAtEveryDetail(source);
    assert.equal(ending.Raised?.line, line, source);
    assert.match(ending.Raised.message, message);
  }
});

test("an error of our own call has no line", async () => {
  for (const invocation of [
    call("absent", [1]),
    call("solve", [1], { class: "arrow", constructor: [] }),
    call("absent", [1], { class: "Board", constructor: [] }),
    { Expression: { text: "absent(n)", n: 1 } },
    { Expression: { text: "arrow(", n: 1 } },
  ]) {
    const { ending } = await run("const arrow = () => 1\nclass Board { constructor() { this.n = 1 } }", {
      calls: [invocation],
    });
    assert.equal(ending.Raised?.line, 0, JSON.stringify(invocation));
  }
});

test("a syntax error answers every request", async () => {
  const source = "let a = 1\nlet b = (\n}";
  const expected = { Syntax: { line: 3, message: "SyntaxError: Unexpected token", dialect: null } };
  assert.deepEqual([await outline(source), (await run(source)).ending], [expected, expected]);
});

test("a limit stops a program that catches everything", async () => {
  const stubborn = (body) => `function f() { for (;;) try { ${body} } catch { f() } finally { continue } } f()`;
  for (const [source, settings, limits, limit] of [
    [stubborn("f()"), {}, { work: 50_000 }, "Work"],
    ["const again = () => Promise.resolve().then(again).catch(again); again()", {}, { work: 1000 }, "Work"],
    ["setInterval(() => {}, 1000)", {}, { work: 10_000 }, "Work"],
    [stubborn("console.log('x'.repeat(999))"), {}, { output: 5000 }, "Output"],
    [stubborn("f()"), { detail: "Lines" }, { events: 1000 }, "Events"],
    [stubborn(""), {}, { work: 1e15, seconds: 0 }, "Time"],
  ]) {
    const { ending, tagged } = await run(source, settings, limits);
    assert.deepEqual([ending, tagged("z").length, tagged("w").length], [{ Limit: limit }, 1, 1], source);
  }
});

test("work is the number of calls and turns", async () => {
  const { tagged } = await run("for (let i = 0; i < 100; i++) [1, 2].forEach(() => {})");
  assert.deepEqual(tagged("w"), ["301"]);
});

test("a program that takes a gigabyte meets the limit on memory", async () => {
  for (const source of [
    "new Array(1e8).fill(0)",
    "Array.from({ length: 1000 }, () => new Uint8Array(1e6))",
    "new Float64Array(2 ** 27)",
    "'x'.repeat(2 ** 30)",
    "let text = 'x'; for (;;) text += text",
    "const all = []; while (true) all.push(new Array(1e5).fill(1))",
    "const all = new Map(); function grow() { for (let i = 0; ; i++) all.set(i, new Uint8Array(1e6)) } grow()",
  ]) {
    assert.deepEqual((await run(source)).ending, { Limit: "Memory" }, source);
  }
});

test("memory that is shared, sparse or given back is not held against a program", async () => {
  const source = `const row = new Array(1e5).fill(0), all = [], sparse = []; sparse[2 ** 30] = 1;
    for (let i = 0; i < 1000; i++) { all.push(row); new Uint8Array(1e6) }`;
  assert.equal((await run(source)).ending, "Finished");
});

test("no run sees what an earlier one did", async () => {
  const look = `console.log(typeof leaked, typeof {}.extra, [3, 1].sort(), [...[1]], Math.abs(-1),
    JSON.stringify([1]), [RegExp.$1],
    typeof require("fs").extra, typeof require("events").prototype.extra, typeof require("lodash").extra,
      Object.isFrozen(Math), [[[[1]]]]);
    setTimeout(() => console.log(Date.now(), Math.random()), 5000)`;
  const { output } = await run(look);
  for (const change of [
    "leaked = 1; Object.prototype.extra = Object.prototype.get = 1; /(a)/.test('a')",
    `Array.prototype.sort = Array.prototype.push = Array.prototype[Symbol.iterator] = null; delete Math.abs;
      JSON = Map = Promise = 0`,
    "Object.getPrototypeOf([].values()).next = () => ({ done: true }); Promise.prototype.then = console.log = null",
    `require('fs').extra = require('events').prototype.extra = require('lodash').extra = 1;
      require('util').inspect.defaultOptions.depth = 9`,
    "Object.freeze(Math)",
    "Object.defineProperty(globalThis, 'leaked', { value: 1 })",
    "setInterval(() => { leaked = 1 }, 1); (async () => { for (;;) { await 1; leaked = 1 } })(); process.exit()",
  ]) {
    assert.equal((await run(change)).ending, "Finished", change);
    assert.equal((await run(look)).output, output, change);
  }
});
