// Hides the probes from `toString`, which returns a function's source. Each function and class is given a closing
// comment with its range in the original program, and our `toString` returns that range.
import { apply, indexInText, lastIndexInText, sliceText } from "../primordials.js";

const realToString = Function.prototype.toString;
const END_OF_MARK = "*/}";

/**
 * The comment that goes just before the closing brace of a function or a class.
 * @param {string} prefix The prefix of the names that we add to the program.
 * @param {import("./syntax.js").Node[]} path The nodes from the root down to that function or class.
 */
export function sourceMark(prefix, path) {
  const [parent, node] = path.slice(-2);
  const isMethod =
    parent.type === "MethodDefinition" || parent.method || parent.kind === "get" || parent.kind === "set";
  return `/*${prefix}${(isMethod && parent.value === node ? parent : node).start}-${node.end}*/`;
}

/**
 * Replaces `Function.prototype.toString`. `fresh.js` restores the real one after the run.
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
