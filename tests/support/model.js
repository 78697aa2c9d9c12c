// A naive model of the puzzle, which shares nothing with the app.
import assert from "node:assert/strict";

const isSafe = (columns, col) => columns.every((c, r) => c !== col && Math.abs(c - col) !== columns.length - r);

export function* history(n, columns = []) {
  for (let col = 0; col < n && columns.length < n; col++) {
    if (!isSafe(columns, col)) continue;
    yield [...columns, col];
    yield* history(n, [...columns, col]);
    yield columns;
  }
}

/** Each solution as a list of columns, in search order. */
export function solutions(n, columns = []) {
  if (columns.length === n) return [columns];
  return [...Array(n).keys()].filter((col) => isSafe(columns, col)).flatMap((col) => solutions(n, [...columns, col]));
}

export function assertSolution(codes, n, rows = []) {
  const squares = codes.map((code) => [Math.floor(code / 100), code % 100]);
  for (const line of [([r]) => r, ([, c]) => c, ([r, c]) => r + c, ([r, c]) => r - c]) {
    assert.equal(new Set(squares.map(line)).size, n);
  }
  assert(squares.length === n && squares.every(([r, c]) => rows[r]?.[c] !== "#"));
}
