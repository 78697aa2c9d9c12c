// Stand-ins for what the sandbox lacks. A program may import and name such a thing; only using it ends the run.
import { hide } from "../probes/reading.js";

/** @typedef {import("./platform.js").Platform} Platform */

const RealProxy = Proxy;
/**
 * Promises, `JSON.stringify`, `console.log` and feature tests look these names up on any object, so they must read as
 * undefined.
 */
const PROBED_NAMES = new Set(["then", "toJSON", "inspect", "href", "__esModule", "browser", "type"]);

/**
 * @param {Platform} platform
 * @param {string} name
 * @returns {any}
 */
export function missing(platform, name) {
  const refuse = () => platform.refuse(name);
  /** @type {any} */
  const standIn = new RealProxy(function () {}, {
    get(target, key) {
      if (key === Symbol.toPrimitive || key === Symbol.iterator || key === Symbol.asyncIterator) return refuse;
      if (key === "prototype") return target.prototype;
      return typeof key === "symbol" || key === "then" ? undefined : standIn;
    },
    set: refuse,
    apply: refuse,
    construct: refuse,
    ownKeys: refuse,
  });
  return hide(standIn);
}

/**
 * Wraps a stand-in that has only some members of the real thing. Using any other member ends the run as unsupported.
 * @template {object} T
 * @param {Platform} platform
 * @param {string} name
 * @param {T} standIn
 * @returns {T}
 */
export function partial(platform, name, standIn) {
  const proxy = new RealProxy(hide(standIn), {
    get(target, key, receiver) {
      const isKnown = typeof key === "symbol" || key in target || key[0] === "_" || PROBED_NAMES.has(key);
      return isKnown ? Reflect.get(target, key, receiver) : missing(platform, `${name}.${String(key)}`);
    },
  });
  return hide(proxy);
}

/**
 * A stand-in for a library that colours text, such as chalk. In `chalk.bold.hex("#fa0")("Q")` each step returns this
 * same object, and the last returns the plain text.
 * @returns {any}
 */
export function colourless() {
  const styleMakers = /^(bg)?(hex|rgb|hsl|ansi256|keyword|xterm)$/i;
  /** @type {(first?: any, ...rest: unknown[]) => string} */
  const plain = (first = "", ...rest) =>
    first?.raw ? String.raw({ raw: first }, ...rest) : [first, ...rest].join(" ");
  /** @type {any} */
  const standIn = new RealProxy(plain, {
    get(target, key) {
      if (typeof key === "symbol" || key === "then" || key in Function.prototype) return Reflect.get(target, key);
      return styleMakers.test(key) ? () => standIn : standIn;
    },
  });
  return hide(standIn);
}

/**
 * A stand-in for a library that only draws. Any use of it does nothing.
 * @returns {any}
 */
export function inert() {
  /** @type {any} */
  const standIn = new RealProxy(function () {}, {
    get(target, key) {
      if (key === Symbol.toPrimitive) return () => "";
      if (key === "prototype") return target.prototype;
      return typeof key === "symbol" || key === "then" ? undefined : standIn;
    },
    set: () => true,
    apply: () => standIn,
    construct: () => standIn,
  });
  return hide(standIn);
}
