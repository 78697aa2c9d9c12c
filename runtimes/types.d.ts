// The JavaScript side of the contract in `crates/trace`, whose docs say what each field means.

interface RunRequest {
  runtime: string;
  source: string;
  run: RunPlan | null;
  limits: Limits;
}

interface RunPlan {
  detail: "Untraced" | "Board" | "Calls" | "Lines";
  board: string | null;
  input: string[];
  calls: Invocation[];
  replaced: number[];
  size: number;
  has_judges_names: boolean;
  seed: number;
}

type Argument = number | number[];

type Invocation =
  | { Function: { class: string | null; constructor: Argument[] | null; name: string | null; arguments: Argument[] } }
  | { Expression: { text: string; n: number } };

interface Limits {
  work: number;
  seconds: number;
  events: number;
  output: number;
}

/** A callback that receives records, in chunks of whole lines. */
type Send = (chunk: string) => void;

/** What each folder of `runtimes/` provides. */
interface Runtime {
  /**
   * Does the work that all runs of a program share, such as parsing or compiling. It does not throw on a syntax error.
   */
  prepare(source: string): Prepared | Promise<Prepared>;
}

interface Prepared {
  /** Sends the outline, or the syntax error. */
  describe(send: Send): void;
  /**
   * Runs the program. Resolves to whether the runtime could restore a fresh state. If it could not, its worker is
   * replaced.
   */
  run(run: RunPlan, limits: Limits, send: Send): Promise<boolean>;
}

/** scripts/bundle turns these into strings. */
declare module "*.py" {
  const source: string;
  export default source;
}

/** The frame's one inline script, and for each runtime the sizes of the files that it needs. scripts/bundle defines both. */
declare const FRAME_SCRIPT: string;
declare const DOWNLOADS: Record<string, Record<string, number>>;
