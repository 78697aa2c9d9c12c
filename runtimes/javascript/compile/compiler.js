// Compiles a program into a function, once for each level of tracing. The size is a parameter, so runs at all sizes
// share that function.
import { parseExpressionAt } from "acorn";
import { partsOfName } from "../probes/variables.js";
import { instrument } from "./instrument.js";
import { outlineOf } from "./outline.js";

/**
 * @typedef {object} Compiled
 * @property {import("./instrument.js").Site[]} sites
 * @property {(tools: Tools, names: object) => (this: unknown) => unknown} link Gives the function that runs the program.
 *
 * @typedef {object} Tools The objects that the probes use.
 * @property {import("../probes/meter.js").Meter} meter
 * @property {import("../probes/tracer.js").Tracer} tracer
 * @property {import("../node/modules.js").Modules} modules
 * @property {number} size
 * @property {bigint} bigSize
 * @property {Record<string, (n?: number) => any>} entries The compiled program fills this with a getter for each of its
 *   top-level functions and classes, and a function for each expression that the run evaluates.
 */

const TOOLS = ["meter", "tracer", "modules", "size", "bigSize", "entries"];
/** These names are local to the program's module. All other stand-ins are globals. */
const MODULE_NAMES = "require, module, exports, __dirname, __filename, fetch";
const MOST_KEPT = 16;

export class Compiler {
  /** @type {Map<string, Compiled>} */
  kept = new Map();

  /**
   * @param {import("./syntax.js").Program} program
   * @param {(expression: string) => any} evaluate
   */
  constructor(program, evaluate) {
    this.program = program;
    this.evaluate = evaluate;
    const { outline, literalNodes } = outlineOf(program.tree);
    this.outline = outline;
    this.literalNodes = literalNodes;
    const names = [program.source, ...program.mentions.keys()].join(" ");
    let number = 0;
    while (names.includes(`$${number}_`)) number += 1;
    this.prefix = `$${number}_`;
  }

  /** @param {RunPlan} run */
  compile({ detail, board, replaced, calls }) {
    const expressions = [...new Set(calls.flatMap((call) => ("Expression" in call ? [call.Expression.text] : [])))];
    const [root] = partsOfName(board ?? "");
    const level = { Untraced: "none", Board: `only ${root}`, Calls: "all", Lines: "all" }[detail];
    const key = JSON.stringify([level, replaced, expressions]);
    let compiled = this.kept.get(key);
    if (!compiled) {
      const isTraced = (/** @type {string} */ name) => detail !== "Board" || name === root;
      compiled = this.build(detail === "Untraced" ? null : isTraced, replaced, expressions);
      if (this.kept.size === MOST_KEPT) this.kept.clear();
      this.kept.set(key, compiled);
    }
    return compiled;
  }

  /**
   * @param {import("./instrument.js").Options["isTraced"]} isTraced
   * @param {number[]} replaced
   * @param {string[]} expressions
   * @returns {Compiled}
   */
  build(isTraced, replaced, expressions) {
    const { prefix, program } = this;
    const literals = replaced.map((index) => this.literalNodes[index]);
    const { head, tail, sites } = instrument(program, { prefix, isTraced, replaced: literals });
    const names = new Set(this.outline.functions.map((found) => found.class ?? found.name));
    const entries = [
      ...[...names].filter(isExpression).map((name) => `${prefix}entries["${name}"] = () => ${name};`),
      ...expressions.map((text) => `${prefix}entries[${JSON.stringify(`(${text})`)}] = (n) => (${checked(text)}\n);`),
    ];
    const tools = TOOLS.map((name) => `${name}: ${prefix}${name}`);
    const main = `${program.isAsync ? "async " : ""}function () {${head}${entries.join("")}${tail}}`;
    return { sites, link: this.evaluate(`({ ${tools} }, { ${MODULE_NAMES} }) => ${main}`) };
  }
}

/**
 * Gives an expression without its closing semicolon, or throws its syntax error.
 * @param {string} text
 */
function checked(text) {
  const expression = text.trim().replace(/;$/, "");
  const wrapped = `(${expression}\n)`;
  const { end } = parseExpressionAt(wrapped, 0, { ecmaVersion: "latest", preserveParens: true });
  if (end < wrapped.length) throw new SyntaxError("Unexpected token");
  return expression;
}

/**
 * Whether a name can be written as an expression. An export may have one that cannot, such as `default`.
 * @param {string} name
 */
function isExpression(name) {
  try {
    return checked(name) !== "";
  } catch {
    return false;
  }
}
