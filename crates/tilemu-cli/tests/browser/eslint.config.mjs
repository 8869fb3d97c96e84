// ESLint's recommended rules, for the page and its tests. `.ci/page` runs it from the crate's root.

import js from "@eslint/js";

const globals = ["document", "getComputedStyle", "IntersectionObserver", "process", "URL"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    // The page's files are joined into one script, so names cross files. TypeScript checks that each is defined.
    files: ["src/page/web/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: ["tests/browser/*.mjs"],
    languageOptions: { globals: Object.fromEntries(globals.map((name) => [name, "readonly"])) },
  },
];
