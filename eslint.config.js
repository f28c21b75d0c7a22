import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["scripts/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["scripts/worker/*.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["scripts/worker/referee.js"], languageOptions: { sourceType: "module", globals: globals.worker } },
  { files: ["tools/*.js"], languageOptions: { globals: globals.node } },
  // These run in Node.js, and hand functions to the browser.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
