// Runs a runtime in a worker at an opaque origin, with no network, no storage and no access to the page. Nothing that
// the worker sends is trusted.
/* global FRAME_SCRIPT, DOWNLOADS */
import { download } from "../../assets/debug/download.js";

// The frame also inherits the page's policy, which allows no inline script but this frame's own.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
const FRAME_MILLISECONDS = 10_000;
/** A runtime stops a program at its time limit. If the program prevents that, the worker is ended this much later. */
const GRACE_MILLISECONDS = 2000;
/** A cancelled run is given this long to end by itself, which saves starting Python again. */
const ABANDONED_MILLISECONDS = 400;
const MOST_CHARACTERS = 400_000_000;

/** A failure of the sandbox itself. Its message is one of the reasons that the page knows, such as "download". */
export class Breakdown extends Error {}

export class Sandbox {
  /** @type {Record<string, ArrayBuffer> | undefined} */
  files;
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  /** @type {Promise<MessagePort> | undefined} */
  starting;
  /** Settles when the last run is over. @type {Promise<void>} */
  idle = Promise.resolve();
  /** @type {(done: number) => void} */
  onProgress = () => {};

  /** @param {RunRequest["runtime"]} runtime */
  constructor(runtime) {
    this.script = `${runtime}.js`;
    this.sizes = DOWNLOADS[runtime];
  }

  /**
   * @param {(done: number) => void} onProgress
   * @param {AbortSignal} signal Ends a download, so that the next run does not wait on one that has stalled.
   */
  async ready(onProgress, signal) {
    await this.idle;
    this.onProgress = Object.keys(this.sizes).length > 0 ? onProgress : () => {};
    this.starting ??= this.start(signal);
    try {
      return await this.starting;
    } catch (error) {
      this.end();
      throw error;
    }
  }

  /** @param {AbortSignal} signal */
  async start(signal) {
    const total = Object.values(this.sizes).reduce((sum, size) => sum + size, 0);
    let arrived = 0;
    this.onProgress(this.files ? 1 : 0);
    /** @param {number} bytes */
    const count = (bytes) => {
      arrived += bytes;
      this.onProgress(Math.min(arrived / total, 1));
    };
    const names = [this.script, ...Object.keys(this.sizes)];
    this.files ??= await download(names, count, signal).catch(() => Promise.reject(new Breakdown("download")));
    const { [this.script]: script, ...files } = /** @type {Record<string, ArrayBuffer>} */ (this.files);

    const [worker, status] = [new MessageChannel(), new MessageChannel()];
    const frame = document.createElement("iframe");
    this.frame = frame;
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage({ script, files }, "*", [worker.port2, status.port2]);
    await new Promise((resolve, reject) => {
      const refuse = () => reject(new Breakdown("sandbox"));
      const timer = setTimeout(refuse, FRAME_MILLISECONDS);
      status.port1.onmessage = ({ data }) => (data === "started" ? clearTimeout(timer) : refuse());
      worker.port1.onmessage = ({ data }) => (data.idle ? resolve(undefined) : reject(new Breakdown(data.failed)));
      document.body.append(frame);
    });
    return worker.port1;
  }

  /**
   * @param {MessagePort} port
   * @param {string} request
   * @param {(chunk: string) => void} take
   * @param {AbortSignal} signal
   */
  run(port, request, take, signal) {
    this.idle = new Promise((resolve) => {
      let characters = 0;
      let timer = 0;
      const finish = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abandon);
        port.onmessage = null;
        resolve();
      };
      /** @param {number} milliseconds */
      const endAfter = (milliseconds) => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          take('z {"Limit": "Time"}\n');
          this.end();
          finish();
        }, milliseconds);
      };
      const abandon = () => endAfter(ABANDONED_MILLISECONDS);
      port.onmessage = ({ data }) => {
        characters += typeof data === "string" ? data.length : 0;
        if (typeof data === "string" && characters <= MOST_CHARACTERS) return take(data);
        if (data?.idle !== true) this.end();
        finish();
      };
      signal.addEventListener("abort", abandon);
      endAfter(1000 * JSON.parse(request).limits.seconds + GRACE_MILLISECONDS);
      port.postMessage(request);
    });
    return this.idle;
  }

  /** Ends the worker, by removing the frame that started it. */
  end() {
    this.frame?.remove();
    this.starting = undefined;
  }
}
