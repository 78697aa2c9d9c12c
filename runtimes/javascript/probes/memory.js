// Estimates a program's memory, since a worker cannot measure its heap. The built-ins that can allocate much at once
// report their allocations, and from time to time the variables in scope at a loop are weighed.
import { SafeMap, apply, bufferBytes, construct, isObject, min, typedBytes } from "../primordials.js";
import { eachEntry, itemOf, kindOf, ownValue, sizeOf, withoutProxy } from "./reading.js";

/** This is `MEMORY_MEGABYTES` of `crates/trace`. */
export const MEMORY_BYTES = 256 * 2 ** 20;
const SLOT_BYTES = 8;
const HEADER_BYTES = 16;
const DEEPEST = 4;
const ITEMS_SAMPLED = 3;
const FIELDS_SAMPLED = 16;

/** @type {(bytes: number) => void} */
let listener = () => {};
let reportedBytes = 0;

/** @param {(bytes: number) => void} next */
export function reportAllocationsTo(next) {
  listener = next;
}

/** @param {number} bytes */
function report(bytes) {
  reportedBytes += bytes;
  listener(bytes);
}

export function watchAllocations() {
  const TypedArray = Object.getPrototypeOf(Int8Array);
  /** @type {(count: unknown) => number} A count that is out of range is left to the built-in, which refuses it. */
  const amount = (count) => (typeof count === "number" && count > 0 && count < Infinity ? count : 0);
  /** @type {(list: unknown) => number} */
  const slots = (list) => {
    const target = withoutProxy(list);
    return isObject(target) && kindOf(target) !== "hidden" ? SLOT_BYTES * amount(ownValue(target, "length")) : 0;
  };

  for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => /Array(Buffer)?$/.test(name))) {
    const Original = Reflect.get(globalThis, name);
    if (Original !== ArrayBuffer && Object.getPrototypeOf(Original) !== TypedArray) continue;
    const itemBytes = Original.BYTES_PER_ELEMENT ?? 1;
    /** @type {any} */
    const Watched = new Proxy(Original, {
      construct(_, values, target) {
        report(itemBytes * amount(values[0]));
        return construct(Original, values, target === Watched ? Original : target);
      },
    });
    Original.prototype.constructor = Watched;
    Reflect.set(globalThis, name, Watched);
  }
  watch(Array.prototype, "fill", (list) => slots(list));
  watch(Array, "from", (_, source) => slots(source));
  watch(String.prototype, "repeat", (text, count) => (typeof text === "string" ? text.length * amount(count) : 0));
  watch(String.prototype, "padStart", (_, length) => amount(length));
  watch(String.prototype, "padEnd", (_, length) => amount(length));
}

/**
 * @param {any} holder
 * @param {string} name
 * @param {(self: unknown, first: unknown) => number} bytesFor
 */
function watch(holder, name, bytesFor) {
  const original = holder[name];
  const watched = {
    /** @param {unknown[]} values */
    [name](...values) {
      report(bytesFor(this, values[0]));
      const before = reportedBytes;
      const made = apply(original, this, values);
      // The callback of `Array.from` can make a huge grid out of rows that are each small.
      if (reportedBytes - before > MEMORY_BYTES) listener(estimateMemory([made]).bytes);
      return made;
    },
  }[name];
  holder[name] = Object.defineProperty(watched, "length", { value: original.length });
}

/**
 * Estimates how many bytes some values hold, and counts the steps that the estimate took. Only a few items of each
 * collection are sampled. The others are assumed to be as small as the smallest of those, so that the estimate errs on
 * the low side.
 * @param {unknown[]} values
 */
export function estimateMemory(values) {
  /** @type {Map<unknown, boolean>} */
  const seen = new SafeMap();
  let effort = 0;

  /** @type {(value: any, depth: number) => number} */
  function weigh(value, depth) {
    effort += 1;
    const target = withoutProxy(value);
    const canBeLarge = typeof target === "string" || (typeof target === "object" && target !== null);
    if (!canBeLarge || depth === 0 || seen.has(target)) return 0;
    seen.set(target, true);
    if (typeof target === "string") return target.length;
    const kind = kindOf(target);
    if (kind === "hidden") return 0;
    if (kind === "typed") return typedBytes(target);
    if (kind === "buffer") return bufferBytes(target);

    const size = sizeOf(target, kind);
    if (kind === "object") effort += size;
    const isRecord = kind === "object" && size <= FIELDS_SAMPLED;
    let sampled = 0;
    let total = 0;
    let lightest = Infinity;
    const sample = (/** @type {unknown} */ item) => {
      const bytes = weigh(item, depth - 1);
      total += bytes;
      lightest = min(lightest, bytes);
      sampled += 1;
      return isRecord || sampled < ITEMS_SAMPLED;
    };
    if (kind === "array") {
      let index = size - 1;
      while (index >= 0 && sample(itemOf(target, index))) index -= 1;
      // An array with holes may be a sparse one, which holds far less than its length suggests.
      if (size > 1 && itemOf(target, size >> 1) === undefined) return total;
    } else {
      eachEntry(target, kind, sample);
    }
    const slotBytes = kind === "array" || isRecord ? SLOT_BYTES : 3 * SLOT_BYTES;
    return HEADER_BYTES + size * slotBytes + total + (size > sampled ? (size - sampled) * lightest : 0);
  }

  let bytes = 0;
  for (let i = 0; i < values.length; i++) bytes += weigh(values[i], DEEPEST);
  return { bytes, effort };
}
