/** Defined by the script that wasm-bindgen writes for the worker. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

interface View {
  start(strings: string): void;
  stop(): void;
}

/** What boot.js offers to the views. `src/browser/boot.rs` is the other side. */
interface Boot {
  base: string;
  memory: Map<string, string>;
  enter(view: string): Promise<void>;
  offer(view: string, start: View["start"], stop: View["stop"]): void;
  update?: () => void;
  updating?: boolean;
}
