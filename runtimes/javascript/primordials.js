// The built-ins as they were before any program ran. A program may replace `Array.prototype.push` or `Map`, and the
// probes must not call its versions. So the probes use only these, and loop over arrays by index, since the array
// iterator can be replaced too.

/**
 * Turns a method into a function that takes its object first.
 * @type {(method: any) => (self: any, ...values: any[]) => any}
 */
const unbind = (method) => Function.prototype.call.bind(method);
/** @type {(prototype: object, name: string) => (self: any) => any} */
const getter = (prototype, name) => unbind(Object.getOwnPropertyDescriptor(prototype, name)?.get);

export const realGlobal = globalThis;
export const { create, hasOwn, is, keys } = Object;
export const { apply, construct, defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
export const { getPrototypeOf, isExtensible, ownKeys, setPrototypeOf } = Reflect;
export const { isArray } = Array;
export const { isView } = ArrayBuffer;
export const { isFinite, isInteger, isSafeInteger } = Number;
export const { floor, imul, max, min } = Math;
export const realNow = performance.now.bind(performance);
/**
 * Pass only strings to this, since an object could have a `toJSON` of the program's.
 * @type {(text: string) => string}
 */
export const quote = JSON.stringify;

export const sliceText = unbind(String.prototype.slice);
export const indexInText = unbind(String.prototype.indexOf);
export const lastIndexInText = unbind(String.prototype.lastIndexOf);
export const typedLength = getter(Object.getPrototypeOf(Int8Array.prototype), "length");
export const typedBytes = getter(Object.getPrototypeOf(Int8Array.prototype), "byteLength");
export const bufferBytes = getter(ArrayBuffer.prototype, "byteLength");
export const mapSize = getter(Map.prototype, "size");
export const setSize = getter(Set.prototype, "size");
export const mapEntries = unbind(Map.prototype.entries);
export const setValues = unbind(Set.prototype.values);
export const nextOfMap = unbind(Object.getPrototypeOf(new Map().entries()).next);
export const nextOfSet = unbind(Object.getPrototypeOf(new Set().values()).next);

/**
 * Makes a subclass with its own copy of each method, which a change to the base class cannot affect.
 * @template {new (...values: any[]) => any} T
 * @param {T} Base
 * @returns {T}
 */
function withOwnMethods(Base) {
  class Safe extends Base {
    // A default constructor may spread its arguments with the array iterator, which a program can replace.
    /** @param {any[]} values */
    constructor(...values) {
      super(values.length > 0 ? values[0] : undefined);
    }
  }
  Object.defineProperties(Safe.prototype, Object.getOwnPropertyDescriptors(Base.prototype));
  return Safe;
}

export const SafeMap = withOwnMethods(Map);
export const SafeWeakMap = withOwnMethods(WeakMap);

/** @type {(value: unknown) => value is object} */
export const isObject = (value) => (typeof value === "object" && value !== null) || typeof value === "function";
