// Makes small programs from a seed. They mix the constructs that probes could disturb, and print what they compute.
import { seededRandom } from "../../../runtimes/javascript/node/random.js";

/** So few names make shadowing and temporal dead zones common. */
const NAMES = ["a", "b", "c", "board"];
const DEEPEST = 3;

/** The program is the body of an async function. Each statement at its top catches and prints its own error. */
export function generateProgram(seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (options) => options[below(options.length)];
  let counter = 0;
  const unique = (stem) => `${stem}${counter++}`;

  function expression(scope, depth = 2) {
    if (depth === 0) return pick([`${below(9)}`, pick(NAMES), pick(NAMES)]);
    const inner = () => expression(scope, depth - 1);
    const inCallback = () => expression({}, depth - 1);
    return pick([
      () => `${inner()} ${pick(["+", "-", "*", "&&", "||", "<"])} ${inner()}`,
      () => `[1, 2].map((${pick(NAMES)}) => ${inCallback()}).length`,
      () => `[1, 2].some(function () { return ${inCallback()} })`,
      () => `+watched.value`,
      () => `note(${inner()},\n${inner()})`,
      () => `Number(${pick(NAMES)}++)`,
      () => (scope.canAwait ? `Number(await ${inner()})` : inner()),
      () => (scope.canYield ? `Number(yield ${inner()})` : inner()),
    ])();
  }

  function statements(outer, depth) {
    const scope = { ...outer, free: NAMES.filter((name) => name !== outer.parameter), parameter: null };
    return Array.from({ length: 1 + below(3) }, () => statement(scope, depth) + pick([";\n", "\n"])).join("");
  }

  function statement(scope, depth) {
    const value = () => expression(scope);
    const block = (changes) => `{\n${statements({ ...scope, ...changes }, depth - 1)}}`;
    const body = (abilities) => `{\n${statements({ canReturn: true, ...abilities }, depth - 1)}}`;
    const [name, other, helper] = [pick(NAMES), pick(NAMES), unique("helper")];
    const inLoop = { isInLoop: true };
    const simple = [
      () => `console.log(${value()})`,
      () => `console.log(${value()})`,
      () => `${name} = ${value()}`,
      () => (scope.free.length > 0 ? `${pick(["let", "let", "const"])} ${scope.free.pop()} = ${value()}` : "note()"),
      () => (scope.isInLoop ? `if (${value()}) ${pick(["break", "continue"])}` : "note()"),
      () => (scope.canReturn ? `if (${value()}) return ${value()}` : "note()"),
      () => `if (${value()} > 7) throw new Error("${helper}")`,
    ];
    const compound = [
      () => block(),
      () => `if (${value()}) ${block()} else console.log(${value()})`,
      () => `for (let ${name} = 0, ${helper} = 0; ${helper} < 2; ${helper}++) ${block(inLoop)}`,
      () => `for (const ${name} of [1, ${other}]) ${block(inLoop)}`,
      () => `for (let ${name} in { x: 1, y: 2 }) later.push(() => ${name})`,
      () => `var ${helper} = 0\ndo ${block(inLoop)} while (++${helper} < 2)`,
      () => `${helper}: for (const i of [1, 2]) for (const j of [1, 2]) { ${block(inLoop)}\ncontinue ${helper} }`,
      () => `switch (${below(3)}) { case 0: let ${name} = 5; case 1: ${block()}\ndefault: note(() => ${name}) }`,
      () => `try ${block()} catch ({ message }) { console.log(message) } finally ${block()}`,
      () => `console.log(${helper}(${value()}))\nfunction ${helper}(${name}) ${body({ parameter: name })}`,
      () => `const ${helper} = () => ${body()}\nlater.push(${helper}); console.log(${helper}.name, ${helper}())`,
      () => `function* ${helper}() ${body({ canYield: true })}\nfor (const item of ${helper}()) console.log(item)`,
      () => `console.log([...(function* () { yield* (function* () ${body({ canYield: true })})() })()])`,
      () => `void (async () => ${body({ canAwait: true })})().then(console.log, report)`,
      () =>
        `class ${helper} extends Base { field = ${expression({})}; constructor() { note(() => this); super();
          ${body()} } }\nnew ${helper}()`,
      () => `const ${helper} = { get value() ${body()} }\nconsole.log(${helper}.value)`,
      () =>
        scope.canAwait
          ? `for await (const ${name} of (async function* () ${body({ canAwait: true,
            canYield: true })})()) ${block(inLoop)}`
          : "note()",
    ];
    return pick(depth > 0 && random() < 0.6 ? compound : simple)();
  }

  const parts = Array.from(
    { length: 4 },
    () => `try {\n${statements({ canAwait: true }, DEEPEST)}} catch (error) { report(error) }`,
  );
  return `${pick(["", '"use strict"'])}
let a = 1, b = 2, c = 3, board = 4, reads = 0
const later = []
const watched = { get value() { return ++reads } }
class Base { get size() { return ++reads } toString() { return \`\${++reads}\` } }
function note(value) { return typeof value === "number" ? value : 0 }
function report(error) { console.log(error.name, error.message) }
${parts.join("\n")}
for (const callback of later.slice(0, 20)) try { console.log(callback()) } catch (error) { report(error) }
console.log(a, b, c, board, reads)`;
}
