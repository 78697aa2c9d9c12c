// The Python runtime in a worker thread of Node.js, with the same limit on memory as in a browser.
import { loadPyodide } from "pyodide";
import { startPython } from "../../../runtimes/python/runtime.js";
import { serve } from "../../support/serve-runtime.js";

serve(await startPython(loadPyodide, {}));
