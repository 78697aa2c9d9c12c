import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["assets/**/*.js", "runtimes/**/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.worker } } },
  { files: ["assets/debug/**/*.js", "runtimes/**/*.js"], languageOptions: { sourceType: "module" } },
  { files: ["listings/**", "programs/**"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "Queens$" }] } },
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
