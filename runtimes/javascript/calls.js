// Makes the calls that a run asks for, on a program that has been loaded.
import { apply, construct, isObject } from "./primordials.js";

/** @typedef {import("./compile/compiler.js").Tools} Tools */

/**
 * Makes one call, and resolves to its answer. An iterator is run to its end, and a promise is awaited.
 * @param {Invocation} invocation
 * @param {Tools} tools
 */
export async function answerTo(invocation, tools) {
  const answer = await invoke(invocation, tools);
  if (!isObject(answer) || typeof Reflect.get(answer, "next") !== "function") return answer;
  const items = [];
  const iterator = /** @type {any} */ (answer);
  for (;;) {
    const step = Symbol.asyncIterator in iterator ? await iterator.next() : iterator.next();
    if (step.done) return items;
    tools.meter.count(1);
    items[items.length] = step.value;
  }
}

/**
 * @param {Invocation} invocation
 * @param {Tools} tools
 */
function invoke(invocation, tools) {
  if ("Expression" in invocation) return tools.entries[`(${invocation.Expression.text})`](invocation.Expression.n);
  const { class: className, constructor: settings, name, arguments: values } = invocation.Function;
  if (className === null) {
    const callee = find(`${name}`, tools);
    const { exports } = tools.modules.module;
    return call(callee, exports?.[`${name}`] === callee ? exports : undefined, `${name}`, values);
  }

  const found = find(className, tools);
  const isStatic = settings === null && name !== null && name in found;
  const object = isStatic ? found : construct(found, settings ?? []);
  return name === null ? null : call(object[name], object, `${className}.${name}`, values);
}

/** @type {(callee: unknown, self: unknown, name: string, values: unknown[]) => unknown} */
function call(callee, self, name, values) {
  if (typeof callee !== "function") throw new TypeError(`${name} is not a function`);
  return apply(callee, self, values);
}

/**
 * Finds a function or a class by name, among the program's top-level variables or else among its exports.
 * @param {string} name
 * @param {Tools} tools
 */
function find(name, { entries, modules }) {
  const { exports } = modules.module;
  if (name === "exports") return exports;
  try {
    return entries[name]();
  } catch {
    const exported = typeof exports === "function" && exports.name === name ? exports : exports?.[name];
    if (exported === undefined) throw new ReferenceError(`${name} is not defined`);
    return exported;
  }
}
