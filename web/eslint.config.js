import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**", "test/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**", "test/**"], languageOptions: { globals: globals.node } },
];
