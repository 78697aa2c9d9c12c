// Which variables a probe may read at each place in a program. Reading a `let` or a `const` before its declaration
// has run is an error, so a variable is read only where that is sure not to happen.
import { ancestor } from "acorn-walk";
import { isFunction, isLoop, namesIn, withoutParentheses } from "./syntax.js";

/**
 * @typedef {import("./syntax.js").Node} Node
 *
 * @typedef {object} Variable
 * @property {number} from The offset in the source from which the variable has a value.
 * @property {number} [until] The end of its `case`, since a jump to a later case passes over the declaration.
 * @property {boolean} [canBeCounted] Whether its scope's `progress` tells if the declaration has run.
 *
 * @typedef {object} Scope
 * @property {Map<string, Variable>} variables
 * @property {string[]} shown The variables that probes read.
 * @property {string} [progress] The name of a variable that we add, if one is needed. At run time it holds the offset
 *   at which the last executed declaration ends.
 */

/** Each probe lists its variables, so without this limit the probes could grow as the square of the source. */
const MOST_SHOWN_OF_A_SCOPE = 40;
const HIDDEN = { from: Infinity };

/** @param {Node} node */
const isBlock = (node) => /^(Program|BlockStatement|StaticBlock|SwitchStatement)$/.test(node.type) || isLoop(node);
/** @param {Node} node */
const holdsVars = (node) => isFunction(node) || node.type === "Program" || node.type === "StaticBlock";

/**
 * Whether a variable's value is a function, a class or a module, which are not worth showing.
 * @param {Node} value
 */
const isCode = (value) =>
  value && (isFunction(value) || value.type === "ClassExpression" || value.callee?.name === "require");

export class Scopes {
  /** @type {Map<Node, Scope>} */
  scopes = new Map();
  /**
   * For each function, how often each name is declared by `var`, `function` or a parameter.
   * @type {Map<Node, Map<string, number>>}
   */
  hoisted = new Map();
  /** The private fields of each class. @type {Map<Node, string[]>} */
  privateNames = new Map();
  /** The implicit globals: names that are assigned to without being declared. @type {string[]} */
  globals = [];
  /** The names that are used as `name.member` or `name[index]`. These may hold much memory. */
  containers = new Set(["this"]);

  /**
   * @param {import("./syntax.js").Program} program
   * @param {string} prefix The prefix of the names that we add to the program.
   */
  constructor({ tree, mentions }, prefix) {
    this.prefix = prefix;
    /** @type {Record<string, (node: Node, state: unknown, path: Node[]) => unknown>} */
    const declarers = {
      VariableDeclaration: (node, _, path) => this.declareVariables(node, path),
      Function: (node, _, path) => this.declareFunction(node, path),
      CatchClause: (node) => this.declare(node, node.param, { from: node.body.start }),
      ClassDeclaration: (node, _, path) => this.declare(path.findLast(isBlock), node.id, HIDDEN),
      ClassExpression: (node) => this.declare(node, node.id, HIDDEN),
      ImportDeclaration: (node) =>
        node.specifiers.forEach((/** @type {Node} */ { local }) => this.declare(tree, local, HIDDEN)),
      ClassBody: (node) => this.privateNames.set(node, privateFieldsOf(node)),
      MemberExpression: ({ object }) => this.containers.add(object.name),
    };
    ancestor(tree, declarers);

    /** @type {(names: Iterable<string>) => string[]} */
    const mostUsed = (names) => {
      const byUse = [...names].sort((a, b) => (mentions.get(b) ?? 0) - (mentions.get(a) ?? 0));
      const kept = new Set(byUse.slice(0, MOST_SHOWN_OF_A_SCOPE));
      return [...names].filter((name) => kept.has(name));
    };
    for (const scope of this.scopes.values()) {
      scope.shown = mostUsed([...scope.variables.keys()].filter((name) => scope.variables.get(name) !== HIDDEN));
    }
    this.globals = mostUsed(this.undeclaredIn(tree));
  }

  /**
   * @param {Node} node
   * @param {Node} pattern
   * @param {Variable} variable
   */
  declare(node, pattern, variable) {
    const scope = this.scopes.get(node) ?? { variables: new Map(), shown: [] };
    this.scopes.set(node, scope);
    for (const name of namesIn(pattern)) scope.variables.set(name, variable);
  }

  /**
   * @param {Node} holder
   * @param {Node} pattern
   */
  countHoisted(holder, pattern) {
    const counts = this.hoisted.get(holder) ?? new Map();
    this.hoisted.set(holder, counts);
    for (const name of namesIn(pattern)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }

  /** @type {(node: Node, path: Node[]) => void} */
  declareFunction(node, path) {
    for (const pattern of node.params) {
      this.declare(node, pattern, { from: node.body.start });
      this.countHoisted(node, pattern);
    }
    if (node.type !== "FunctionDeclaration") return;
    this.declare(path.findLast(isBlock), node.id, HIDDEN);
    this.countHoisted(path.slice(0, -1).findLast(holdsVars), node.id);
  }

  /** @type {(node: Node, path: Node[]) => void} */
  declareVariables(node, path) {
    const holder = path.findLast(node.kind === "var" ? holdsVars : isBlock);
    /** @type {Variable} */
    let variable = { from: node.end, canBeCounted: true };
    if (node.kind === "var") variable = { from: isFunction(holder) ? holder.body.start + 1 : holder.start };
    else if (holder.type === "SwitchStatement") variable = { from: node.end, until: path.at(-2).end };
    else if (isLoop(holder)) variable = { from: holder.right ? holder.body.start : node.end };
    for (const { id, init } of node.declarations) {
      this.declare(holder, id, isCode(withoutParentheses(init)) ? HIDDEN : variable);
      if (node.kind === "var") this.countHoisted(holder, id);
    }
  }

  /** @param {Node} tree */
  undeclaredIn(tree) {
    /** @type {Set<string>} */
    const names = new Set();
    /** @type {(node: Node, state: unknown, path: Node[]) => void} */
    const collect = ({ left }, _, path) => {
      for (const name of namesIn(left)) {
        if (!path.some((node) => this.scopes.get(node)?.variables.has(name))) names.add(name);
      }
    };
    ancestor(tree, { AssignmentExpression: collect, ForInStatement: collect });
    return names;
  }

  /**
   * The variables at `place`, each with an expression that reads it safely.
   * @param {Node[]} path The nodes around that place.
   * @param {number} place
   * @param {(name: string) => boolean} isWanted
   */
  visible(path, place, isWanted) {
    /** @type {{ name: string, reader: string, isOwn: boolean }[]} */
    const found = [];
    // Inside `with`, any name may be a getter.
    if (path.some((node) => node.type === "WithStatement")) return found;
    /** @type {Scope[]} */
    const inner = [];
    const isFree = (/** @type {string} */ name) => isWanted(name) && !inner.some((scope) => scope.variables.has(name));
    let isOwn = true;
    let reached = place;
    for (let depth = path.length - 1; depth >= 0; depth--) {
      const node = path[depth];
      const scope = this.scopes.get(node);
      if (scope) {
        for (const name of scope.shown.filter(isFree)) {
          const reader = this.readerOf(name, node, reached, isOwn);
          if (reader) found.push({ name, reader, isOwn });
        }
        inner.push(scope);
      }
      if (isFunction(node)) isOwn = false;
      // A declared function can be called from the very start of its block.
      if (node.type === "FunctionDeclaration") {
        const block = path.slice(0, depth).findLast(isBlock);
        reached = block.type === "Program" ? block.start : block.start + 1;
      }
    }
    for (const name of this.globals.filter(isFree)) {
      found.push({ name, reader: `${this.prefix}meter.global("${name}")`, isOwn: false });
    }
    if (!hasThis(path, place)) return found;
    const ofThis = [{ name: "this", reader: "this", isOwn: false }, ...this.privateFields(path)];
    return [...found, ...ofThis.filter(({ name }) => isWanted(name))];
  }

  /**
   * A private field can be read only from inside its class, so the probe has to name it.
   * @param {Node[]} path
   */
  privateFields(path) {
    const names = this.privateNames.get(path.findLast((node) => node.type === "ClassBody")) ?? [];
    return names.map((name) => ({
      name: `this.#${name}`,
      reader: `typeof this === "object" && this && #${name} in this ? this.#${name} : void 0`,
      isOwn: false,
    }));
  }

  /**
   * @param {string} name
   * @param {Node} node The node whose scope declares it.
   * @param {number} reached An offset in that scope that execution is sure to have reached.
   * @param {boolean} isOwn Whether the reader is in the same function as the scope.
   */
  readerOf(name, node, reached, isOwn) {
    const scope = /** @type {Scope} */ (this.scopes.get(node));
    const { from, until = Infinity, canBeCounted } = /** @type {Variable} */ (scope.variables.get(name));
    if (from <= reached && reached < until) return name;
    if (isOwn || !canBeCounted) return null;
    // An inner function may be called before or after the declaration runs, so the probe checks at run time.
    scope.progress ??= `${this.prefix}${node.type}${node.start}`;
    return `${scope.progress} >= ${from} ? ${name} : void 0`;
  }
}

/** @type {(classBody: Node) => string[]} */
function privateFieldsOf({ body }) {
  /** @type {Node[]} */
  const fields = body.filter((/** @type {Node} */ { type }) => type === "PropertyDefinition");
  const privateKeys = fields.map(({ key }) => key).filter(({ type }) => type === "PrivateIdentifier");
  return privateKeys.slice(0, MOST_SHOWN_OF_A_SCOPE).map(({ name }) => name);
}

/**
 * Whether `this` can be read at `place`. The constructor of a subclass has no `this` until it has called `super`.
 * @param {Node[]} path
 * @param {number} place
 */
function hasThis(path, place) {
  const depth = path.findLastIndex(
    (node, i) =>
      /^(Function|StaticBlock)/.test(node.type) || (node.type === "PropertyDefinition" && node.value === path[i + 1]),
  );
  if (depth < 0) return false;
  if (path[depth - 1].kind !== "constructor" || !path[depth - 3].superClass) return true;
  const superCall = path[depth].body.body.find((/** @type {Node} */ node) => node.expression?.callee?.type === "Super");
  return superCall !== undefined && superCall.end <= place;
}
