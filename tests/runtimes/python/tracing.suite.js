// What a trace holds, and that making it changes nothing.
import assert from "node:assert/strict";
import test from "node:test";
import { DETAILS, call, run } from "./support.js";

const SPIES = `
def spy(*arguments):
    print("ran")
    raise RuntimeError
NAMES = "repr str eq ne hash iter len getitem bool index getattr getattribute".split()
spies = {f"__{name}__": spy for name in NAMES + ["buf" + "fer"] * WITH_BUFFER}
Meta = type("Meta", (type,), {name: spy for name in spies if name != "__getattribute__"} | {"__name__": property(spy)})
spies |= {"items": spy, "__dict__": property(spy), "__class__": property(spy), "size": property(spy)}
things = [Meta("Spy", (base,), dict(spies))() for base in (object, list, dict, set, tuple, int, str, float, bytearray)]
def look(thing, mixed, table):
    return thing
for thing in things:
    look(thing, [1, thing], {"key": (thing,)})
print("done")
`;

test("the tracer runs none of the program's code", async () => {
  for (const source of [SPIES.replace("WITH_BUFFER", "0"), `${SPIES.replace("WITH_BUFFER", "1")}# __buffer__`]) {
    for (const detail of DETAILS) {
      for (const board of ["thing.size", "mixed"]) {
        const { output, ending } = await run(source, { detail, board });
        assert.deepEqual([output, ending], ["done\n", "Finished"], detail);
      }
    }
  }
});

test("the recursion limit is met at the same depth and line at each level of tracing", async () => {
  const source = `def helper(n):
    return any(n < 0 for _ in [1])
def down(n):
    global depth
    depth = n
    helper(n)
    down(n + 1)
try:
    down(1)
finally:
    print(depth)`;
  for (const detail of DETAILS) {
    const { output, ending } = await run(source, { detail });
    assert.deepEqual([output, ending.Raised.line], ["998\n", 2], detail);
  }
});

test("clocks and random numbers are the same at each level of tracing", async () => {
  const source = "import random, time\nfor _ in range(99): board = [random.random(), time.perf_counter()]\nprint(board)";
  const outputs = new Set();
  for (const detail of DETAILS) outputs.add((await run(source, { detail })).output);
  assert.equal(outputs.size, 1);
});

test("values are written in the syntax of the contract", async () => {
  const source = `from collections import deque
class Queen:
    __slots__ = ("row", "unset")
    def __init__(self): self.row = 1
def answer():
    ring = []
    ring.append(ring)
    return [None, True, 2.0, "Q", (1,), {2}, {0: [1]}, deque([3]), Queen(), float("nan"), 2**64, list(range(5000)), ring]`;
  const [answer] = (await run(source, { calls: [call("answer", [])] })).answers;
  assert.deepEqual(answer.slice(0, 8), [null, true, 2, "Q", { tuple: [1] }, { set: [2] }, { map: [[0, [1]]] }, [3]]);
  assert.deepEqual(answer.slice(8, 11), [{ object: "Queen", fields: [["row", 1]] }, { other: "nan" }, { other: "18446744073709551616" }]);
  assert.equal(answer[11].length, 5000);
  assert.match(JSON.stringify(answer[12]), /…/);
});

test("a variable is written when it changes, even to an equal value of another type", async () => {
  const { values } = await run("x = [1]\nx[0] = True\nx[0] = True\nx = list(range(5000))\nx[0] = 7", { detail: "Lines" });
  assert.deepEqual(values("x").slice(0, 2), [[1], [true]]);
  assert.deepEqual(values("x").slice(2).map(({ long, start }) => [long, start[0]]), [[5000, 0], [5000, 7]]);
});

const SEARCH = `class Search:
    def __init__(self, n):
        self.queens = []
    def go(self, row):
        for col in range(1, 2 - row):
            self.queens.append(col)
            self.go(row + 1)
        return True
Search(1).go(0)`;

test("a trace has the script's call, fields, the caller's numbers and returned values", async () => {
  const { tagged, values } = await run(SEARCH, { detail: "Calls" });
  assert.deepEqual(tagged("c"), ["0 0 <module>", "1 1 Search", "2 9 __init__", "4 9 go", "4 7 go"]);
  assert.deepEqual([values("self.queens").at(-1), values("^col"), values("return")], [[1], [1], [true]]);
});

test("a trace of the board has no other variable", async () => {
  const { tagged } = await run(SEARCH, { detail: "Board", board: "self.queens" });
  assert.deepEqual(tagged("v"), ["self.queens []", "self.queens [1]", "return true"]);
});

test("a loop's first line runs before each turn, also where it is the loop's only line", async () => {
  assert.deepEqual((await run("for i in range(2):\n    pass", { detail: "Lines" })).tagged("l"), ["1", "2", "1", "2", "1"]);
  assert.deepEqual((await run("for i in range(2): pass", { detail: "Lines" })).tagged("l"), ["1", "1", "1"]);
  assert.deepEqual((await run("for i in range(2): pass\npass", { detail: "Lines" })).tagged("l"), ["1", "1", "1", "2"]);
});

test("every call gives an answer, but only the last is traced and heard", async () => {
  const source = "import sys\nprint(input())\ndef f(n):\n    print(n, __name__)\n    yield n\nasync def g(n): return -n\nsys.exit(1)";
  const calls = [call("g", [1]), { Expression: { text: "n * 2", n: 3 } }, call("f", [2])];
  const { answers, output, tagged, ending } = await run(source, { calls, input: ["4"], detail: "Calls" });
  assert.deepEqual([answers, output, tagged("c"), ending], [[-1, 6, [2]], "2 program\n", ["3 0 f"], "Finished"]);
});

test("an error of our own call has line 0", async () => {
  const { ending } = await run("class Solution:\n    def total(n): pass", { calls: [call("total", [4], "Solution")] });
  assert.equal(ending.Raised.line, 0);
});
