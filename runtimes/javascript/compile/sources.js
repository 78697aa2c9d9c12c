// A function's `toString` gives its source, which would show the probes. So each function and class ends in a comment
// that says where it is in the program, and `toString` gives that part of the program.
import { apply, indexInText, lastIndexInText, sliceText } from "../primordials.js";

const realToString = Function.prototype.toString;
const END_OF_MARK = "*/}";

/**
 * The comment that goes just before the last brace.
 * @param {string} prefix What our own names begin with.
 * @param {import("./syntax.js").Node[]} path It ends in a function or a class.
 */
export function sourceMark(prefix, path) {
  const [parent, node] = path.slice(-2);
  const isMethod =
    parent.type === "MethodDefinition" || parent.method || parent.kind === "get" || parent.kind === "set";
  return `/*${prefix}${(isMethod && parent.value === node ? parent : node).start}-${node.end}*/`;
}

/**
 * It changes a built-in, which is restored after the run.
 * @param {string} source
 * @param {string} prefix
 */
export function showOriginalSources(source, prefix) {
  const opening = `/*${prefix}`;
  Function.prototype.toString = function toString() {
    const text = apply(realToString, this, []);
    const mark = lastIndexInText(text, opening);
    if (mark < 0) return text;
    const dash = indexInText(text, "-", mark);
    const start = sliceText(text, mark + opening.length, dash);
    return sliceText(source, +start, +sliceText(text, dash + 1, -END_OF_MARK.length));
  };
}
