// Parses a program, and answers small questions about its syntax tree.
import { parse as parseWithAcorn } from "acorn";
import { full } from "acorn-walk";

/** @typedef {any} Node A node of an ESTree syntax tree. */

/**
 * @typedef {object} Program
 * @property {string} source
 * @property {Node} tree
 * @property {boolean} isAsync Whether it uses syntax that only an ES module allows, such as a top-level `await`.
 * @property {boolean} isModule Whether it imports or exports, which makes it strict.
 * @property {Map<string, number>} mentions How often each name is used.
 */

/** @type {import("acorn").Options} */
const SCRIPT = { ecmaVersion: "latest", locations: true, preserveParens: true, allowReturnOutsideFunction: true };
const MODULE = { ...SCRIPT, allowImportExportEverywhere: true, allowAwaitOutsideFunction: true };

/**
 * Like Node.js, this tries the source as a script, and then as a module. It throws Acorn's syntax error.
 * @param {string} source
 * @returns {Program}
 */
export function parse(source) {
  /** @type {Node} */
  let tree;
  let isAsync = false;
  try {
    tree = parseWithAcorn(source, SCRIPT);
  } catch {
    tree = parseWithAcorn(source, MODULE);
    isAsync = true;
  }
  const mentions = new Map();
  full(tree, (/** @type {Node} */ node) => {
    if (node.type === "Identifier") mentions.set(node.name, (mentions.get(node.name) ?? 0) + 1);
    if (isImportOrExport(node) && !tree.body.includes(node)) {
      const error = new SyntaxError("'import' and 'export' may only appear at the top level");
      throw Object.assign(error, { loc: node.loc.start });
    }
  });
  return { source, tree, isAsync, isModule: tree.body.some(isImportOrExport), mentions };
}

/** @param {Node} node */
export const isFunction = (node) => /Function(Declaration|Expression)$/.test(node.type);
/** @param {Node} node */
export const isLoop = (node) => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
/** @param {Node} node */
export const isStatement = (node) => /(Statement|Declaration)$/.test(node.type);
/** @param {Node} node */
export const isImportOrExport = (node) => /^(Import|Export)\w*Declaration$/.test(node.type);
/** @type {(node: Node) => number} */
export const lineOf = (node) => node.loc.start.line;

/** @type {(node: Node) => Node} */
export const withoutParentheses = (node) =>
  node?.type === "ParenthesizedExpression" ? withoutParentheses(node.expression) : node;

/**
 * The parent of the last node in `path`, skipping any parentheses.
 * @param {Node[]} path
 */
export function parentIn(path) {
  let index = path.length - 2;
  while (path[index]?.type === "ParenthesizedExpression") index -= 1;
  return path[index];
}

/**
 * Gives `size` for both `size` and `this.size`, and "" for an expression that has no name.
 * @param {Node} node
 * @returns {string}
 */
export function lastName(node) {
  if (node?.type === "MemberExpression") return node.computed ? "" : node.property.name;
  return node?.name ?? "";
}

/**
 * The variables that a pattern such as `[row, { col }]` declares.
 * @param {Node} pattern
 * @returns {string[]}
 */
export function namesIn(pattern) {
  if (!pattern || pattern.type === "MemberExpression") return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const parts = pattern.elements ?? pattern.properties ?? [pattern.value ?? pattern.left ?? pattern.argument];
  return parts.flatMap(namesIn);
}
