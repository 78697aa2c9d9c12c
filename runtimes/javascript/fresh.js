// Undoes what a program did to the globals, the built-ins and our libraries, so that the next run cannot see it.
import { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, hasOwn, is } from "./primordials.js";
import { isExtensible, isObject, ownKeys, realGlobal, setPrototypeOf } from "./primordials.js";

const BUILT_INS = `Object Function Array String Number Boolean Symbol BigInt Math JSON Reflect Proxy Promise Date RegExp
  Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator Error AggregateError EvalError RangeError ReferenceError
  SyntaxError TypeError URIError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array Float16Array Float32Array Float64Array BigInt64Array BigUint64Array Intl parseInt parseFloat
  isNaN isFinite structuredClone`.split(/\s+/);

/** Sample values, through which we reach the prototypes that have no global name. */
const SPECIMENS = [
  [].values(),
  new Map().values(),
  new Set().values(),
  ""[Symbol.iterator](),
  "".matchAll(/./g),
  function* () {},
  async function () {},
  async function* () {},
];

/** A snapshot of one object's properties, taken before any program ran. */
class Original {
  /** @param {object} object */
  constructor(object) {
    this.object = object;
    this.prototype = getPrototypeOf(object);
    this.wasExtensible = isExtensible(object);
    this.keys = ownKeys(object);
    /**
     * These have no prototype, so they cannot inherit a `get` that a program adds to `Object.prototype`.
     * @type {any[]}
     */
    this.descriptors = this.keys.map((key) => ({ __proto__: null, ...getOwnPropertyDescriptor(object, key) }));
    /** @type {any} */
    this.hasKey = Object.setPrototypeOf(Object.fromEntries(this.keys.map((key) => [key, true])), null);
  }

  /** Restores the object. Returns false if that is impossible, as when the program has frozen it. */
  restore() {
    const { object, keys, descriptors } = this;
    let isRestored = isExtensible(object) === this.wasExtensible;
    if (getPrototypeOf(object) !== this.prototype && !setPrototypeOf(object, this.prototype)) isRestored = false;
    for (let i = 0; i < keys.length; i++) {
      const isUnchanged = isSame(getOwnPropertyDescriptor(object, keys[i]), descriptors[i]);
      if (!isUnchanged && !defineProperty(object, keys[i], descriptors[i])) isRestored = false;
    }
    const present = ownKeys(object);
    for (let i = 0; present.length > keys.length && i < present.length; i++) {
      if (!this.hasKey[present[i]] && !deleteProperty(object, present[i])) isRestored = false;
    }
    return isRestored;
  }
}

/** @type {(now: PropertyDescriptor | undefined, before: PropertyDescriptor) => boolean} */
function isSame(now, before) {
  if (!now || now.enumerable !== before.enumerable || now.configurable !== before.configurable) return false;
  if (before.writable === undefined) return hasOwn(now, "get") && now.get === before.get && now.set === before.set;
  return hasOwn(now, "value") && is(now.value, before.value) && now.writable === before.writable;
}

/**
 * @param {object[]} libraries What programs share, apart from the built-ins.
 * @returns {() => boolean} A function that restores everything, and tells whether it could.
 */
export function rememberWorld(libraries) {
  const roots = [
    ...BUILT_INS.map((name) => Reflect.get(realGlobal, name)),
    ...SPECIMENS.map(getPrototypeOf),
    ...libraries,
  ];
  const objects = new Set(roots.filter(isObject));
  // A loop over a set also visits the members that are added during it, so this finds every reachable object.
  for (const object of objects) {
    const values = ownKeys(object).map((key) => getOwnPropertyDescriptor(object, key)?.value);
    for (const value of [getPrototypeOf(object), ...values]) {
      if (isObject(value) && value !== realGlobal) objects.add(value);
    }
  }
  const originals = [...objects, realGlobal].map((object) => new Original(object));

  return () => {
    let isRestored = true;
    for (let i = 0; i < originals.length; i++) {
      if (!originals[i].restore()) isRestored = false;
    }
    return isRestored;
  };
}
