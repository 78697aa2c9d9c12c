// Runs a program under the machine's own `python3`, for the sandbox to be compared with.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// `python3` may be a version manager's shell script, which takes longer to start than Python does.
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();

// The sandbox keeps prompts apart from standard output, so they are dropped here.
const LAUNCHER = `
import builtins, runpy, sys
ask = input
builtins.input = lambda prompt="": ask()
sys.argv[0] = "program.py"
runpy.run_path("program.py", run_name="__main__")
`;

/** Returns the standard output, and the ending in the form of `brief`. */
export function runPlain(source, input = []) {
  const cwd = mkdtempSync(join(tmpdir(), "n-queens-"));
  try {
    writeFileSync(join(cwd, "program.py"), source);
    const options = { cwd, input: input.map((word) => `${word}\n`).join(""), encoding: "utf8", maxBuffer: 2 ** 26 };
    const { stdout, stderr, status, error } = spawnSync(PYTHON, ["-u", "-X", "utf8", "-c", LAUNCHER, ...input], options);
    // A program need not read its input.
    if (error && error.code !== "EPIPE") throw error;
    const raised = stderr.match(/^\w*(Error|Exception)\b/gm)?.at(-1);
    return { output: stdout, ending: status === 0 ? "Finished" : (raised ?? "Exited") };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** An ending as one word. Of an error it is the class, since messages differ between versions of Python. */
export function brief(ending) {
  if (ending.NoInput) return "EOFError";
  return (ending.Raised ?? ending.Syntax)?.message.split(":")[0] ?? ending;
}
