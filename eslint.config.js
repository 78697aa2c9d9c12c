import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["assets/**/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.worker } } },
  { files: ["listings/**"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "NQueens$" }] } },
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
