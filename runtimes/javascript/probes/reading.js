// Reads a program's values without running any of its code: no getter, no iterator and no trap of a proxy.
import * as inspector from "node-inspect-extracted";
import { SafeWeakMap, getOwnPropertyDescriptor, getPrototypeOf, hasOwn, isArray, isObject } from "../primordials.js";
import { isView, keys, mapEntries, mapSize, nextOfMap, nextOfSet, setSize, setValues } from "../primordials.js";
import { bufferBytes, realGlobal, typedLength } from "../primordials.js";

/** @typedef {"array" | "typed" | "buffer" | "set" | "map" | "object" | "hidden"} Kind */

/** The target of each of the program's proxies. @type {WeakMap<object, object>} */
const targets = new SafeWeakMap();
/** @type {WeakMap<object, boolean>} */
const hidden = new SafeWeakMap();
hidden.set(realGlobal, true);

const [OBJECT, MAP, SET, BUFFER] = [Object.prototype, Map.prototype, Set.prototype, ArrayBuffer.prototype];
let mayItemsBeGetters = true;

/**
 * JavaScript cannot tell a proxy from its target, so this replaces the global `Proxy` with one that records each
 * target. It makes proxies through the library behind `console.log`, which keeps such a record too.
 */
export function trackProxies() {
  const Inspectable = /** @type {ProxyConstructor} */ (Reflect.get(inspector, "Proxy"));
  const Tracked = new Proxy(Proxy, {
    construct(_, values) {
      const proxy = new Inspectable(values[0], values[1]);
      targets.set(proxy, values[0]);
      return proxy;
    },
  });
  const { revocable } = Proxy;
  Proxy.revocable = (target, handler) => {
    const made = revocable(target, handler);
    targets.set(made.proxy, target);
    return made;
  };
  globalThis.Proxy = Tracked;
}

/**
 * Notes whether the program's arrays may have getters. Checking each item for one is slow, and only a program that uses
 * `defineProperty` or the like can make one.
 * @param {string} source
 */
export function expectValuesOf(source) {
  mayItemsBeGetters = /defineP|defineG/.test(source);
}

/**
 * Marks one of our stand-ins, so that its fields are not shown as the program's variables.
 * @template {object} T
 * @param {T} standIn
 */
export function hide(standIn) {
  hidden.set(standIn, true);
  return standIn;
}

/**
 * The target behind any number of proxies. The functions below must be given such a target, or they would run a proxy's
 * traps.
 * @param {any} value
 */
export function withoutProxy(value) {
  let target = value;
  while (targets.has(target)) target = targets.get(target);
  return target;
}

/**
 * @param {object} object
 * @returns {Kind}
 */
export function kindOf(object) {
  if (hidden.has(object)) return "hidden";
  if (isArray(object)) return "array";
  try {
    if (isView(object) && typedLength(object) >= 0) return "typed";
    for (let above = prototypeOf(object); above && above !== OBJECT; above = prototypeOf(above)) {
      if (above === MAP && mapSize(object) >= 0) return "map";
      if (above === SET && setSize(object) >= 0) return "set";
      if (above === BUFFER && bufferBytes(object) >= 0) return "buffer";
    }
  } catch {
    // The object has the prototype of a collection without being one.
  }
  return "object";
}

/** @type {(object: object) => object | null} */
function prototypeOf(object) {
  const prototype = getPrototypeOf(object);
  return prototype && (targets.has(prototype) || hidden.has(prototype)) ? null : prototype;
}

/**
 * The value of a property, or undefined if it has a getter.
 * @param {object} object
 * @param {PropertyKey} key
 */
export function ownValue(object, key) {
  const descriptor = getOwnPropertyDescriptor(object, key);
  return descriptor && hasOwn(descriptor, "value") ? descriptor.value : undefined;
}

/**
 * @param {object} object
 * @param {string} key
 */
export function inheritedValue(object, key) {
  for (let holder = /** @type {object | null} */ (object); holder; holder = prototypeOf(holder)) {
    if (hasOwn(holder, key)) return ownValue(holder, key);
  }
  return undefined;
}

/**
 * @param {any} list An array or a typed array.
 * @param {number} index
 */
export function itemOf(list, index) {
  if (mayItemsBeGetters) return ownValue(list, index);
  return hasOwn(list, index) ? list[index] : undefined;
}

/**
 * The name of an object's class, or "" for a plain object.
 * @param {object} object
 */
export function classOf(object) {
  const prototype = prototypeOf(object);
  const constructor = prototype && prototype !== OBJECT ? withoutProxy(ownValue(prototype, "constructor")) : null;
  const name = isObject(constructor) && !hidden.has(constructor) ? ownValue(constructor, "name") : "";
  return typeof name === "string" ? name : "";
}

/**
 * @param {any} object
 * @param {Kind} kind
 * @returns {number}
 */
export function sizeOf(object, kind) {
  if (kind === "array") return object.length;
  if (kind === "typed") return typedLength(object);
  if (kind === "set") return setSize(object);
  if (kind === "map") return mapSize(object);
  return kind === "object" ? keys(object).length : 0;
}

/**
 * Passes each value of a set, a map or an object to `visit`, for as long as that returns true.
 * @param {object} object
 * @param {Kind} kind
 * @param {(value: unknown, key?: unknown) => boolean} visit
 */
export function eachEntry(object, kind, visit) {
  if (kind === "set") {
    const values = setValues(object);
    let next = nextOfSet(values);
    while (!next.done && visit(next.value)) next = nextOfSet(values);
  } else if (kind === "map") {
    const entries = mapEntries(object);
    let next = nextOfMap(entries);
    while (!next.done && visit(next.value[1], next.value[0])) next = nextOfMap(entries);
  } else {
    const names = keys(object);
    for (let i = 0; i < names.length; i++) {
      if (!visit(ownValue(object, names[i]), names[i])) return;
    }
  }
}
