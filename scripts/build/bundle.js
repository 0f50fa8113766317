// One module, with all that it imports, as the text of one script.
import { build, mergeConfig } from "vite";

import { floor } from "../floor.js";
import { root } from "../shell.js";

/** @type {import("vite").UserConfig} */
export const baseConfig = {
  root,
  build: {
    target: Object.entries(floor).map(([browser, version]) => browser + version),
    // The plugins that bundle something themselves are expected to be slow.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};

/**
 * A build that is not the pages', and so does without vite.config.js.
 * @param {import("vite").InlineConfig} config
 * @returns {ReturnType<typeof build>}
 */
export function buildWith(config) {
  return build(mergeConfig(baseConfig, { configFile: false, logLevel: "warn", ...config }));
}

/**
 * @param {string} entry
 * @param {import("vite").InlineConfig} [config]
 * @param {"iife" | "es"} [format]
 * @returns {Promise<string>} The module and all that it imports, as one script. An "iife" is `var script = …`.
 */
export async function bundle(entry, config, format = "iife") {
  const lib = { entry, formats: [format], name: "script" };
  const rolldownOptions = {
    output: {
      codeSplitting: false,
      exports: /** @type {const} */ ("named"),
      minify: true,
      comments: { legal: true },
    },
  };
  const built = await buildWith({ ...config, build: { write: false, lib, rolldownOptions } });
  const [{ output }] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built);
  return output[0].code;
}

/**
 * `import source from "./worker?script"` gives that module, bundled, as the text of a classic script.
 * Vite's own inline workers hide the text, which Node needs.
 * @returns {import("vite").Plugin}
 */
export function scriptText() {
  const suffix = "?script";
  return {
    name: "script-text",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(suffix)) return undefined;
      return `export default ${JSON.stringify(await bundle(id.slice(0, -suffix.length)))};`;
    },
  };
}
