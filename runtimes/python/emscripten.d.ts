/** Pyodide's Emscripten module: its memory, its files, and each C function with `_` before its name. It has no published type. */
type Emscripten = Record<string, any>;

/** An address in the memory of WebAssembly. */
type Pointer = number;
