// Values as JSON, in the syntax of `crates/trace/src/value.rs`.
import { quoteText } from "../log.js";
import { isFinite, isInteger, isSafeInteger, sliceText } from "../primordials.js";
import { classOf, eachEntry, itemOf, kindOf, sizeOf, withoutProxy } from "./reading.js";

const DEEPEST = 8;
const SHOWN_OF_LONG_VALUE = 300;
const LARGEST_WHOLE_NUMBER = 2n ** 63n - 1n;

/** @param {string} shown */
const other = (shown) => `{"other":${quoteText(shown)}}`;
const UNDEFINED = other("undefined");

/**
 * Writes a value as JSON. Writing stops soon after `room` characters, so a result that is longer than `room` is
 * incomplete.
 * @param {any} value
 * @param {number} room
 * @returns {string}
 */
export function textOf(value, room, depth = DEEPEST) {
  switch (typeof value) {
    case "number":
      if (isSafeInteger(value)) return `${value}`;
      return isFinite(value) && !isInteger(value) ? `${value}` : other(`${value}`);
    case "boolean":
      return value ? "true" : "false";
    case "string":
      return quoteText(value.length > room ? sliceText(value, 0, room > 0 ? room : 0) : value);
    case "undefined":
      return UNDEFINED;
    case "bigint":
      return value <= LARGEST_WHOLE_NUMBER && value >= -LARGEST_WHOLE_NUMBER ? `${value}` : other(`${value}n`);
    case "object":
      if (value === null) return "null";
      return depth === 0 ? other("…") : textOfObject(withoutProxy(value), room, depth - 1);
    default:
      return other(typeof value);
  }
}

/** @type {(object: object, room: number, depth: number) => string} */
function textOfObject(object, room, depth) {
  const kind = kindOf(object);
  if (kind === "hidden" || kind === "buffer") return other("object");
  const items = itemsOf(object, kind, room, depth);
  if (kind === "array" || kind === "typed") return `[${items}]`;
  if (kind === "set") return `{"set":[${items}]}`;
  if (kind === "map" || isTable(object)) return `{"map":[${items}]}`;
  return `{"object":${quoteText(classOf(object))},"fields":[${items}]}`;
}

/** @type {(object: object, kind: import("./reading.js").Kind, room: number, depth: number) => string} */
function itemsOf(object, kind, room, depth) {
  let text = "";
  if (kind === "array" || kind === "typed") {
    const length = sizeOf(object, kind);
    for (let i = 0; i < length && text.length <= room; i++) {
      text += (i > 0 ? "," : "") + textOf(itemOf(object, i), room - text.length, depth);
    }
    return text;
  }
  eachEntry(object, kind, (value, key) => {
    const item = textOf(value, room - text.length, depth);
    if (text !== "") text += ",";
    if (kind === "set") text += item;
    else text += `[${textOf(kind === "object" ? numberOrName(key) : key, room - text.length, depth)},${item}]`;
    return text.length <= room;
  });
  return text;
}

/** @param {any} key The key of an object, which is a string even where it stands for a number. */
const numberOrName = (key) => (isSafeInteger(+key) && `${+key}` === key ? +key : key);

/**
 * Whether an object serves as a dictionary: it is plain, and it is empty or has keys such as `3`, `-1` or `"2,5"`.
 * @param {object} object
 */
export function isTable(object) {
  if (classOf(object) !== "") return false;
  let first = "0";
  eachEntry(object, "object", (_, key) => {
    first = /** @type {string} */ (key);
    return false;
  });
  return first !== "" && (first[0] === "-" || (first[0] >= "0" && first[0] <= "9"));
}

/**
 * The text of a variable that is too long to write whole.
 * @param {any} value
 */
export function shortTextOf(value) {
  if (typeof value !== "object") return other(`${sliceText(`${value}`, 0, SHOWN_OF_LONG_VALUE)}…`);
  const kind = kindOf(value);
  return `{"long":${sizeOf(value, kind)},"start":[${startOf(value, kind)}]}`;
}

/**
 * Writes the first few items of a collection, each in full. An entry of a map is written as a pair.
 * @type {(object: object, kind: import("./reading.js").Kind) => string}
 */
function startOf(object, kind) {
  let text = "";
  /** @type {(value: unknown, key?: unknown) => boolean} */
  const add = (value, key) => {
    const item = textOf(key === undefined ? value : [key, value], SHOWN_OF_LONG_VALUE);
    if (text.length + item.length > SHOWN_OF_LONG_VALUE) return false;
    text += text === "" ? item : `,${item}`;
    return true;
  };
  if (kind === "array" || kind === "typed") {
    let index = 0;
    while (index < sizeOf(object, kind) && add(itemOf(object, index))) index += 1;
  } else {
    eachEntry(object, kind, add);
  }
  return text;
}
