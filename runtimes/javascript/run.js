// One run of a program, from its start to its ending.
import { answerTo } from "./calls.js";
import { showOriginalSources } from "./compile/sources.js";
import { EXITED, raised, syntaxError, uncaught } from "./endings.js";
import { Log } from "./log.js";
import { Platform } from "./node/platform.js";
import { apply, create } from "./primordials.js";
import { reportAllocationsTo } from "./probes/memory.js";
import { Meter } from "./probes/meter.js";
import { Tracer } from "./probes/tracer.js";
import { textOf } from "./probes/values.js";

/**
 * @typedef {import("./compile/compiler.js").Compiler} Compiler
 * @typedef {import("./runtime.js").Host} Host
 */

/**
 * @param {Compiler} compiler
 * @param {Host} host
 * @param {RunPlan} run
 * @param {Limits} limits
 * @param {Send} send
 */
export async function carryOut(compiler, host, run, limits, send) {
  const log = new Log(send, limits);
  let compiled;
  try {
    compiled = compiler.compile(run);
  } catch (error) {
    const isOfExpression = run.calls.some((call) => "Expression" in call);
    return log.end(isOfExpression ? raised(0, String(error).replace(/ \(\d+:\d+\)$/, "")) : syntaxError(error));
  }
  const meter = new Meter(log, run.detail === "Untraced" ? limits.work : Infinity);
  const tracer = new Tracer(log, compiled.sites, run.board ?? "");
  const platform = new Platform(compiler.program, host, run, log, meter);
  const { loop, modules } = platform;
  const tools = { meter, tracer, modules, size: run.size, bigSize: BigInt(run.size), entries: create(null) };
  const main = compiled.link(tools, modules.names);

  /** @param {boolean} isSeen */
  function setSeen(isSeen) {
    log.isMuted = !isSeen;
    tracer.detail = isSeen ? run.detail : "Untraced";
  }

  async function runProgram() {
    setSeen(run.calls.length === 0);
    const loaded = await loop.complete(() => apply(main, modules.module.exports, []), compiler.program.isAsync);
    // Node.js gives the status 13 to a module that waits for ever.
    if (!loaded.isSettled) platform.exit(13);
    for (let i = 0; i < run.calls.length; i++) {
      // A prompt that was left unanswered while the program loaded must not make the calls end as `NoInput`.
      platform.unansweredLine = null;
      setSeen(i === run.calls.length - 1);
      meter.line = 0;
      let text = "";
      const answered = await loop.complete(async () => {
        text = textOf(await answerTo(run.calls[i], tools), limits.output);
      });
      if (!answered.isSettled) log.stop(EXITED);
      if (text.length > limits.output) log.halt("Output");
      log.write(`a ${text}`);
    }
    await platform.finish();
  }

  platform.install();
  showOriginalSources(compiler.program.source, compiler.prefix);
  // This empties `RegExp.$1` and its relatives.
  /^/.test("");
  reportAllocationsTo((bytes) => meter.allocate(bytes));
  host.onRejection = (error) => platform.reportRejection(error);
  try {
    await runProgram();
  } catch (error) {
    log.end(uncaught(error, meter));
    // Let the program's pending promise jobs run now. Each stops at its first probe, so none is left for the next run.
    if (loop.isBusy) await host.pause();
  } finally {
    reportAllocationsTo(() => {});
    host.onRejection = () => {};
    // A run that ends with the stack nearly full may have been unable to send its last records.
    log.flush();
  }
}
