import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/target/", "**/generated/"] },
  js.configs.recommended,
  {
    files: ["**/*.jsx"],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z]" }] },
  },
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, WASM_BUILD: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
