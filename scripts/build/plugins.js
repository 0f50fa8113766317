// The Vite plugins of every build, and of the tests.
import { scriptText } from "./bundle.js";
import { lesson } from "./lesson.js";
import { importSource } from "./sources.js";

/**
 * Writes the colours of plot/theme.ts into a style sheet, in place of `--palette: light;` and the like.
 * @returns {import("vite").Plugin}
 */
function paletteVariables() {
  return {
    name: "palette-variables",
    enforce: "pre",
    transform: {
      filter: { id: /\.css(\?|$)/, code: "--palette:" },
      async handler(code) {
        const { paletteVariables } = await importSource("www/plot/theme.ts");
        return code.replace(/--palette: (\w+);/g, (_, theme) => paletteVariables(theme));
      },
    },
  };
}

/** @returns {import("vite").Plugin[]} */
export function commonPlugins() {
  return [scriptText(), paletteVariables(), lesson()];
}
