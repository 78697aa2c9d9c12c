// The functions that a program defines, and the names that each one calls.
import { ancestor, simple } from "acorn-walk";
import { nameOf } from "./instrument.js";
import { isFunction } from "./scopes.js";

/** @param {import("acorn").Program} tree */
export function outline(tree) {
  /** @type {object[]} */
  const functions = [];
  ancestor(tree, {
    /** @type {(node: any, state: unknown, path: any[]) => void} */
    Function(node, _, path) {
      const parent = path.at(-2);
      const isNamed = node.type === "FunctionDeclaration" || /^(VariableDeclarator|AssignmentExpression|MethodDefinition)$/.test(parent.type);
      if (!isNamed || parent.static || path.filter(isFunction).length > 1) return;
      /** @type {string[]} */
      const calls = [];
      simple(node.body, { CallExpression: (/** @type {any} */ { callee }) => calls.push(callee.name ?? callee.property?.name ?? "") });
      functions.push({
        name: nameOf(node, parent),
        class: path.find((outer) => outer.type === "ClassDeclaration")?.id?.name ?? null,
        parameters: node.params.map((/** @type {any} */ pattern) => pattern.name ?? pattern.left?.name ?? "_"),
        required: node.params.filter((/** @type {any} */ pattern) => pattern.type === "Identifier").length,
        calls,
      });
    },
  });
  return functions;
}
