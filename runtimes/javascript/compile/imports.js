// Rewrites `import` and `export`, which are not allowed inside the function that wraps a program. Imports become calls,
// and exports become plain declarations.
import { lineOf } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

/**
 * The statements that carry out a program's imports. They go before all others, because imports are hoisted.
 * @param {Node} tree
 * @param {string} prefix The prefix of the names that we add to the program.
 */
export function hoistedImports(tree, prefix) {
  let code = "";
  for (const node of tree.body) {
    if (node.type !== "ImportDeclaration") continue;
    code += `${prefix}meter.line = ${lineOf(node)};`;
    code += `${prefix}modules.require(${node.source.raw});`;
    for (const { type, local, imported } of node.specifiers) {
      const key = imported ? (imported.name ?? imported.value) : "default";
      const member = type === "ImportNamespaceSpecifier" ? "" : `[${JSON.stringify(key)}]`;
      code += `const ${local.name} = ${prefix}modules.namespace(${node.source.raw})${member};`;
    }
  }
  return code;
}

/**
 * @param {import("magic-string").default} text
 * @param {Node} node Any node. Only the syntax of modules is changed.
 * @param {string} prefix
 */
export function replaceModuleSyntax(text, node, prefix) {
  const { type, start, end, declaration } = node;
  if (type === "MetaProperty" && node.meta.name === "import") {
    text.update(start, end, `${prefix}modules.meta`);
  } else if (type === "ImportExpression" && !String(node.source.value).includes("://")) {
    text.update(start, start + "import".length, `${prefix}modules.importLater`);
  } else if (type === "ExportDefaultDeclaration" && !(declaration.id && declaration.type.endsWith("Declaration"))) {
    text.update(start, declaration.start, `;${prefix}modules.module.exports = `).appendLeft(end, ";");
  } else if (/^(Import|Export)\w*Declaration$/.test(type)) {
    text.update(start, declaration?.start ?? end, ";");
  }
}
