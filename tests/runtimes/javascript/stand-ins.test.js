// The stand-ins behave as Node.js does, and what they lack is never called the program's error.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertLikeNode, call, run, runAtEveryDetail } from "./support.js";

const READLINE = 'const rl = require("readline").createInterface({ input: process.stdin });';

const LIKE_NODE = {
  "console formats values": `
    class Queen { row = 1; #hidden = 2 }
    const ring = { name: "ring" }; ring.self = ring;
    console.log(Array.from({ length: 120 }, (_, i) => i), Array(8).fill(Array(8).fill(".")), [[[[1]]]], ring);
    console.log(new Map([[1, new Set(["Q"])]]), new Queen(), new Int8Array(3), [, 1], -0, 2n, Symbol("s"), null, Queen);
    console.log("%s has %d%% %j %o", "N", 4.5, [1], "x", "more"); console.log(); console.log("%");
      console.log(new Date(0));
    console.log(Object.create(null), /a/g, [undefined], new Number(1));
    console.group("outer"); console.info("a\\nb"); console.groupEnd(); console.count(); console.count();
    console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null }); console.assert(false, "unseen");
      console.error("unseen");`,
  "console draws tables": `
    console.table([["Q", "."], [".", "Q"]]); console.table([{ row: 1, col: [1, 2] }, 5]);
      console.table({ a: { x: 1, y: 2 } }, ["y"]);
    console.table(new Map([[1, 2]])); console.table(new Set([1])); console.table("text"); console.table([".Q", "Q."]);
      console.table([])`,
  "callbacks run in order": `
    const say = (word) => () => console.log(word);
    setTimeout(say("late"), 90); clearTimeout(setTimeout(say("never"), 1)); clearTimeout(+setTimeout(say("never"), 1));
    setTimeout(say("never"), 5000).unref(); clearImmediate(setImmediate(say("never")));
    setTimeout(() => {
      setTimeout(say("timer"), 0); setImmediate(say("immediate"));
      Promise.resolve().then(() => process.nextTick(say("tick of a job"))).then(say("job"));
        process.nextTick(say("tick"));
    }, 1);
    queueMicrotask(say("first job")); process.nextTick(console.log, "first tick");
    process.on("exit", (status) => console.log("exit", status));`,
  "timers repeat and can be awaited": `
    const { setTimeout: sleep } = require("timers/promises");
    let turns = 0;
    const timer = setInterval(async () => {
      if (++turns < 3) return console.log(turns);
      clearInterval(timer);
      console.log(await sleep(2, "slept"), await require("util").promisify(setTimeout)(2, "again"));
    }, 2);`,
  "fs reads the input": `
    const fs = require("fs"), bytes = fs.readFileSync("/dev/stdin");
    console.log(bytes, +bytes.toString().split("\\n")[0]); fs.writeSync(1, "written\\n");
      process.stdout.write(Buffer.from("bytes"))`,
  "stdin has events": `
    process.stdin.resume().setEncoding("utf8").on("data", (text) => console.log([text])).on("end",
      () => console.log("end"))`,
  "stdin can be read when it is readable": `
    process.stdin.on("readable", () => { for (let chunk; (chunk = process.stdin.read()) !== null;
      ) console.log(chunk) })`,
  "stdin can be iterated": "for await (const chunk of process.stdin) console.log(String(chunk))\nexport {}",
  "readline has events": `${READLINE} rl.on("line", (line) => console.log(line)).on("close", () => {
    console.log("closed"); process.exit() })`,
  "readline asks": `${READLINE} rl.question("N?", (n) => rl.question("M?", (m) => { console.log(n, m); rl.close() }))`,
  "readline can be iterated": `${READLINE} (async () => { for await (const line of rl) console.log(line);
    console.log("end") })()`,
  "readline has promises": `import { createInterface } from "node:readline/promises";
    import { stdin as input } from "node:process";
    const rl = createInterface({ input }); console.log(await rl.question("N?")); rl.close()`,
  "small modules": `
    const assert = require("assert"), util = require("util"), path = require("path"), Emitter = require("events");
    assert(1); assert.deepStrictEqual([{ a: new Set([1]) }], [{ a: new Set([1]) }]); assert.deepEqual([1], ["1"]);
      assert.throws(() => assert.strict.equal(1, "1"));
    new Emitter().on("found", console.log).emit("found", util.inspect("a"), path.basename("/a/b.js"), require("os").EOL);
    console.log(require.main === module, this === exports, typeof window, typeof document, process.argv.slice(2),
      global.process === process);
    assert.equal(1, 2)`,
  "an exit cannot be caught":
    "try { process.exit(3) } catch { console.log('caught') } finally { console.log('finally') }",
  "an exit code": "process.exitCode = 1; console.log(1)",
  "a handler of uncaught errors":
    "process.on('uncaughtException', (error) => console.log(error.message)); setTimeout(() => { throw new Error('x') })",
  "a rejection ends the run before later timers":
    "setTimeout(() => console.log('late'), 50); Promise.reject(new Error('x'))",
  "a module that waits for ever": "console.log(1)\nawait new Promise(() => {})",
};

for (const [name, source] of Object.entries(LIKE_NODE)) test(name, () => assertLikeNode(source, ["4", "5"]));

test("clocks are simulated, move at each reading, and repeat", async () => {
  const source = `const start = Date.now(), precise = performance.now(), time = process.hrtime();
    while (new Date() - start < 50);
    console.time("sleep");
    setTimeout(() => {
      console.log(Date.now() - start >= 3600050, require("perf_hooks").performance.now() > precise,
        process.hrtime(time)[0]);
      console.timeEnd("sleep");
    }, 3600000)`;
  assert.match((await runAtEveryDetail(source)).output, /^true true 3600\nsleep: 3\d+\.\d+s\n$/);
});

test("an error that is printed shows none of our code", async () => {
  assert.equal((await runAtEveryDetail("console.log(new Error('no'))")).output, "[Error: no]\n");
});

test("random numbers follow the seed, are reported, and differ from the first draw on", async () => {
  const draws = [];
  for (let seed = 0; seed < 40; seed++)
    draws.push((await run("console.log(Math.floor(4 * Math.random()))", { seed })).output);
  assert.equal(new Set(draws).size, 4);
  const shuffled = await runAtEveryDetail("console.log(_.shuffle(_.range(9)))", { has_judges_names: true });
  assert.deepEqual(shuffled.tagged("d"), ["random"]);
  assert.deepEqual((await run("console.log(require('lodash').sum([1, 2]))")).tagged("d"), []);
  assert.match((await run("_.range(1)")).ending.Raised.message, /_ is not defined/);
});

test("each way of reading is reported", async () => {
  for (const [source, way] of [
    ["const n = prompt('N?')", "stdin"],
    ["const n = require('prompt-sync')()('N?')", "stdin"],
    ["const n = require('readline-sync').questionInt('N?')", "stdin"],
    ["const n = require('fs').readFileSync(__dirname + '/input.txt', 'utf8')", "stdin"],
    ["const n = require('fs').readFileSync('./예제.txt')", "stdin"],
    ["const [, , n] = process.argv", "arguments"],
    ["const n = process.argv.at(-1)", "arguments"],
  ]) {
    const { output, tagged } = await run(`${source}; alert(+n)`, { input: ["6"] });
    assert.deepEqual([output, tagged("i")], ["6\n", [way]], source);
  }
  assert.deepEqual((await run("process.argv.slice(2)")).tagged("i"), ["arguments"]);
  assert.deepEqual((await run("process.argv[1]")).tagged("i"), []);
});

test("a program that keeps asking, or is left with an open question, has no input", async () => {
  assert.equal((await run("console.log(prompt(), prompt())")).output, "null null\n");
  assert.deepEqual((await run("\nwhile (+prompt() < 4);", { input: ["1"] })).ending, { NoInput: { line: 2 } });
  const asksAgain = `${READLINE}\nconst ask = () => rl.question("N?", (n) => (n < 4 ? ask() : rl.close()));\nask()`;
  assert.deepEqual((await run(asksAgain, { input: ["1"] })).ending, { NoInput: { line: 2 } });
  assert.equal((await run(asksAgain, { input: ["4"] })).ending, "Finished");
});

test("what the sandbox lacks is named where it is used", async () => {
  for (const [source, name] of [
    ["const { Solver } = require('logic-solver')\nnew Solver()", "logic-solver"],
    ["import { spawn } from 'node:child_process'\ntry { spawn() } catch {}", "child_process"],
    ["const { watch } = require('fs')\nwatch('.')", "fs.watch"],
    ["\nrequire('fs').readFileSync('/data/boards.json')", "/data/boards.json"],
    ["\ndocument.getElementById('board')", "document"],
    ["document.write('')\ndocument.querySelector('p')", "document.querySelector"],
    ["\nwindow.onload = () => {}", "window"],
  ]) {
    assert.deepEqual((await run(source)).ending, { Unsupported: { line: 2, name } });
  }
});

test("unused modules, colours and markup do no harm", async () => {
  const { output, ending } =
    await runAtEveryDetail(`const unused = require("express"), chalk = require("chalk"); require("colors");
    require("ora")("Searching").start().stop();
    console.log(chalk.bold.hex("#fa0")("Q"), "Q".red); document.write("<b>Q</b>&nbsp;.<br>")`);
  assert.deepEqual([output, ending], ["Q Q\nQ .\n", "Finished"]);
});

test("a program that is loaded for calls is not the main module, and only the last call prints", async () => {
  const source =
    "console.log('loaded'); if (require.main === module) throw 1; function f(n) { console.log(n); return n }";
  const { output, answers } = await runAtEveryDetail(source, { calls: [call("f", [1]), call("f", [2])] });
  assert.deepEqual([output, answers], ["2\n", [1, 2]]);
});
