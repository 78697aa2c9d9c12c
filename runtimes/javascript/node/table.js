// Draws the table that `console.table` prints.
import { inspect } from "node-inspect-extracted";

/** These characters take up two columns of a terminal. */
const WIDE = /[\p{Emoji_Presentation}\p{Script=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu;

/** @param {string} text */
const widthOf = (text) => [...text].length + (text.match(WIDE)?.length ?? 0);

/** @param {any} value */
function cellOf(value) {
  const isLargeObject =
    typeof value === "object" && value !== null && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLargeObject ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

/**
 * @param {any} data
 * @param {string[]} [wanted] The columns to show.
 */
export function tableOf(data, wanted) {
  if (data instanceof Map) {
    const rows = [...data].map(([key, value], i) => [`${i}`, cellOf(key), cellOf(value)]);
    return draw(["(iteration index)", "Key", "Values"], rows);
  }
  if (data instanceof Set)
    return draw(
      ["(iteration index)", "Values"],
      [...data].map((value, i) => [`${i}`, cellOf(value)]),
    );

  const entries = Object.entries(data);
  const isPrimitive = (/** @type {unknown} */ value) => Object(value) !== value;
  // Node.js orders the columns as the keys of an object, so those that are numbers come first, in ascending order.
  const found = wanted ?? entries.flatMap(([, row]) => (isPrimitive(row) ? [] : Object.keys(row)));
  const columns = Object.keys(Object.fromEntries(found.map((column) => [column, true])));
  const hasValues = !wanted && entries.some(([, row]) => isPrimitive(row));
  const rows = entries.map(([index, row]) => [
    index,
    ...columns.map((column) => (!isPrimitive(row) && Object.hasOwn(row, column) ? cellOf(row[column]) : "")),
    ...(hasValues ? [isPrimitive(row) ? cellOf(row) : ""] : []),
  ]);
  return draw(["(index)", ...columns, ...(hasValues ? ["Values"] : [])], rows);
}

/**
 * @param {string[]} head
 * @param {string[][]} rows
 */
function draw(head, rows) {
  const widths = head.map((title, i) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[i])), widthOf(title)),
  );
  /** @type {(left: string, middle: string, right: string) => string} */
  const rule = (left, middle, right) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  /** @param {string[]} cells */
  const line = (cells) => `│ ${cells.map((cell, i) => cell + " ".repeat(widths[i] - widthOf(cell))).join(" │ ")} │`;
  return [rule("┌", "┬", "┐"), line(head), rule("├", "┼", "┤"), ...rows.map(line), rule("└", "┴", "┘")].join("\n");
}
