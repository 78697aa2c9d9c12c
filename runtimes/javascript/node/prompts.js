// Stand-ins for a browser's `prompt`, `alert` and `document.write`, and for the packages `prompt-sync` and
// `readline-sync`.

/** @typedef {import("./platform.js").Platform} Platform */

/** @param {Platform} platform */
export function makeDialogs(platform) {
  return {
    prompt: (question = "") => platform.input.ask(question && `${question} `),
    alert: (/** @type {unknown} */ message = "") => platform.write(1, `${message}\n`),
  };
}

/** @param {Platform} platform */
export function makeDocument(platform) {
  /** @param {unknown[]} pieces */
  function write(...pieces) {
    const text = pieces
      .join("")
      .replace(/<\/?br *\/?>|<\/(p|div|tr|h\d)>/gi, "\n")
      .replace(/<\/t[dh]>|&nbsp;?/gi, " ");
    platform.write(1, text.replace(/<\/?[a-z][^<>]*>/gi, ""));
  }
  return { write, writeln: (/** @type {unknown[]} */ ...pieces) => write(...pieces, "\n") };
}

/** @param {Platform} platform */
export function makePromptSync({ input }) {
  return () => (/** @type {unknown} */ question, /** @type {unknown} */ fallback) => {
    const line = input.ask(question);
    return line === "" && typeof fallback === "string" ? fallback : line;
  };
}

/** @param {Platform} platform */
export function makeReadlineSync({ input }) {
  /** @param {unknown} query */
  const question = (query) => input.ask(query) ?? "";
  /** @type {(parse: (text: string) => number) => (query: unknown) => number} */
  const askingUntil = (parse) => (query) => {
    for (;;) {
      const number = parse(question(query));
      if (!Number.isNaN(number)) return number;
    }
  };
  return {
    question,
    questionInt: askingUntil((text) => parseInt(text, 10)),
    questionFloat: askingUntil(parseFloat),
    prompt: () => question("> "),
    keyIn: (/** @type {unknown} */ query) => question(query).slice(0, 1),
    keyInYN: (/** @type {unknown} */ query) => /^y/i.test(question(query)),
    keyInPause() {},
    setDefaultOptions() {},
  };
}
