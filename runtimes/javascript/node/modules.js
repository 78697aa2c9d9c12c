// What `require` and `import` give. Each module is made when a run first asks for it.
import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import lodash from "lodash";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { isObject } from "../primordials.js";
import { hide } from "../probes/reading.js";
import { makeAssert } from "./assert.js";
import { makeFs } from "./fs.js";
import { colourless, inert, missing, partial } from "./missing.js";
import { FILE, FOLDER } from "./process.js";
import { makePromptSync, makeReadlineSync } from "./prompts.js";
import { makeReadline } from "./readline.js";
import { isDeepEqual, makeUtil } from "./util.js";

/** @typedef {import("./platform.js").Platform} Platform */

/** All runs share these libraries, so `fresh.js` restores them after each run. */
export const SHARED_LIBRARIES = [Buffer, EventEmitter, path, format, inspect, inspect.defaultOptions];

const COLOURING =
  /^(chalk|kleur(\/colors)?|picocolors|colorette|ansi-colors|cli-color|yoctocolors|(@colors\/)?colors\/safe)$/;
const DRAWING = /^(canvas|asciichart|nodeplotlib|plotly|chart\.js|cli-progress|progress|ora)$/;
const STYLES = `black red green yellow blue magenta cyan white gray grey bgBlack bgRed bgGreen bgYellow bgBlue bgMagenta
  bgCyan bgWhite bold dim italic underline inverse reset rainbow`.split(/\s+/);

export class Modules {
  /** @type {Map<string, any>} */
  made = new Map();
  /** @type {ReturnType<typeof makeFs> | undefined} */
  files;

  /**
   * @param {Platform} platform
   * @param {boolean} isMain Whether the program runs as a script.
   */
  constructor(platform, isMain) {
    this.platform = platform;
    const parent = hide({ exports: {} });
    /** @type {{ exports: any }} */
    this.module = hide({ exports: {}, id: isMain ? "." : FILE, filename: FILE, parent: isMain ? null : parent });
    const require = Object.assign((/** @type {string} */ name) => this.require(name), {
      main: isMain ? this.module : parent,
    });
    platform.process.mainModule = require.main;
    this.meta = { url: `file://${FILE}`, filename: FILE, dirname: FOLDER, main: isMain };
    this.names = {
      require,
      module: this.module,
      exports: this.module.exports,
      __dirname: FOLDER,
      __filename: FILE,
      fetch: missing(platform, "fetch"),
    };
  }

  /** @param {string} specifier */
  require(specifier) {
    const name = String(specifier).replace(/^node:/, "");
    if (!this.made.has(name)) this.made.set(name, this.make(name));
    return this.made.get(name);
  }

  /**
   * What `import * as all` gives.
   * @param {string} specifier
   */
  namespace(specifier) {
    const module = this.require(specifier);
    return hide(new Proxy({}, { get: (_, key) => (key === "default" ? module : module[key]) }));
  }

  /** @param {string} specifier */
  async importLater(specifier) {
    return this.namespace(specifier);
  }

  /**
   * @param {string} name
   * @returns {unknown}
   */
  make(name) {
    const { platform } = this;
    if (name === "process") return platform.process;
    if (name === "console") return platform.console;
    if (name === "events") return EventEmitter;
    // Each run gets its own copy of lodash, which then uses that run's clock and random numbers.
    if (name === "lodash") return lodash.runInContext();
    if (name.startsWith("lodash/")) return this.require("lodash")[name.split(/[/.]/)[1]] ?? missing(platform, name);
    if (name === "colors" || name === "@colors/colors") return colourStrings();
    if (COLOURING.test(name)) return colourless();
    if (DRAWING.test(name)) return inert();
    const members = this.membersOf(name);
    return isObject(members) ? partial(platform, name, members) : missing(platform, name);
  }

  /**
   * The members of a module that we implement only in part, or null if we lack the module.
   * @param {string} name
   * @returns {unknown}
   */
  membersOf(name) {
    const { platform } = this;
    switch (name) {
      case "fs":
        return { ...(this.files ??= makeFs(platform)).fs, promises: this.require("fs/promises") };
      case "fs/promises":
        return (this.files ??= makeFs(platform)).promises;
      case "readline":
        return { ...makeReadline(platform, false), promises: this.require("readline/promises") };
      case "readline/promises":
        return makeReadline(platform, true);
      case "timers":
        return { ...platform.timers.timers, promises: this.require("timers/promises") };
      case "timers/promises":
        return platform.timers.promises;
      case "assert":
        return makeAssert(isDeepEqual);
      case "assert/strict":
        return this.require("assert").strict;
      case "util":
        return makeUtil();
      case "perf_hooks":
        return { performance: platform.performance };
      case "buffer":
        return { Buffer };
      case "path":
      case "path/posix":
        return { ...path, resolve: (/** @type {string[]} */ ...parts) => path.resolve(FOLDER, ...parts) };
      case "os":
        return { EOL: "\n", platform: () => "linux", type: () => "Linux", arch: () => "x64", ...ONE_PROCESSOR };
      case "url":
        return { URL, fileURLToPath: (/** @type {unknown} */ url) => new URL(String(url)).pathname, pathToFileURL };
      case "module":
        return { createRequire: () => this.names.require };
      case "crypto":
        return { randomInt: platform.randomInt };
      case "prompt-sync":
        return makePromptSync(platform);
      case "readline-sync":
        return makeReadlineSync(platform);
      default:
        return null;
    }
  }
}

const ONE_PROCESSOR = { cpus: () => [{ model: "", speed: 0 }], availableParallelism: () => 1 };

/** @param {string} file */
const pathToFileURL = (file) => new URL(`file://${path.resolve(FOLDER, file)}`);

/** The stand-in for the package `colors`, which adds properties to all strings, as in `"Q".red`. */
function colourStrings() {
  for (const style of STYLES) {
    Object.defineProperty(String.prototype, style, {
      configurable: true,
      get() {
        return `${this}`;
      },
    });
  }
  return colourless();
}
