/** Defined by the script that wasm-bindgen writes for a worker. */
declare const wasm_bindgen: { initSync(options: { module: WebAssembly.Module }): unknown };

/** What boot.js offers to the page. `src/browser/boot.rs` is the other side. */
interface Boot {
  base: string;
  firstLanguage: string;
  firstStrings: string;
  downloadStrings(language: string): Promise<string>;
  /** Starts the program `name` in a worker, with the script `loader`. Both are paths in the release's folder. */
  startWorker(name: string, loader: string): Promise<Worker>;
  switchRelease(): void;
  loadDebugTools(): Promise<unknown>;
}

declare const nqueens: Boot;
