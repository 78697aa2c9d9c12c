// Python's memory: its limit, and snapshots of it. All of the interpreter's state is there, apart from its files.

const PAGE_BYTES = 65536;
const MOST_BYTES = 256 * 2 ** 20;
/** Emscripten asks for a fifth more than it has. Above this size that could be refused although the program would fit. */
const NEARLY_FULL_BYTES = 0.75 * MOST_BYTES;

/** @typedef {{ statics: Uint8Array, heap: Uint8Array }} Snapshot */

export class Memory {
  hasRunOut = false;
  storedBytes = 0;

  /** @param {Emscripten} module */
  constructor(module) {
    this.module = module;
    // Memory holds the static data, then the stack, then the heap. The stack is empty between runs.
    this.staticsEnd = module._emscripten_stack_get_end();
    this.heapStart = module._emscripten_stack_get_base();
    this.stackPointer = module.stackSave();
    this.limitGrowth();
  }

  limitGrowth() {
    const grow = WebAssembly.Memory.prototype.grow;
    const refuse = () => {
      this.hasRunOut = true;
      throw new RangeError("out of memory");
    };
    WebAssembly.Memory.prototype.grow = function (pages) {
      const bytes = this.buffer.byteLength;
      const wanted = bytes + pages * PAGE_BYTES;
      if (wanted > MOST_BYTES) refuse();
      return grow.call(this, wanted > NEARLY_FULL_BYTES ? (MOST_BYTES - bytes) / PAGE_BYTES : pages);
    };
  }

  /**
   * Files are kept outside Python's memory, so what a program writes to them is counted apart.
   * @param {number} bytes
   */
  noteStored(bytes) {
    this.storedBytes += bytes;
    if (this.storedBytes <= MOST_BYTES) return;
    this.hasRunOut = true;
    throw new RangeError("out of memory");
  }

  /** @returns {Snapshot} */
  save() {
    const heapEnd = this.module._sbrk(0);
    const bytes = this.module.HEAPU8;
    return { statics: bytes.slice(0, this.staticsEnd), heap: bytes.slice(this.heapStart, heapEnd) };
  }

  /**
   * The allocator's own state is in the snapshot, so all that lies beyond the saved heap is free again.
   * @param {Snapshot} snapshot
   */
  restore({ statics, heap }) {
    this.module.HEAPU8.set(statics);
    this.module.HEAPU8.set(heap, this.heapStart);
    this.module.stackRestore(this.stackPointer);
    this.hasRunOut = false;
    this.storedBytes = 0;
  }
}
