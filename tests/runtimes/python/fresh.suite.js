// Each run starts from a fresh state, and meets its limits in the same place.
import assert from "node:assert/strict";
import test from "node:test";
import { run } from "./support.js";

const OBSERVER = `import builtins, logging, math, os, random, sys, time
print(len("ab"), math.pi, random.random(), time.time(), sys.getrecursionlimit(), {"a", "b", "c", "d"}, object())
print(os.getcwd(), os.listdir(), os.listdir("/tmp"), os.environ.get("N"), logging.root.handlers, input())
print(__import__("colorsys").ONE_THIRD, open("notes.txt").fileno())
`;
const VANDAL = `import atexit, builtins, logging, math, os, random, sys
logging.basicConfig()
random.seed(5)
atexit.register(print, "bye")
open("notes.txt", "w").write("x")
os.mkdir("/tmp/mine")
os.chdir("/tmp/mine")
open(sys.path[1], "r+b").write(bytes(2_000_000))
os.remove(sys.path[1])
os.environ["N"] = "4"
sys.setrecursionlimit(50)
math.pi = builtins.len = sys.modules["tracing.streams"].on_output = None
for descriptor in (0, 1, 2): os.close(descriptor)
`;

test("nothing that a run did is seen by the next", async () => {
  const source = `import sys\nif sys.argv[1] == "spoil":\n    exec(${JSON.stringify(VANDAL)})\n    sys.exit()\n${OBSERVER}`;
  const before = await run(source, { input: ["look"], detail: "Lines" });
  assert.equal(before.ending, "Finished");
  assert.equal((await run(source, { input: ["spoil"] })).ending, "Finished");
  assert.deepEqual((await run(source, { input: ["look"], detail: "Lines" })).records, before.records);
});

test("work is about the calls and turns, whatever ran before and whatever is imported", async () => {
  const loop = "def f(): pass\nfor _ in range(50_000): f()";
  const { work } = await run(loop);
  assert.ok(work >= 100_000 && work < 101_000, `${work}`);
  const withImports = await run(`import unittest\n__import__("difflib")\n${loop}`);
  assert.ok(withImports.work - work < 100, `${withImports.work}`);
  assert.equal((await run(loop)).work, work);
});

const stubborn = (statement) => `rows = []\nwhile True:\n    try:\n        while True: ${statement}\n    except BaseException: pass`;

for (const [limit, source, options] of [
  ["Work", stubborn("pass"), { limits: { work: 100_000 } }],
  ["Output", stubborn("print('Q' * 99)"), { limits: { output: 1000 } }],
  ["Events", stubborn("rows = []"), { detail: "Lines", limits: { events: 5000 } }],
  ["Time", stubborn("pass"), { detail: "Calls", limits: { seconds: 1, work: 1 } }],
  ["Memory", stubborn("rows.append(bytes(10**7))")],
  ["Memory", "rows = [0] * 10**8"],
  ["Memory", "rows = None\nwhile True: rows = (rows, 'Q' * 200, len(rows or ()) * 'Q' * 99)"],
  ["Depth", "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return f(n)\nf(1)"],
  ["Depth", "import sys, functools\nsys.setrecursionlimit(10**5)\n@functools.cache\ndef f(n): return f(n + 1)\nf(1)"],
]) {
  test(`the limit ${limit} ends ${JSON.stringify(source.slice(-60))}, and the next run works`, async () => {
    const { ending, work } = await run(source, options);
    assert.deepEqual(ending, { Limit: limit });
    // A worker that had to be ended would not have counted its work.
    assert.ok(work > 0);
    assert.equal((await run("print(len(bytes(10**7)))")).output, "10000000\n");
  });
}

test("a run that meets a limit keeps what it had written, and meets it in the same place again", async () => {
  const source = "for i in range(10**9):\n    if i % 100 == 0: print(i)";
  const first = await run(source, { limits: { work: 20_000 } });
  assert.match(first.output, /^0\n100\n/);
  assert.deepEqual((await run(source, { limits: { work: 20_000 } })).records, first.records);
});

test("a recursion limit that the program raises is honoured", async () => {
  const source = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and f(n - 1) + 1\nprint(f(200_000))";
  assert.equal((await run(source)).output, "200000\n");
});

test("a program that reaches JavaScript gets a new worker for the next run", async () => {
  const source = "import js\nprint(hasattr(js, 'mark'))\njs.mark = 1\njs.Promise.resolve(1).then(lambda _: None)";
  for (const { output, ending } of [await run(source), await run(source)]) {
    assert.deepEqual([output, ending], ["False\n", "Finished"]);
  }
});
