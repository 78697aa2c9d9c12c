// What the runtime tells about a program without running it.
import assert from "node:assert/strict";
import test from "node:test";
import { describe, run } from "./support.js";

const SOURCE = `N, START = 8, [1, 3, 0, 2]
class Board:
    def __init__(self, size, limit=9):
        self.size = 5
    @staticmethod
    def check(n):
        if n < 4:
            raise ValueError
        elif n:
            return Board.check(n=-1)
if True:
    async def main():
        assert Board(6)
print(N, f"{7}")`;

test("the outline has the functions, also those under an if", async () => {
  const { functions } = (await describe(SOURCE)).outline;
  const plain = { is_static: false, is_constructor: false };
  assert.deepEqual(functions, [
    { ...plain, name: "__init__", line: 3, class: "Board", is_constructor: true, parameters: ["size", "limit"], required: 1, calls: [] },
    { ...plain, name: "check", line: 6, class: "Board", is_static: true, parameters: ["n"], required: 1, calls: ["check"] },
    { ...plain, name: "main", line: 12, class: null, parameters: [], required: 0, calls: ["Board"] },
  ]);
});

test("the outline has each literal's role, and the lines that test, leave and raise", async () => {
  const { literals, list_lengths, tests, exits, raises } = (await describe(SOURCE)).outline;
  const named = literals.filter(({ role }) => role !== "Other").map(({ value, role, name }) => `${value} ${role} ${name}`);
  assert.deepEqual(literals.map(({ value }) => value), [8, 1, 3, 0, 2, 9, 5, 4, 1, 6, 7]);
  assert.deepEqual(named, ["8 Constant N", "9 Constant limit", "5 Constant size", "4 Compared n", "6 Argument size"]);
  assert.deepEqual([list_lengths, tests, exits, raises], [[4], [7, 9, 11], [10], [8, 13]]);
});

test("replaced literals stand for the size in that run alone", async () => {
  assert.equal((await run(SOURCE, { replaced: [0, 10], size: 4 })).output, "4 4\n");
  assert.equal((await run(SOURCE)).output, "8 7\n");
});

test("a syntax error has its line, and names Python 2 where that is the cause", async () => {
  for (const [line, dialect] of [
    ["print n", "Python 2"],
    ["if n: print 'Q',", "Python 2"],
    ["n <> 2", "Python 2"],
    ["raise ValueError, 'no'", "Python 2"],
    ["print(n", null],
    ["return n", null],
  ]) {
    const source = `n = 1\n${line}\n`;
    const { ending } = await describe(source);
    assert.deepEqual([ending.Syntax.line, ending.Syntax.dialect], [2, dialect], line);
    assert.deepEqual((await run(source)).ending, ending);
  }
});
