// Puts probes into a program. `$t` is the tracer, and `$f` is the frame of the current call.
import { parse as parseWithAcorn } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { Scopes, isFunction } from "./scopes.js";

/**
 * @typedef {import("acorn").AnyNode} Node
 * @typedef {object} Site The place of one probe.
 * @property {number} line
 * @property {string} function The name of the function that starts here, if one does.
 * @property {string[]} names The variables whose values the probe passes.
 * @property {number} ownNames How many of them belong to its own function.
 */

const WITHOUT_PROBE = /^(Block|Empty|While|DoWhile|Try)Statement$|^(Function|Class|Import|Export\w+)Declaration$/;

/** @param {string} source */
export function parse(source) {
  return parseWithAcorn(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
}

/**
 * @param {any} node A function.
 * @param {any} parent
 */
export function nameOf(node, parent) {
  const name = node.id ?? parent.id ?? parent.key ?? parent.left?.property ?? parent.left;
  return name?.name ?? `<line ${node.loc.start.line}>`;
}

/**
 * @param {string} source
 * @param {import("acorn").Program} tree
 */
export function instrument(source, tree) {
  const text = new MagicString(source.replace(/^#!/, "//"));
  const scopes = new Scopes(tree);
  /** @type {Site[]} */
  const sites = [];

  /** @type {(path: Node[], place: number, line: number, name?: string) => string} */
  function site(path, place, line, name = "") {
    const { names, readers, ownNames } = scopes.visible(path, place);
    sites.push({ line, function: name, names, ownNames });
    return `${sites.length - 1}, [${readers}]`;
  }
  /** @type {(path: Node[], place: number, line: number) => string} */
  const probe = (path, place, line) => `$t.line($f, ${site(path, place, line)})`;
  /** Inner nodes come first, so each wrapping goes outside those before it. @type {(node: Node, before: string, after: string) => void} */
  const wrap = (node, before, after) => void text.prependRight(node.start, before).appendLeft(node.end, after);
  /** A directive such as "use strict" has to stay first. @type {(block: any, start: number) => number} */
  const afterDirectives = (block, start) => block.body.findLast((/** @type {any} */ node) => node.directive)?.end ?? start;

  /** @type {(node: any, path: Node[]) => void} */
  function probeFunction(node, path) {
    const { body, loc } = node;
    const enter = `const $f = $t.enter(${site(path, body.start, loc.start.line, nameOf(node, path.at(-2)))}); try {`;
    const leave = "} catch ($e) { $t.fail($f, $e); throw $e; } finally { $t.leave($f); }";
    if (node.expression) return wrap(body, `{${enter} return $f.result = (`, `); ${leave}}`);
    text.appendLeft(afterDirectives(body, body.start + 1), `;${enter}`);
    text.prependRight(body.end - 1, `;${probe([...path, body], body.end, body.loc.end.line)}; ${leave}`);
  }

  /** Each turn of a loop passes its first line again. @type {(node: any, path: Node[]) => void} */
  function probeLoop(node, path) {
    if (node.test) wrap(node.test, `(${probe(path, node.test.start, node.test.loc.start.line)}, `, ")");
    else wrap(node.body, `{${probe(path, node.body.start, node.loc.start.line)};`, "}");
  }

  /** @type {(node: any, path: Node[]) => void} */
  function probeStatement(node, path) {
    /** @type {any} */
    const parent = path.at(-2);
    if (node.argument && node.type === "ReturnStatement") wrap(node.argument, " $f.result = (", ")");
    if (scopes.flags.has(node)) text.appendLeft(node.end, `;var ${scopes.flags.get(node)} = true;`);
    const isLoopHead = parent.init === node || parent.left === node;
    const keepsItsPlace = node.directive || isLoopHead || /^(Labeled|Export)/.test(parent.type);
    if (keepsItsPlace || WITHOUT_PROBE.test(node.type) || (node.type === "ForStatement" && node.test)) return;
    const isInList = Array.isArray(parent.body) || parent.type === "SwitchCase";
    const before = `${probe(path.slice(0, -1), node.start, node.loc.start.line)};`;
    wrap(node, isInList ? before : `{${before}`, isInList ? "" : "}");
  }

  /** The program runs inside a function, where imports become `require` and exports mean nothing. @param {any} node */
  function replaceModuleSyntax(node) {
    const module = `require(${node.source?.raw})`;
    /** @param {any} specifier */
    const binding = ({ local, imported }) => `var ${local.name} = ${module}${imported ? `.${imported.name}` : ""};`;
    if (node.type === "ImportDeclaration") text.update(node.start, node.end, `;${node.specifiers.map(binding).join("")}`);
    else if (!node.declaration) text.update(node.start, node.end, ";");
    else text.update(node.start, node.declaration.start, node.declaration.id || node.declaration.kind ? ";" : ";module.exports = ");
  }

  fullAncestor(tree, (node, _, ancestors) => {
    const path = /** @type {Node[]} */ (ancestors);
    if (isFunction(/** @type {Node} */ (node))) probeFunction(node, path);
    if (/^(For|While|DoWhile)/.test(node.type)) probeLoop(node, path);
    if (/^(Import|Export)\w*Declaration$/.test(node.type)) replaceModuleSyntax(node);
    else if (/(Statement|Declaration)$/.test(node.type)) probeStatement(node, path);
  });
  text.appendLeft(afterDirectives(tree, 0), `;const $f = $t.enter(${site([], 0, 1, "<module>")});`);
  return { code: text.toString(), sites };
}
