// A stand-in for `util`.
import lodash from "lodash";
import { format, formatWithOptions, inspect, stripVTControlCharacters } from "node-inspect-extracted";

const CUSTOM_PROMISE = Symbol.for("nodejs.util.promisify.custom");

/**
 * @param {unknown} first
 * @param {unknown} second
 * @param {boolean} isStrict Otherwise primitives are compared by `==`.
 * @returns {boolean}
 */
export function isDeepEqual(first, second, isStrict) {
  return lodash.isEqualWith(first, second, (/** @type {unknown} */ a, /** @type {unknown} */ b) => {
    if (Object(a) === a || Object(b) === b) return undefined;
    return Object.is(a, b) || (!isStrict && a == b);
  });
}

export function makeUtil() {
  /** @param {any} original A function whose last argument is a callback, which takes an error first. */
  function promisify(original) {
    /** @type {(this: unknown, ...values: unknown[]) => Promise<unknown>} */
    function promised(...values) {
      return new Promise((resolve, reject) => {
        /** @type {(error: unknown, result: unknown) => void} */
        const callback = (error, result) => (error ? reject(error) : resolve(result));
        original.call(this, ...values, callback);
      });
    }
    return original[CUSTOM_PROMISE] ?? promised;
  }

  return {
    format,
    formatWithOptions,
    inspect,
    stripVTControlCharacters,
    TextDecoder,
    TextEncoder,
    promisify: Object.assign(promisify, { custom: CUSTOM_PROMISE }),
    isDeepStrictEqual: (/** @type {unknown} */ a, /** @type {unknown} */ b) => isDeepEqual(a, b, true),
    isArray: Array.isArray,
    styleText: (/** @type {unknown} */ _style, /** @type {string} */ text) => text,
    deprecate: (/** @type {Function} */ original) => original,
    debuglog: () => () => {},
    inherits: (/** @type {Function} */ Child, /** @type {Function} */ Parent) => {
      Object.setPrototypeOf(Child.prototype, Parent.prototype);
    },
  };
}
