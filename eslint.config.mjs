import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "problems/*/programs/", "tests/learners/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.mjs", "src/**/*.cjs"], languageOptions: { globals: globals.node } },
];
