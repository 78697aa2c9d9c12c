// The sandbox's worker for JavaScript.
import { serve } from "../sandbox/serve.js";
import { javascriptRunner } from "./runner.js";

/**
 * The page's policy forbids `eval`, so the expression is loaded as a script.
 * @param {string} expression
 */
function evaluate(expression) {
  const url = URL.createObjectURL(new Blob([`self.$value = ${expression}`], { type: "text/javascript" }));
  try {
    importScripts(url);
  } finally {
    URL.revokeObjectURL(url);
  }
  return Reflect.get(self, "$value");
}

serve(async () => javascriptRunner(evaluate));
