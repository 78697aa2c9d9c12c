// A stand-in for `assert`. Its messages are shorter than those of Node.js, which show a diff.
import { inspect } from "node-inspect-extracted";

/** @param {(a: unknown, b: unknown, isStrict: boolean) => boolean} isDeepEqual */
export function makeAssert(isDeepEqual) {
  class AssertionError extends Error {
    name = "AssertionError";
    code = "ERR_ASSERTION";

    /** @param {{ message?: string, actual?: unknown, expected?: unknown, operator?: string }} details */
    constructor({ message, actual, expected, operator }) {
      super(message ?? `${inspect(actual)} ${operator} ${inspect(expected)}`);
      Object.assign(this, { actual, expected, operator });
    }
  }

  /** @type {(message: any, details?: object) => never} */
  function fail(message, details) {
    throw message instanceof Error ? message : new AssertionError({ message, ...details });
  }

  /** @type {(operator: string, holds: (a: any, b: any) => boolean) => (...values: unknown[]) => void} */
  const comparison = (operator, holds) => (actual, expected, message) => {
    if (!holds(actual, expected)) fail(message, { actual, expected, operator });
  };

  /** @type {(error: any, expected: any) => boolean} */
  function matches(error, expected) {
    if (expected instanceof RegExp) return expected.test(String(error));
    if (typeof expected === "function") {
      const isClass = expected === Error || expected.prototype instanceof Error;
      return isClass ? error instanceof expected : expected(error) === true;
    }
    if (typeof expected !== "object") return true;
    return Object.entries(expected).every(([key, value]) =>
      value instanceof RegExp ? value.test(error[key]) : isDeepEqual(error[key], value, true),
    );
  }

  /** @type {(value: unknown, message?: unknown) => void} */
  function ok(value, message = "The expression evaluated to a falsy value") {
    if (!value) fail(message, { actual: value, expected: true, operator: "==" });
  }

  const common = {
    AssertionError,
    ok,
    fail: (message = "Failed") => fail(message),
    strictEqual: comparison("!==", Object.is),
    notStrictEqual: comparison("===", (a, b) => !Object.is(a, b)),
    deepStrictEqual: comparison("is not deeply equal to", (a, b) => isDeepEqual(a, b, true)),
    notDeepStrictEqual: comparison("is deeply equal to", (a, b) => !isDeepEqual(a, b, true)),
    match: comparison("does not match", (text, pattern) => pattern.test(text)),
    doesNotMatch: comparison("matches", (text, pattern) => !pattern.test(text)),
    ifError: (/** @type {unknown} */ error) => ok(error === null || error === undefined, error),
    doesNotThrow: (/** @type {() => unknown} */ action) => void action(),
    /** @type {(action: () => unknown, expected?: unknown) => void} */
    throws(action, expected) {
      try {
        action();
      } catch (error) {
        if (matches(error, expected)) return;
        throw error;
      }
      fail("Missing expected exception.");
    },
  };
  const strict = Object.assign(ok.bind(null), common, {
    equal: common.strictEqual,
    notEqual: common.notStrictEqual,
    deepEqual: common.deepStrictEqual,
    notDeepEqual: common.notDeepStrictEqual,
  });
  return Object.assign(ok.bind(null), common, {
    strict: Object.assign(strict, { strict }),
    equal: comparison("==", (a, b) => a == b || Object.is(a, b)),
    notEqual: comparison("!=", (a, b) => a != b && !Object.is(a, b)),
    deepEqual: comparison("is not loosely equal to", (a, b) => isDeepEqual(a, b, false)),
    notDeepEqual: comparison("is loosely equal to", (a, b) => !isDeepEqual(a, b, false)),
  });
}
