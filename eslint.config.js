import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import scripts from "./scripts/browser-floor/scripts.js";
import styles from "./scripts/browser-floor/styles.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with h(), so that a user's text stays text.",
}));

export default [
  { ignores: [".venv", "dist"] },
  { plugins: { css, floor: { rules: { scripts, styles } } } },
  { files: ["**/*.css"], language: "css/css", rules: { "floor/styles": "error" } },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      "floor/scripts": "error",
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-alert": "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...markup],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
