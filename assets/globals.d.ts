/** Defined by the script that wasm-bindgen writes for a worker. */
declare const wasm_bindgen: { initSync(options: { module: WebAssembly.Module }): unknown };

/** What boot.js offers to the page's Rust code, as the global `nqueens`. */
interface Boot {
  base: string;
  firstLanguage: string;
  firstStrings: string;
  downloadStrings(language: string): Promise<string>;
  /** Starts the program `name` in a worker, with the script `loader`. Both are paths in the release's folder. */
  startWorker(name: string, loader: string, signal?: AbortSignal): Promise<Worker>;
  /** Like `fetch`, but it never waits behind an earlier request for the file that was aborted. */
  fetchFile(url: string, signal?: AbortSignal): Promise<Response>;
  /** Whether the host now serves another release. If so, the page is offered the reload. */
  checkForDeploy(): Promise<boolean>;
  switchRelease(): void;
  isWithoutDebug: boolean;
  loadDebugTools(): Promise<unknown>;
}

declare const nqueens: Boot;
