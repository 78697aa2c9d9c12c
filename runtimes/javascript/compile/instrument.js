// Inserts probes into a program: calls that report what it does. Every run has the meter's probes, which count work,
// and a traced run has the tracer's too.
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { hoistedImports, replaceModuleSyntax } from "./imports.js";
import { nameOf } from "./outline.js";
import { Scopes } from "./scopes.js";
import { sourceMark } from "./sources.js";
import { isFunction, isLoop, isStatement, lastName, lineOf, parentIn } from "./syntax.js";

/**
 * @typedef {import("./syntax.js").Node} Node
 *
 * @typedef {object} Site The place of one probe of the tracer.
 * @property {number} line
 * @property {string} function The name of the function that starts here, if one does.
 * @property {string[]} names The variables whose values the probe passes.
 * @property {number} ownNames How many of those names, from the first, belong to the probe's own function.
 * @property {boolean} delegates Whether its statement has a `yield*`.
 *
 * @typedef {object} Options
 * @property {string} prefix The prefix of the names that we add. No name in the program begins with it.
 * @property {((name: string) => boolean) | null} isTraced Which variables the tracer reads, if there is a tracer.
 * @property {Node[]} replaced The literals that stand for the size.
 */

const WITHOUT_PROBE = /^(Block|Empty|Try)Statement$|^(Function|Import|ExportAll)Declaration$/;
const PRINTERS = /^(log|info|debug|table|dir|group|write|writeln|writeSync|alert|print)$/;
/**
 * A JavaScript engine quotes the operands of these nodes in its error messages, where a probe around one would show.
 */
const QUOTES_ITS_OPERAND = /^(MemberExpression|SpreadElement|ForOfStatement|TaggedTemplateExpression)$/;

/**
 * @param {import("./syntax.js").Program} program
 * @param {Options} options
 * @returns The body of the function that runs the program, in two parts. Code that is put between them can see all
 * the program's names at the top level.
 */
export function instrument(program, options) {
  const writer = new ProbeWriter(program, options);
  fullAncestor(program.tree, (node, _, path) => writer.visit(node, path));
  const [opening, closing] = writer.frameAround([program.tree], "<module>");
  const isStrict =
    program.isModule || program.tree.body.some((/** @type {Node} */ node) => node.directive === "use strict");
  const imports = hoistedImports(program.tree, options.prefix);
  return {
    head: `${isStrict ? '"use strict";' : ""}${opening}`,
    tail: `${imports}${writer.text}\n;${closing}`,
    sites: writer.sites,
  };
}

class ProbeWriter {
  /** @type {Site[]} */
  sites = [];
  /** The statements that have a `yield*`. @type {Set<Node>} */
  delegating = new Set();

  /**
   * @param {import("./syntax.js").Program} program
   * @param {Options} options
   */
  constructor(program, { prefix, isTraced, replaced }) {
    this.text = new MagicString(program.source.replace(/^#!/, "//"));
    this.scopes = new Scopes(program, prefix);
    this.prefix = prefix;
    this.isTraced = isTraced;
    this.replaced = new Set(replaced);
    this.meter = `${prefix}meter`;
    this.tracer = `${prefix}tracer`;
    this.frame = `${prefix}frame`;
  }

  /**
   * Adds the probes for one node. It is called for a node's children before the node itself.
   * @type {(node: Node, path: Node[]) => void}
   */
  visit(node, path) {
    if (this.replaced.has(node)) {
      this.text.update(node.start, node.end, ` ${this.prefix}${node.bigint ? "bigSize" : "size"} `);
    }
    replaceModuleSyntax(this.text, node, this.prefix);
    if (node.type === "CallExpression") this.probeCall(node, path);
    if (node.type === "AwaitExpression" || node.type === "YieldExpression") this.probePause(node, path);
    if (node.type === "TryStatement") this.probeTry(node);
    if (isFunction(node)) this.probeFunction(node, path);
    if (node.body?.type === "ClassBody") this.text.prependRight(node.end - 1, sourceMark(this.prefix, path));
    if (isLoop(node)) this.probeLoop(node, path);
    this.countDeclarations(node);
    if (isStatement(node)) this.probeStatement(node, path);
  }

  /**
   * Puts text around a node, outside any text that was put around it earlier.
   * @type {(node: Node, before: string, after: string) => void}
   */
  wrap(node, before, after) {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /**
   * Registers a site, and returns the source of the arguments that its probe passes to the tracer.
   * @param {Node[]} path
   * @param {number} place
   * @param {number} line
   */
  site(path, place, line, name = "", delegates = false) {
    const variables = this.scopes.visible(path, place, this.isTraced ?? (() => false));
    const ownNames = variables.filter(({ isOwn }) => isOwn).length;
    this.sites.push({ line, function: name, names: variables.map(({ name }) => name), ownNames, delegates });
    return `${this.sites.length - 1}, [${variables.map(({ reader }) => reader)}]`;
  }

  /**
   * The source of an expression that reports that `line` is about to run.
   * @param {Node[]} path
   * @param {number} place
   * @param {number} line
   */
  step(path, place, line, delegates = false) {
    const setLine = `${this.meter}.line = ${line}`;
    if (!this.isTraced) return setLine;
    return `${setLine}, ${this.tracer}.step(${this.frame}, ${this.site(path, place, line, "", delegates)})`;
  }

  /**
   * The code that goes before and after the body of the last node of `path`, which is a function or the program.
   * @param {Node[]} path
   * @param {string} name
   */
  frameAround(path, name) {
    const { meter, tracer, frame, prefix } = this;
    const node = path.at(-1);
    const isProgram = node.type === "Program";
    let enter = `const ${prefix}from = ${meter}.line;`;
    let fail = `${meter}.fail(${prefix}error, ${prefix}from);`;
    let leave = `${meter}.line = ${prefix}from;`;
    if (node.async || node.generator || isProgram) {
      // An async function or a generator may leave the stack before it ends, so it does not count towards the depth.
      enter += `${meter}.count(1);`;
    } else {
      enter += `const ${prefix}depth = ${meter}.enter();`;
      leave += `${meter}.depth = ${prefix}depth;`;
    }
    if (this.isTraced) {
      const site = isProgram ? this.site([], 0, 1, name) : this.site(path, node.body.start, lineOf(node), name);
      enter += `const ${frame} = ${tracer}.enter(${site});`;
      fail += `${frame}.hasFailed = true;`;
      leave += `${tracer}.leave(${frame});`;
    }
    const { declarations, assignments } = this.separateNamesakes(node);
    return [
      `${declarations}${enter} try { ${assignments}`,
      `} catch (${prefix}error) { ${fail} throw ${prefix}error; } finally { ${leave} }`,
    ];
  }

  /**
   * A function's body allows `var go; function go() {}`, but the `try` block that we put around it does not.
   * Such a function is declared under another name, and assigned to its own name first of all.
   * @param {Node} holder A function or the program.
   */
  separateNamesakes(holder) {
    let declarations = "";
    let assignments = "";
    const statements = holder.type === "Program" ? holder.body : holder.expression ? [] : holder.body.body;
    for (const statement of statements) {
      const { type, id } = statement.declaration ?? statement;
      if (type !== "FunctionDeclaration" || !id || this.scopes.hoisted.get(holder)?.get(id.name) === 1) continue;
      const alias = `${this.prefix}function${id.start}`;
      this.text.update(id.start, id.end, alias);
      declarations += `var ${id.name};`;
      assignments += `${id.name} = ${this.meter}.named(${alias}, "${id.name}");`;
    }
    return { declarations, assignments };
  }

  /** @type {(node: Node, path: Node[]) => void} */
  probeFunction(node, path) {
    const { body } = node;
    const [opening, ending] = this.frameAround(path, nameOf(path) || `<line ${lineOf(node)}>`);
    const closing = ending + sourceMark(this.prefix, path);
    if (node.expression) {
      const result = this.isTraced ? `${this.frame}.result = ` : "";
      return this.wrap(body, `{${opening}${this.meter}.line = ${lineOf(body)}; return ${result}(`, `);${closing}}`);
    }
    // A directive such as "use strict" has to stay first.
    this.text.prependLeft(afterDirectives(body), `;${opening}`);
    this.text.prependRight(body.end - 1, `;${this.step([...path, body], body.end, body.loc.end.line)};${closing}`);
  }

  /**
   * Adds a variable that records which of a block's declarations have run, if a probe inside the block needs to know.
   * @param {Node} block
   */
  countDeclarations(block) {
    const progress = this.scopes.scopes.get(block)?.progress;
    if (!progress) return;
    const declaration = `;let ${progress} = 0;`;
    if (block.type === "Program") this.text.prepend(declaration);
    else if (block.type === "StaticBlock") this.text.prependRight(block.body[0].start, declaration);
    else this.text.appendLeft(afterDirectives(block), declaration);
    for (const statement of block.body) {
      const { type, end } = statement.declaration ?? statement;
      if (type === "VariableDeclaration") this.text.appendLeft(end, `;${progress} = ${end};`);
    }
  }

  /**
   * Makes each iteration of a loop count as work, and report the loop's first line again.
   * @type {(node: Node, path: Node[]) => void}
   */
  probeLoop(node, path) {
    const { meter } = this;
    const { test, update, body } = node;
    if (test) this.wrap(test, `(${this.step(path, test.start, lineOf(test))}, `, ")");
    if (update) this.wrap(update, `(${meter}.line = ${lineOf(update)}, `, ")");
    const containers = this.scopes.visible(path, body.start, (name) => this.scopes.containers.has(name));
    const turn = `if (${meter}.turn()) ${meter}.weigh([${containers.map(({ reader }) => reader)}]);`;
    const again = test ? "" : this.step(path, body.start, lineOf(node));
    this.wrap(body, `{${turn}`, `;${again}}`);
  }

  /** @type {(node: Node, path: Node[]) => void} */
  probeStatement(node, path) {
    const parent = path.at(-2);
    if (node.type === "ThrowStatement") this.wrap(node.argument, ` ${this.meter}.raise((`, "))");
    if (node.type === "ReturnStatement" && node.argument && this.isTraced) {
      this.wrap(node.argument, ` ${this.frame}.result = (`, ")");
    }
    // Nothing may come between a label and its loop, so the label gets the loop's probe.
    const isPartOfParent = parent.init === node || parent.left === node || /^(Labeled|Export)/.test(parent.type);
    let statement = node.declaration ?? node;
    while (statement.type === "LabeledStatement") statement = statement.body;
    if (node.directive || isPartOfParent || WITHOUT_PROBE.test(statement.type)) return;

    const around = path.slice(0, -1);
    const line = lineOf(statement);
    const stepsByItself = isLoop(statement) && statement.test;
    let before = stepsByItself
      ? `${this.meter}.line = ${line}`
      : this.step(around, node.start, line, this.delegating.has(node));
    const loop = node.type === "ContinueStatement" && loopOf(node, path);
    if (loop && !loop.test) before += `, ${this.step(around, node.start, lineOf(loop))}`;
    if (Array.isArray(parent.body) || parent.type === "SwitchCase") this.wrap(node, `${before};`, "");
    else this.wrap(node, `{${before};`, "}");
  }

  /**
   * Makes a `try` note an error's line before the program's own `catch` or `finally` moves on to other lines.
   * @param {Node} node
   */
  probeTry({ block, handler, finalizer }) {
    const error = `${this.prefix}error`;
    for (const part of handler && finalizer ? [block, handler.body] : [block]) {
      this.wrap(part, "{try ", ` catch (${error}) { ${this.meter}.fail(${error}, 0); throw ${error}; }}`);
    }
  }

  /**
   * Sets the current line just after a call's last argument is evaluated. A call that spans several lines, or that
   * prints, would otherwise be reported on the wrong line.
   * @type {(node: Node, path: Node[]) => void}
   */
  probeCall(node, path) {
    const name = lastName(node.callee);
    const last = node.arguments.at(-1);
    const line = node.callee.loc.end.line;
    if (last && last.type !== "SpreadElement" && (name === "reject" || lastName(last.callee).endsWith("Error"))) {
      this.wrap(last, `${this.meter}.raise(`, ")");
    }
    const isOnFirstLine = node.loc.end.line === lineOf(path.findLast(isStatement));
    if (isOnFirstLine && !PRINTERS.test(name)) return;
    const spreadNothing = `...${this.meter}.at(${line}, ${this.meter}.nothing)`;
    if (!last) this.text.appendLeft(node.end - 1, spreadNothing);
    else if (last.type === "SpreadElement") this.text.appendLeft(last.end, `, ${spreadNothing}`);
    else this.wrap(last, `${this.meter}.at(${line}, `, ")");
  }

  /** @type {(node: Node, path: Node[]) => void} */
  probePause(node, path) {
    const { tracer, frame } = this;
    if (node.delegate) {
      this.delegating.add(path.findLast(isStatement));
    } else if (this.isTraced) {
      const pause = ` ${tracer}.${node.type === "AwaitExpression" ? "awaits" : "yields"}(${frame}`;
      if (node.argument) this.wrap(node.argument, `${pause}, `, ")");
      else this.text.appendLeft(node.end, `${pause})`);
    }
    const parent = parentIn(path);
    const isDestructured = /^(Array|Object)Pattern$/.test((parent.id ?? parent.left)?.type);
    const isCalled = parent.callee && parent.callee.end >= node.end;
    if (QUOTES_ITS_OPERAND.test(parent.type) || isDestructured || isCalled) return;
    if (this.isTraced) this.wrap(node, `${tracer}.resumes(${frame}, `, ")");
    this.wrap(node, ` ${this.meter}.at(${lineOf(node)}, `, ")");
  }
}

/** @type {(block: Node) => number} */
function afterDirectives(block) {
  return block.body.findLast((/** @type {Node} */ node) => node.directive)?.end ?? block.start + 1;
}

/**
 * The loop that a `continue` statement continues.
 * @type {(node: Node, path: Node[]) => Node}
 */
function loopOf({ label }, path) {
  if (!label) return path.findLast(isLoop);
  const depth = path.findLastIndex((node) => node.type === "LabeledStatement" && node.label.name === label.name);
  return path.slice(depth).find(isLoop);
}
