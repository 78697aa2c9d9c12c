// Limits Python's memory, and takes snapshots of it. All of the interpreter's state is in that memory, apart from its
// files.

const PAGE_BYTES = 65536;
const MOST_BYTES = 256 * 2 ** 20;
/**
 * Emscripten grows memory by a fifth at a time, which near the limit could be refused although the program would fit.
 * So a request above this size grows memory straight to the limit.
 */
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
   * Counts bytes that a program writes to files. Files are kept outside Python's memory, so they have a limit of their
   * own.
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
   * Restores a snapshot. The allocator's own state is part of it, so all memory beyond the saved heap is free again.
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
