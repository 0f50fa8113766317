import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

import { browserApi } from "./scripts/eslint/browser-api.js";
import { litStyles } from "./scripts/eslint/lit-styles.js";

/** The folders of www/, lowest first. Each may import only from those before it; the entries, from all. */
const layers = ["engine", "text", "state", "address", "plot", "ui", "lesson"];
const entries = ["element", "page", "entries"];

const oneWayImports = layers.map((folder, level) => {
  const regex = `^(\\.\\./)+(${[...layers.slice(level + 1), ...entries].join("|")})(/|$)`;
  const message = `Imports run one way: entries → ${layers.toReversed().join(" → ")}.`;
  const patterns = [
    // A translation is typed from what it translates, so that a missing one does not compile.
    { regex, message, allowTypeImports: folder === "text" },
    { regex: "/engine/wasm/", message: "Only www/engine calls the bindings.", allowTypeImports: true },
  ];
  return {
    files: [`www/${folder}/**/*.ts`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-syntax": [
        "error",
        { selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002F")}/]`, message },
      ],
    },
  };
});

/** Refinements that older browsers pass over. The lab is whole without them, or has a fallback beside them. */
const optional = {
  properties: [
    "content-visibility",
    "field-sizing",
    "overflow-anchor",
    "print-color-adjust",
    "resize",
    "scrollbar-width",
    "text-size-adjust",
    "user-select",
    "zoom",
  ],
  selectors: ["details-content"],
  conditions: ["scripting"],
};

/** Every browser of scripts/floor.js has the CSS that was common to all browsers by the end of 2022. */
const cssFloor = {
  available: 2022,
  // These count as later, though the floor has them in the forms that the lab uses.
  allowAtRules: ["container"],
  allowUnits: ["cqw", "cqh"],
  allowSelectors: ["marker", ...optional.selectors],
  allowPropertyValues: { "font-family": ["math", "ui-monospace"], "break-after": ["avoid"] },
  allowProperties: [
    "accent-color",
    "container-type",
    "outline",
    "overscroll-behavior",
    ...optional.properties,
  ],
  allowMediaConditions: optional.conditions,
};

const scripts = ["**/*.js", "www/**/*.ts"];

export default defineConfig(
  globalIgnores(["dist", "target", ".scratch", "www/engine/wasm"]),
  { files: scripts, extends: [js.configs.recommended] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["www/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { floor: { rules: { "browser-api": browserApi } } },
    processor: litStyles,
    rules: {
      "floor/browser-api": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Lit calls a template's listeners with the element as `this`.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  {
    files: ["www/**/*.css"],
    plugins: { css },
    language: "css/css",
    languageOptions: { tolerant: true },
    rules: { "css/use-baseline": ["error", cssFloor] },
  },
  {
    files: scripts,
    rules: {
      eqeqeq: ["error", "smart"],
      "max-lines": ["error", 400],
      "no-duplicate-imports": ["error", { allowSeparateTypeImports: true }],
    },
  },
  { files: ["www/{engine,state}/**/*.ts"], rules: { "no-restricted-globals": ["error", "document"] } },
  oneWayImports,
);
