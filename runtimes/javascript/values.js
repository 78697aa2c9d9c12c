// Variables as text, and a guess at the memory that they hold.

/** A longer text is cut, and is written again only when the value's length changes. */
const LONGEST_TEXT = 4000;
const SHOWN_OF_LONG_TEXT = 300;
const DEEPEST = 6;

/**
 * Stops soon after the text is `room` characters long.
 * @param {any} value
 * @returns {string}
 */
export function show(value, room = LONGEST_TEXT, depth = DEEPEST) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, Math.max(room, 0)));
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return typeof value === "symbol" ? "symbol" : `${value}`;
  if (depth === 0) return "…";

  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set;
  let text = "";
  for (const item of isList || value instanceof Map ? /** @type {any} */ (value) : Object.entries(value)) {
    if (text.length > room) break;
    if (text) text += ", ";
    if (!isList) text += `${/^\w+$/.test(item[0]) ? item[0] : show(item[0], 100, 1)}: `;
    text += show(isList ? item : item[1], room - text.length, depth - 1);
  }
  return isList && !(value instanceof Set) ? `[${text}]` : `{${text}}`;
}

/** @param {any} value */
const lengthOf = (value) => value.length ?? value.size ?? 0;

/** @param {any} value */
function hasNamedFields(value) {
  return !(Symbol.iterator in value) && !/^-?\d/.test(Object.keys(value)[0] ?? "0");
}

/** Writes a record for each variable whose text differs from the last time. */
export class Variables {
  /** @type {Map<string, { text: string, round: number, long?: [unknown, number] }>} */
  known = new Map();
  round = 0;

  /** @param {import("./log.js").Log} log */
  constructor(log, prefix = "") {
    this.log = log;
    this.prefix = prefix;
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  note(name, value) {
    if (value === undefined || typeof value === "function" || value === globalThis) return;
    if (typeof value === "object" && value !== null && hasNamedFields(value) && name.split(".").length < 3) {
      for (const [field, inner] of Object.entries(value)) this.note(`${name}.${field.replace(/\s/g, "_")}`, inner);
      return;
    }
    let variable = this.known.get(name);
    if (!variable) this.known.set(name, (variable = { text: "", round: 0 }));
    variable.round = this.round;
    if (variable.long && variable.long[0] === value && variable.long[1] === lengthOf(value)) return;

    let text = show(value);
    variable.long = text.length > LONGEST_TEXT ? [value, lengthOf(value)] : undefined;
    if (variable.long) text = `…${lengthOf(value)}: ${text.slice(0, SHOWN_OF_LONG_TEXT)}…`;
    if (text !== variable.text) this.log.write(`v ${this.prefix}${name} ${text}`);
    variable.text = text;
  }

  /** The variables that were not noted since the last time are out of sight. */
  endRound() {
    for (const [name, variable] of this.known) {
      if (variable.round === this.round) continue;
      this.log.write(`v ${this.prefix}${name} `);
      this.known.delete(name);
    }
    this.round += 1;
  }
}

/**
 * About how many bytes a value holds. A worker cannot measure its heap, so one item stands for all of a list.
 * @param {any} value
 * @returns {number}
 */
export function weigh(value, depth = 3) {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null || depth === 0 || value === globalThis) return 8;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  if (Array.isArray(value)) return 32 + value.length * weigh(value.at(-1), depth - 1);
  if (value instanceof Set || value instanceof Map) return value.size * (32 + weigh(value.values().next().value, depth - 1));
  return Object.values(value).reduce((sum, inner) => sum + weigh(inner, depth - 1), 32);
}
