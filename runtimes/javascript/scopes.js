// Which variables a probe may read at each place in a program.
import { ancestor } from "acorn-walk";

/**
 * @typedef {import("acorn").AnyNode} Node
 * @typedef {object} Variable
 * @property {number} from Before this place in the source it does not exist yet.
 * @property {string} [flag] A variable that is true once the declaration has run.
 */

/** @param {Node} node */
export const isFunction = (node) => /Function(Declaration|Expression)$/.test(node.type);
/** @param {Node} node */
const isLoop = (node) => /^For/.test(node.type);
/** @param {Node} node */
const isBlock = (node) => /^(Program|BlockStatement|StaticBlock|SwitchStatement)$/.test(node.type) || isLoop(node);

/**
 * @param {any} pattern
 * @returns {string[]}
 */
function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const parts = pattern.elements ?? pattern.properties ?? [pattern.value ?? pattern.left ?? pattern.argument];
  return parts.flatMap(namesIn);
}

export class Scopes {
  /** @type {Map<Node, Map<string, Variable>>} */
  declared = new Map();
  /** The statements whose variables have a flag. @type {Map<Node, string>} */
  flags = new Map();
  /** Names that are assigned to. Those that nothing declares are globals. @type {Set<string>} */
  assigned = new Set();

  /** @param {import("acorn").Program} tree */
  constructor(tree) {
    const NEVER = { from: Infinity };
    /** @type {(node: any, state: unknown, path: Node[]) => void} */
    const hide = (node, _, path) => this.declare(path.slice(0, -1).findLast(isBlock), node.id, NEVER);
    ancestor(tree, {
      VariableDeclaration: (node, _, path) => this.declareVariables(node, /** @type {Node[]} */ (path)),
      Function: (node) => node.params.forEach((pattern) => this.declare(/** @type {Node} */ (node), pattern, { from: node.body.start })),
      CatchClause: (node) => this.declare(node, node.param, { from: node.body.start }),
      FunctionDeclaration: /** @type {any} */ (hide),
      ClassDeclaration: /** @type {any} */ (hide),
      AssignmentExpression: ({ left }) => left.type === "Identifier" && this.assigned.add(left.name),
    });
  }

  /**
   * @param {Node | undefined} scope
   * @param {unknown} pattern
   * @param {Variable} variable
   */
  declare(scope, pattern, variable) {
    if (!scope) return;
    const variables = this.declared.get(scope) ?? new Map();
    this.declared.set(scope, variables);
    for (const name of namesIn(pattern)) variables.set(name, variable);
  }

  /**
   * @param {import("acorn").VariableDeclaration} node
   * @param {Node[]} path
   */
  declareVariables(node, path) {
    /** @type {any} */
    let scope = path.findLast(isBlock);
    /** @type {Variable} */
    const variable = { from: node.end };
    if (node.kind === "var") {
      scope = path.findLast(isFunction) ?? path[0];
      variable.from = scope.type === "Program" ? 0 : scope.body.start + 1;
    } else if (scope.type === "SwitchStatement") {
      // A jump to a later case passes over the declaration.
      variable.from = Infinity;
    } else if (isLoop(scope)) {
      variable.from = scope.right ? scope.body.start : node.end;
    } else {
      variable.flag = `$has${this.flags.size}`;
      this.flags.set(node, variable.flag);
    }
    for (const { id, init } of node.declarations) {
      const isData = !init || !(isFunction(init) || (init.type === "CallExpression" && Reflect.get(init.callee, "name") === "require"));
      this.declare(scope, id, isData ? variable : { from: Infinity });
    }
  }

  /**
   * The variables at `place`, each with an expression that reads it safely. The innermost function's own come first.
   * @param {Node[]} path
   * @param {number} place
   */
  visible(path, place) {
    /** @type {Map<string, string | null>} */
    const readers = new Map();
    const present = () => [...readers].filter(([, reader]) => reader !== null);
    let ownNames;
    for (const scope of path.toReversed()) {
      for (const [name, { from, flag }] of this.declared.get(scope) ?? []) {
        if (readers.has(name)) continue;
        // An inner function may be called before or after a declaration around it, wherever the two stand.
        if (flag && ownNames !== undefined) readers.set(name, `${flag} && ${name}`);
        else readers.set(name, from <= place ? name : null);
      }
      if (isFunction(scope)) ownNames ??= present().length;
    }
    ownNames ??= present().length;
    for (const name of this.assigned) if (!readers.has(name)) readers.set(name, `globalThis.${name}`);
    // In a constructor, `this` may not exist yet.
    const method = path.findLast((node) => node.type === "MethodDefinition");
    if (path.some((node) => /^Function/.test(node.type)) && method?.kind !== "constructor") readers.set("this", "this");
    return { names: present().map(([name]) => name), readers: present().map(([, reader]) => reader), ownNames };
  }
}
