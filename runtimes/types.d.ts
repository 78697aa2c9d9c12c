/** `Request` in `crates/debugger/src/sandbox.rs`. */
interface RunRequest {
  runtime: "Python" | "JavaScript";
  source: string;
  task: "Outline" | "Answer" | "Board" | "Calls" | "Lines";
  input: string;
  call: string | null;
  size: number;
  earlier: number[];
  board: string | null;
  limits: { seconds: number; events: number; output: number };
}

/** Carries out a request, given as JSON, and sends its trace in chunks of whole lines. */
type Runner = (request: string, send: (chunk: string) => void) => Promise<void>;

/** scripts/bundle turns these into strings. */
declare module "*.py" {
  const source: string;
  export default source;
}

/** The frame's one inline script, and the size of each of Pyodide's files. scripts/bundle defines both. */
declare const FRAME_SCRIPT: string;
declare const PYODIDE_FILES: Record<string, number>;
