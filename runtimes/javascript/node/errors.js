// The errors that the stand-ins throw.

/**
 * An error as Node.js makes them, with a `code` that programs can test.
 * @param {ErrorConstructor} Kind
 * @param {string} code
 * @param {string} message
 */
export function errorWithCode(Kind, code, message) {
  return Object.assign(new Kind(message), { code });
}
