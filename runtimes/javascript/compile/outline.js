// A program's outline. `crates/trace/src/outline.rs` says what each field means.
import { full, fullAncestor } from "acorn-walk";
import { isFunction, lastName, lineOf, parentIn, withoutParentheses } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

const SHORTEST_LIST = 4;
const NO_ROLE = { role: "Other", name: "" };
const COMPARISONS = ["<", "<=", ">", ">=", "==", "===", "!=", "!=="];

/**
 * @param {Node} tree
 * @returns The outline, and the node of each of its literals.
 */
export function outlineOf(tree) {
  const functions = functionsOf(tree);
  const parameters = parametersByName(tree);
  /** @type {{ node: Node, role: string, name: string }[]} */
  const numbers = [];
  /** @type {number[]} */
  const listLengths = [];
  const [tests, exits, raises] = [new Set(), new Set(), new Set()];

  fullAncestor(tree, (/** @type {Node} */ node, _, path) => {
    if (isWholeNumber(node)) {
      // In `for (let row = 0; …)` the number only starts a counter, so it is not a constant.
      const startsCounter = path
        .slice(-4)
        .some((outer, i, last) => outer.type === "ForStatement" && outer.init === last[i + 1]);
      numbers.push({ node, ...(startsCounter ? NO_ROLE : roleOf(node, parentIn(path), parameters)) });
    }
    if (node.type === "ArrayExpression" && node.elements.length >= SHORTEST_LIST)
      listLengths.push(node.elements.length);
    if (node.type === "IfStatement") tests.add(lineOf(node));
    if (node.type === "ReturnStatement" || node.type === "BreakStatement") exits.add(lineOf(node));
    if (node.type === "ThrowStatement" || isAssertion(node)) raises.add(lineOf(node));
  });
  numbers.sort((a, b) => a.node.start - b.node.start);

  /** @param {Set<number>} lines */
  const inOrder = (lines) => [...lines].sort((a, b) => a - b);
  const outline = {
    functions,
    literals: numbers.map(({ node, role, name }) => ({ value: Number(node.value), line: lineOf(node), role, name })),
    list_lengths: listLengths,
    tests: inOrder(tests),
    exits: inOrder(exits),
    raises: inOrder(raises),
  };
  return { outline, literalNodes: numbers.map(({ node }) => node) };
}

/** @param {Node} node */
function isWholeNumber({ type, value, raw }) {
  const isNumber = type === "Literal" && (typeof value === "number" || typeof value === "bigint");
  return isNumber && Number.isSafeInteger(Number(value)) && !raw.includes(".");
}

/** @param {Node} node */
function isAssertion({ type, callee }) {
  return type === "CallExpression" && (callee.object ?? callee).name === "assert";
}

/**
 * @param {Node} literal
 * @param {Node} parent
 * @param {Map<string, string[]>} parameters
 */
function roleOf(literal, parent, parameters) {
  /** @param {Node} node */
  const isLiteral = (node) => withoutParentheses(node) === literal;
  const roleWith = (role = "", name = "") => (name ? { role, name } : NO_ROLE);
  if (isLiteral(parent.init)) return roleWith("Constant", lastName(parent.id));
  if (isLiteral(parent.value) && !parent.computed) return roleWith("Constant", lastName(parent.key));
  if (parent.type === "AssignmentPattern" || parent.operator === "=")
    return roleWith("Constant", lastName(parent.left));
  if (COMPARISONS.includes(parent.operator)) {
    return roleWith("Compared", lastName(withoutParentheses(isLiteral(parent.left) ? parent.right : parent.left)));
  }
  return roleWith("Argument", parameters.get(lastName(parent.callee))?.[parent.arguments.findIndex(isLiteral)]);
}

/**
 * The parameters of every named function and class, at any depth of nesting.
 * @param {Node} tree
 */
function parametersByName(tree) {
  /** @type {Map<string, string[]>} */
  const parameters = new Map();
  fullAncestor(tree, (/** @type {Node} */ node, _, /** @type {Node[]} */ path) => {
    if (!isFunction(node)) return;
    const isConstructor = parentIn(path).kind === "constructor";
    const name = nameOf(isConstructor ? path.slice(0, -3) : path);
    if (name) parameters.set(name, node.params.map(parameterName));
  });
  return parameters;
}

/**
 * The name of the function or class at the end of `path`, or of what it is assigned to. It may be "".
 * @param {Node[]} path
 */
export function nameOf(path) {
  const parent = parentIn(path);
  const isAssigned = /^(VariableDeclarator|Assignment\w+|Property\w*|MethodDefinition)$/.test(parent.type);
  const target = isAssigned && !parent.computed ? lastName(parent.id ?? parent.key ?? parent.left) : "";
  const own = lastName(path.at(-1).id);
  return target === "exports" ? own || target : target || own;
}

/** @param {Node} pattern */
const parameterName = (pattern) => (pattern.left ?? pattern.argument ?? pattern).name ?? "_";

/**
 * @param {Node} node
 * @param {string} name
 * @param {string | null} owner
 */
function describe(node, name, owner = null, isStatic = false) {
  const calls = new Set();
  full(node.body, (/** @type {Node} */ { callee }) => lastName(callee) && calls.add(lastName(callee)));
  const isRequired = (/** @type {Node} */ { type }) => type !== "AssignmentPattern" && type !== "RestElement";
  return {
    name,
    line: lineOf(node),
    class: owner,
    is_static: isStatic,
    is_constructor: owner !== null && name === "constructor",
    parameters: node.params.filter((/** @type {Node} */ { type }) => type !== "RestElement").map(parameterName),
    required: node.params.filter(isRequired).length,
    calls: [...calls],
  };
}

/** @typedef {ReturnType<typeof describe>} Described */

/** @param {Node} tree */
function functionsOf(tree) {
  /** @type {Described[]} */
  const all = tree.body.flatMap((/** @type {Node} */ statement) => definedBy(statement.declaration ?? statement));
  // If two definitions have the same name, a call reaches the later one.
  const functions = [
    ...new Map(all.map((found) => [`${found.class} ${found.is_static} ${found.name}`, found])).values(),
  ];
  // A function whose prototype has methods is the constructor of a class.
  const classes = new Set(functions.filter((method) => !method.is_static).map((method) => method.class));
  return functions.map((found) => {
    const isConstructor = found.class === null && classes.has(found.name);
    return isConstructor ? { ...found, name: "constructor", class: found.name, is_constructor: true } : found;
  });
}

/**
 * @param {Node} statement
 * @returns {Described[]}
 */
function definedBy(statement) {
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.flatMap((/** @type {Node} */ { id, init }) =>
      id.name ? inValue(init, id.name) : [],
    );
  }
  if (statement.expression?.operator === "=") return assignedBy(statement.expression);
  return statement.id ? inValue(statement, statement.id.name) : [];
}

/** @param {Node} assignment */
function assignedBy({ left, right }) {
  const value = withoutParentheses(right);
  const [name, holder] = [lastName(left), lastName(left.object)];
  if (!name) return [];
  if (holder === "module")
    return value.properties ? methodsOf(value.properties, null) : inValue(value, value.id?.name ?? name);
  if (!left.object || holder === "exports") return inValue(value, name);
  if (name === "prototype" && value.properties) return methodsOf(value.properties, holder);
  if (!isFunction(value)) return [];
  if (holder === "prototype") return [describe(value, name, lastName(left.object.object))];
  return left.object.name ? [describe(value, name, holder, true)] : [];
}

/**
 * @param {Node} node
 * @param {string} name The name of the variable that holds the node's value.
 */
function inValue(node, name) {
  const value = withoutParentheses(node);
  if (!value) return [];
  if (isFunction(value)) return [describe(value, name)];
  if (value.body?.type === "ClassBody") return methodsOf(value.body.body, name);
  // The methods of a plain object are called in the same way as static methods.
  return value.type === "ObjectExpression" ? methodsOf(value.properties, name, true) : [];
}

/**
 * @param {Node[]} members
 * @param {string | null} owner
 */
function methodsOf(members, owner, areStatic = false) {
  return members
    .filter(({ key, computed, kind }) => key?.type === "Identifier" && !computed && kind !== "get" && kind !== "set")
    .filter(({ value }) => value && isFunction(value))
    .map((member) => describe(member.value, member.key.name, owner, areStatic || member.static === true));
}
