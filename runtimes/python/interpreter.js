// Calls between JavaScript and Python, through CPython's C API: https://docs.python.org/3/c-api/
//
// Pyodide's own bridge is not used, because it keeps state in JavaScript, which a snapshot of memory would miss. It
// would also catch the exception with which we halt a program.

const POINTER_BYTES = 4;
const METH_FASTCALL = 0x80;

export class Interpreter {
  decoder = new TextDecoder();

  /** @param {Emscripten} module */
  constructor(module) {
    this.module = module;
    this.newline = module._PyUnicode_FromString(module.stringToNewUTF8("\n"));
    this.noneObject = this.find("builtins", "None");
  }

  /**
   * @param {string} moduleName
   * @param {string} name
   * @returns {Pointer}
   */
  find(moduleName, name) {
    const { module } = this;
    const owner = module._PyImport_ImportModule(module.stringToNewUTF8(moduleName));
    return module._PyObject_GetAttrString(owner, module.stringToNewUTF8(name));
  }

  /**
   * Makes a Python module of functions that are written in JavaScript.
   * @param {string} moduleName
   * @param {Record<string, (args: Pointer, count: number) => Pointer>} functions Each takes an array of objects.
   */
  defineModule(moduleName, functions) {
    const { module } = this;
    const owner = module._PyImport_AddModule(module.stringToNewUTF8(moduleName));
    for (const [name, body] of Object.entries(functions)) {
      /** @type {(self: Pointer, args: Pointer, count: number) => Pointer} */
      const method = (_self, args, count) => body(args, count);
      // These are the fields of a `PyMethodDef`: name, function, flags and documentation.
      const fields = [module.stringToNewUTF8(name), module.addFunction(method, "iiii"), METH_FASTCALL, 0];
      const definition = module._malloc(fields.length * POINTER_BYTES);
      module.HEAPU32.set(fields, definition / POINTER_BYTES);
      module._PyObject_SetAttrString(owner, fields[0], module._PyCFunction_NewEx(definition, 0, 0));
    }
  }

  /**
   * Runs an action while holding the global interpreter lock. Python releases that lock while it reads or writes a
   * file, so a callback from there must take it again.
   * @param {() => void} action
   */
  holdingLock(action) {
    const state = this.module._PyGILState_Ensure();
    action();
    this.module._PyGILState_Release(state);
  }

  /**
   * Calls a Python function with one argument, of the type `bytes`.
   * @param {Pointer} callable
   * @param {Uint8Array} bytes
   */
  call(callable, bytes) {
    const { module } = this;
    const argument = module._PyBytes_FromStringAndSize(0, bytes.length);
    if (!argument) throw new Error("Python has no room for an argument");
    module.HEAPU8.set(bytes, module._PyBytes_AsString(argument));
    const result = module._PyObject_CallOneArg(callable, argument);
    if (!result) throw new Error("the runtime's own Python raised an exception");
    module._Py_DecRef(result);
    module._Py_DecRef(argument);
  }

  /**
   * Calls the first object of an array, with the others as its arguments.
   * @param {Pointer} args
   * @param {number} count
   * @returns {Pointer}
   */
  callFirst(args, count) {
    return this.module._PyObject_Vectorcall(this.objectAt(args), args + POINTER_BYTES, count - 1, 0);
  }

  /** @param {Pointer} address */
  objectAt(address) {
    return this.module.HEAPU32[address / POINTER_BYTES];
  }

  /** @param {Pointer} address */
  textAt(address) {
    return this.module.UTF8ToString(this.module._PyUnicode_AsUTF8(this.objectAt(address)));
  }

  /** @param {Pointer} address */
  numberAt(address) {
    return this.module._PyFloat_AsDouble(this.objectAt(address));
  }

  /** `None` is immortal, so references to it are not counted. */
  none() {
    return this.noneObject;
  }

  /** @param {Pointer} list */
  lengthOf(list) {
    return this.module._PyList_Size(list);
  }

  /**
   * Empties a list of strings, and returns them as lines. It runs no Python code, so it works in a halted program too.
   * @param {Pointer} list
   */
  takeLines(list) {
    const { module } = this;
    const joined = module._PyUnicode_Join(this.newline, list);
    const encoded = joined && module._PyUnicode_AsUTF8String(joined);
    module._PyList_Clear(list);
    module._Py_DecRef(joined);
    // Encoding fails only if memory has run out, which ends the run anyway.
    if (!encoded) return "";
    const start = module._PyBytes_AsString(encoded);
    const text = this.decoder.decode(module.HEAPU8.subarray(start, start + module._PyBytes_Size(encoded)));
    module._Py_DecRef(encoded);
    return `${text}\n`;
  }
}
