// A stand-in for `process`.
import EventEmitter from "events/events.js";
import { hide } from "../probes/reading.js";
import { partial } from "./missing.js";
import { makeOutput, makeStdin } from "./streams.js";

export const FOLDER = "/program";
export const FILE = `${FOLDER}/main.js`;
const VERSION = "22.0.0";
const MEMORY = { rss: 40e6, heapTotal: 8e6, heapUsed: 4e6, external: 1e6, arrayBuffers: 1e4 };
const RealProxy = Proxy;

/**
 * @param {import("./platform.js").Platform} platform
 * @param {string[]} words The program's arguments.
 */
export function makeProcess(platform, words) {
  const { clock, log } = platform;
  let hasUsedArguments = false;
  const argv = new RealProxy(["/usr/bin/node", FILE, ...words], {
    get(target, key) {
      // Any read of the list counts as using the arguments, even of its length. Only the first two items, which are
      // paths, do not.
      if (key !== "0" && key !== "1" && !hasUsedArguments) {
        hasUsedArguments = true;
        log.write("i arguments");
      }
      return Reflect.get(target, key);
    },
  });
  const stdin = makeStdin(platform);

  return partial(
    platform,
    "process",
    Object.assign(new EventEmitter(), {
      argv: hide(argv),
      argv0: "node",
      execArgv: [],
      execPath: "/usr/bin/node",
      env: {},
      pid: 1,
      title: "node",
      platform: "linux",
      arch: "x64",
      version: `v${VERSION}`,
      versions: { node: VERSION },
      release: { name: "node" },
      exitCode: undefined,
      mainModule: undefined,
      send: undefined,
      stdin,
      stdout: makeOutput(platform, 1),
      stderr: makeOutput(platform, 2),
      openStdin: () => stdin.resume(),
      cwd: () => FOLDER,
      exit: (/** @type {unknown} */ status) => platform.exit(status),
      nextTick: platform.timers.nextTick,
      hrtime: clock.makeHrtime(),
      uptime: () => clock.read() / 1000,
      cpuUsage: (earlier = { user: 0 }) => ({ user: clock.read() * 1000 - earlier.user, system: 0 }),
      memoryUsage: Object.assign(() => ({ ...MEMORY }), { rss: () => MEMORY.rss }),
      emitWarning: (/** @type {unknown} */ warning) => platform.write(2, `Warning: ${warning}\n`),
      [Symbol.toStringTag]: "process",
    }),
  );
}
