// Carries out one request. `crates/debugger/src/sandbox.rs` describes its fields.
import { instrument, parse } from "./instrument.js";
import { HALT, Log } from "./log.js";
import { outline } from "./outline.js";
import { Exit, NoModule, surroundings } from "./surroundings.js";
import { Tracer } from "./tracer.js";
import { show } from "./values.js";

/**
 * @param {(expression: string) => any} evaluate
 * @returns {Runner}
 */
export function javascriptRunner(evaluate) {
  return async (requestText, send) => {
    /** @type {RunRequest} */
    const request = JSON.parse(requestText);
    const log = new Log(send, request.limits);
    const tracer = new Tracer(log);
    const globals = new Set(Object.keys(globalThis));
    try {
      await carryOut(request, log, tracer, evaluate);
      log.end("Finished");
    } catch (error) {
      if (error !== HALT) log.end(endingOf(error, tracer.lineOf(error)));
    }
    // Assigning to an undeclared name makes a global, which the next run must not find.
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  };
}

/**
 * @param {RunRequest} request
 * @param {Log} log
 * @param {Tracer} tracer
 * @param {(expression: string) => any} evaluate
 */
async function carryOut({ source, task, call, input, earlier, size, board, limits }, log, tracer, evaluate) {
  const tree = parse(source);
  if (task === "Outline") return log.write(`a ${JSON.stringify(outline(tree))}`);

  const { code, sites } = instrument(source, tree);
  const { names, finishWaitingWork } = surroundings(log, input);
  const body = `async function () {${code}\n;$t.leave($f); return (n) => (${call ?? ""}\n${call ? "" : "0"}); }`;
  const load = evaluate(`($t, { ${Object.keys(names)} }) => ${body}`)(tracer, names);
  tracer.sites = sites;
  tracer.board = board ?? "";
  log.isMuted = call !== null;
  if (call === null) tracer.task = task;
  const start = await load.call(names.module.exports);
  await finishWaitingWork();
  if (call === null) return;

  /** @param {number} n */
  async function answerAt(n) {
    const answer = await start(n);
    return typeof answer?.next === "function" ? [...answer] : answer;
  }
  for (const n of earlier) await answerAt(n);
  log.isMuted = false;
  tracer.task = task;
  log.write(`a ${show(await answerAt(size), limits.output)}`);
}

/**
 * @param {any} error
 * @param {number} line
 */
function endingOf(error, line) {
  if (error instanceof Exit) return error.status ? "Exited" : "Finished";
  if (error instanceof NoModule) return { NoModule: { line, name: error.message } };
  const message = (error instanceof Error ? `${error.name}: ${error.message}` : show(error)).slice(0, 500);
  if (error instanceof SyntaxError && line === 0) {
    return { Syntax: { line: Reflect.get(error, "loc")?.line ?? 0, message: message.replace(/ \(\d+:\d+\)$/, "") } };
  }
  return { Raised: { line, message } };
}
