// Writes a record for each variable whose text has changed since the previous probe.
import { SafeMap, keys } from "../primordials.js";
import { kindOf, ownValue, sizeOf, withoutProxy } from "./reading.js";
import { isTable, shortTextOf, textOf } from "./values.js";

/** A longer text is cut, and is written again only when the value's length changes. */
const LONGEST_TEXT = 4000;
/** The fields of an object are variables of their own, down to `game.board.rows`. */
const MOST_DOTS = 2;
const MOST_FIELDS = 40;

/**
 * @typedef {object} Known
 * @property {string} text
 * @property {number} round The last round, or look at all variables, in which this one was in scope.
 * @property {unknown} value
 * @property {number} longSize The number of its items if its text was cut, and otherwise -1.
 */

/**
 * Splits a name such as `^game.rows` into the variable that a probe passes and the fields below it. A private field,
 * such as `this.#rows`, is not split, because a probe passes it directly.
 * @param {string} name
 */
export const partsOfName = (name) => name.replace(/^\^/, "").split(/\.(?!#)/);

export class Variables {
  /** @type {Map<string, Known>} */
  known = new SafeMap();
  round = 0;
  noted = 0;

  /** @param {import("../log.js").Log} log */
  constructor(log, prefix = "") {
    this.log = log;
    this.prefix = prefix;
  }

  /**
   * @param {string} name
   * @param {unknown} variable
   */
  note(name, variable, dots = 0) {
    if (variable === undefined || typeof variable === "function") return;
    if (typeof variable !== "object" || variable === null) return this.noteWhole(name, variable, null);
    const object = withoutProxy(variable);
    const kind = kindOf(object);
    if (kind === "hidden") return;
    const fields = kind === "object" && dots < MOST_DOTS ? fieldsOf(object) : null;
    if (!fields) return this.noteWhole(name, object, kind);
    for (let i = 0; i < fields.length; i++) this.note(`${name}.${fields[i]}`, ownValue(object, fields[i]), dots + 1);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @param {import("./reading.js").Kind | null} kind It is null for a primitive.
   */
  noteWhole(name, value, kind) {
    let known = this.known.get(name);
    if (!known) {
      known = { text: "", round: -1, value: undefined, longSize: -1 };
      this.known.set(name, known);
    }
    if (known.round !== this.round) this.noted += 1;
    known.round = this.round;
    if (known.value === value && (!kind || (known.longSize >= 0 && known.longSize === sizeOf(value, kind)))) return;

    let text = textOf(value, LONGEST_TEXT);
    known.value = value;
    known.longSize = -1;
    if (text.length > LONGEST_TEXT) {
      text = shortTextOf(value);
      if (kind) known.longSize = sizeOf(value, kind);
    }
    if (text !== known.text) this.log.event(`v ${this.prefix}${name} ${text}`);
    known.text = text;
  }

  /** Ends one look at all variables. Those that were not noted in it are recorded as out of scope. */
  endRound() {
    if (this.noted < this.known.size) {
      this.known.forEach(({ round }, name) => {
        if (round === this.round) return;
        this.log.event(`v ${this.prefix}${name} `);
        this.known.delete(name);
      });
    }
    this.round += 1;
    this.noted = 0;
  }
}

/**
 * The names of an object's fields, or null if it is better shown whole.
 * @param {object} object
 */
function fieldsOf(object) {
  const fields = keys(object);
  if (fields.length > MOST_FIELDS || isTable(object)) return null;
  for (let i = 0; i < fields.length; i++) {
    if (!canBeInName(fields[i])) return null;
  }
  return fields;
}

/**
 * Whether a field can be part of a variable's name in a record. A regular expression would be shorter, but it would
 * change the program's `RegExp.$1`.
 * @param {string} field
 */
function canBeInName(field) {
  for (let i = 0; i < field.length; i++) {
    if (field[i] <= " " || field[i] === "." || field[i] >= "\ud800") return false;
  }
  return true;
}
