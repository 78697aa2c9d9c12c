// Programs print the same and end the same under plain Node.js, untraced, and at each detail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hasReference, records } from "../../support/reference.js";
import { generateProgram } from "./generator.js";
import { assertLikeNode, call, outline, run, runAtEveryDetail } from "./support.js";

const BATCHES = Number(process.env.GENERATED_BATCHES ?? 4);
/** Starting Node.js takes longer than a program does, so several are run as one. */
const PROGRAMS_PER_BATCH = 25;

for (let batch = 0; batch < BATCHES; batch++) {
  const first = batch * PROGRAMS_PER_BATCH;
  test(`generated programs from seed ${first} on`, async () => {
    const programs = Array.from(
      { length: PROGRAMS_PER_BATCH },
      (_, i) => `async function () {${generateProgram(first + i)}}`,
    );
    const { ending } = await assertLikeNode(`(async () => { for (const program of [${programs}]) await program() })()`);
    assert.equal(ending, "Finished");
  });
}

test("the reference programs", { skip: !hasReference && "needs NQUEENS_REFERENCE" }, async () => {
  const rows = ["programs", "verdicts", "mistakes"].flatMap((name) => records(`${name}.jsonl`));
  for (const { source } of rows.filter(({ runtime }) => runtime === "javascript")) {
    const solver = (await outline(source)).functions.find(({ name }) => name.endsWith("NQueens"));
    const script = solver ? `${source}\nconsole.log(${solver.name}(5))` : source;
    const { ending, tagged } = await run(script, { input: ["5"] });
    if (ending.Limit || tagged("d").length > 0) await runAtEveryDetail(script, { input: ["5"] });
    else await assertLikeNode(script, ["5"]);
    if (solver) await runAtEveryDetail(source, { calls: [call(solver.name, [4]), call(solver.name, [5])] });
  }
});

const PROGRAMS = {
  "dead zones": `
    early();
    let late = 1;
    function early() { for (const i of [1, 2]) { const ok = [i].every((q) => q > 0); const after = ok;
      console.log(after) } }
    switch (2) { case 1: let skipped = 1; case 2: console.log([1].map(() => 2)) }
    class A { static first = [1].map(() => 3); static { const x = [1].map(() => 4); console.log(x) } field = () => this }
    const B = class late { static [(() => "key")()] = 1 };
    function defaults(a = () => 1, b = a()) { var c = b; return c }
    for (const x of [1].map(() => 5)) console.log(x, defaults(), A.first, B.key);`,
  "functions that share a name": `
    var go; function go() { return 1 }
    function twice() { return 1 } function twice() { return 2 }
    function outer(inner) { function inner() {} { function block() { return 1 } } function block() { return 2 }
      return [typeof inner, block()] }
    function strict() { "use strict"; function a() {} function a() {} var a; return [this, a.name] }
    console.log(go(), go.name, twice(), outer(1), strict(), go);`,
  "hoisted imports": `
    console.log(typeof fs.readFileSync, EOL, all.format("%d", 1), (await import("node:path")).join("a", "b"))
    import fs from "node:fs"
    import { EOL } from "os"
    import * as all from "util"
    export const size = 4, other = () => size
    export default function () {}
    export { EOL }
    Promise.resolve().then(() => console.log("job")); console.log(other(), typeof import.meta.url)`,
  "labels and missing semicolons": `#!/usr/bin/env node
    let i = 0
    a: b: for (;;) { c: { if (i++ < 2) continue a; break c } break b }
    do i++; while (i < 5) console.log(i)
    if (i) for (var j of [1]) ; else ;
    function f() { return
      1 }
    const g = function* () { yield
      yield(1) }
    i
    ++i
    function h(){return[i]}function k(){throw"x"}
    console.log(f(), [...g()], h(), (() => ({}))(), Math.max(...[1,
      2],), [].concat(
    ))// the end`,
  "names of functions, and names like ours": `
    const $t = 1, $f = 2, $0_meter = 3, $1_frame = 4, undefined_ = 5;
    const named = () => {}, object = { method() {}, arrow: () => {} };
    function make() { return function () {} }
    { const globalThis = 1; loose = 2; console.log(loose) }
    console.log($t, $f, $0_meter, $1_frame, named.name, object, make().name, (() => class {})().name, make.length);`,
  "the source of functions and classes": `
    class Board { #rows = []; place(row = () => 1) { return this.#rows } }
    console.log(String((n) => n + 1), \`\${Board}\`, Board.prototype.place.toString(), Board, String(Math.abs));
    try { Board.prototype.place.call(1) } catch (error) { console.log(error.name) }`,
  "this before super": `
    class Base { constructor(f) { this.f = f } }
    class Board extends Base { rows = []; constructor() { const n = [1].map((x) => x); super(() => n); this.n = 1;
      for (const x of n) this.rows.push(x) } }
    console.log(new Board());`,
  "getters, proxies and iterators that must not run": `
    const loud = (name) => () => console.log("ran", name);
    const board = { get size() { loud("getter")() }, toString: loud("toString"), toJSON: loud("toJSON"),
      [Symbol.iterator]: loud("iterator") };
    const traps = Object.fromEntries(Object.getOwnPropertyNames(Reflect).map((trap) => [trap, loud(trap)]));
    const proxy = new Proxy([1], traps), child = Object.create(new Proxy({}, traps)), { proxy: gone, revoke }
      = Proxy.revocable({}, traps);
    const list = Object.defineProperty([1], 0, { get: loud("item") });
    class Rows extends Set { get size() { loud("size")() } values() { loud("values")() }
      static get name() { loud("name")() } }
    const rows = new Rows([1]), nested = [[board, proxy, child, gone, new (class { static get name() {
      loud("name")() } })()]];
    revoke();
    for (let i = 0; i < 40; i++) nested.length;
    with (board) { for (const i of [1]) console.log(i) }
    /(\\d)/.test("7"); const other = { a: 1 }; console.log(RegExp.$1)`,
  "built-ins that the program has replaced": `
    let calls = 0;
    const board = [[1], new Set([2]), new Map([[3, { row: 4 }]]), "text"];
    const undo = [];
    for (const holder of [Array.prototype, Map.prototype, Set.prototype, WeakMap.prototype, String.prototype, Object,
      JSON, Math, Number, Array, Reflect]) {
      for (const key of Reflect.ownKeys(holder)) {
        const { value } = Reflect.getOwnPropertyDescriptor(holder, key);
        if (typeof value === "function" && key !== "constructor") undo.push({ holder, key, value });
      }
    }
    for (let i = 0; i < undo.length; i++) undo[i].holder[undo[i].key] = () => { calls++ };
    function go(row) { for (let i = 0; i < 2; i++) if (row < 3) go(row + 1); return board }
    go(0);
    for (let i = 0; i < undo.length; i++) undo[i].holder[undo[i].key] = undo[i].value;
    console.log(calls);`,
  "the messages of errors": `
    const attempts = [() => null.x, () => { const o = {}; o.f(1) }, () => { for (const x of 5);
      }, () => { const [a] = {} },
      () => [].concat(1,
        2).nothing(), async () => (await 1).f(), async () => { const { a }
          = await null }, () => new Array(-1), () => "a".repeat(-1)];
    (async () => { for (const attempt of attempts) try { await attempt() }
      catch (error) { console.log(error.message) } })()`,
  "a recursion that is some thousands deep": `
    const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
    console.log(depth(5000))`,
};

for (const [name, source] of Object.entries(PROGRAMS)) {
  test(name, async () => assert.equal((await assertLikeNode(source)).ending, "Finished"));
}
