// Vite plugins and settings for index.html and embed.html.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import { root } from "../shell.js";
import { gzippedLength, listFile } from "./budget.js";
import { bundle } from "./bundle.js";
import { importSource } from "./sources.js";

export const classicTag = /<script data-classic src="\/(.+?)"><\/script>/;

/**
 * `<script data-classic src="/…ts">` becomes a classic script, where Vite knows only modules.
 * @returns {import("vite").Plugin}
 */
export function classicScripts() {
  /** @type {import("vite").Rolldown.PluginContext} */
  let context;
  return {
    name: "classic-scripts",
    buildStart() {
      context = this;
    },
    transformIndexHtml: {
      order: "pre",
      async handler(html, { server }) {
        const [tag, entry] = classicTag.exec(html) ?? [];
        if (!tag || !entry) return html;
        const source = await bundle(entry);
        if (server) return html.replace(tag, () => `<script>${source}</script>`);
        const asset = context.emitFile({ type: "asset", name: `${basename(entry, ".ts")}.js`, source });
        return html.replace(tag, `<script vite-ignore src="./${context.getFileName(asset)}"></script>`);
      },
    },
  };
}

/** @type {Promise<string> | undefined} */
let drawing;

/** @returns {Promise<string>} */
const stillFigures = () =>
  (drawing ??= importSource("www/page/still.ts").then((still) => still.stillFigures()));

/**
 * Puts www/page/still.html in place of `<!-- still -->`. Only a build draws its figure.
 * @returns {import("vite").Plugin}
 */
export function stillFigure() {
  return {
    name: "still-figure",
    transformIndexHtml: {
      order: "pre",
      async handler(html, { server }) {
        const figures = server ? "" : await stillFigures();
        const still = readFileSync(join(root, "www/page/still.html"), "utf8");
        return html.replace("<!-- still -->", () => still.replace("<!-- figures -->", () => figures));
      },
    },
  };
}

/** The library's index imports all of the engine, but the first screen takes only these from it. */
const usedThroughIndex = /\/www\/engine\/(analysis|generate|load|scene|trainer)\.ts$/;

/**
 * @param {string} id
 * @param {import("vite").Rolldown.ChunkingContext} graph
 * @param {Set<string>} [seen]
 * @returns {boolean} Whether the element imports this module at once, and not on demand.
 */
function isInElement(id, graph, seen = new Set()) {
  if (id.endsWith("/www/element.ts")) return true;
  const importers = (graph.getModuleInfo(id)?.importers ?? []).filter(
    (importer) => !importer.endsWith("/www/engine/index.ts") || usedThroughIndex.test(id),
  );
  return importers.some(
    (importer) => !seen.has(importer) && isInElement(importer, graph, seen.add(importer)),
  );
}

/**
 * @param {string} id
 * @param {import("vite").Rolldown.ChunkingContext} graph
 * @returns {string | null} The sentences for errors are left to wait until there is one.
 */
function textChunk(id, graph) {
  const [, language] = /\/www\/text\/(?!errors).+\/(en|zh-Han[st])\.ts$/.exec(id) ?? [];
  const loaders = graph.getModuleInfo(id)?.dynamicImporters ?? [];
  return language && loaders.some((loader) => isInElement(loader, graph)) ? `text-${language}` : null;
}

/**
 * The first screen's code is one file, and its text one more for each language: gzip does better, and
 * there are fewer round trips.
 * @type {import("vite").Rolldown.CodeSplittingGroup[]}
 */
export const firstScreenChunks = [
  { debugName: "code", tags: ["$initial"], name: (id, graph) => (isInElement(id, graph) ? "lab" : null) },
  { debugName: "text", name: textChunk },
];

/**
 * @param {string} file
 * @param {import("vite").Rolldown.OutputBundle} output
 * @returns {string[]} The file, and those that it imports at once.
 */
function withImports(file, output, found = new Set([file])) {
  const chunk = output[file];
  for (const imported of chunk.type === "chunk" ? chunk.imports : []) {
    if (!found.has(imported)) withImports(imported, output, found.add(imported));
  }
  return [...found];
}

/**
 * @param {string} page
 * @param {import("vite").Rolldown.OutputBundle} output
 * @returns {import("./budget.js").PageFiles}
 */
function filesOf(page, output) {
  const contentOf = (/** @type {string} */ file) => {
    const item = output[file];
    return item.type === "chunk" ? item.code : item.source;
  };
  const files = Object.keys(output);
  const named = files.filter((file) => String(contentOf(page)).includes(`"./${file}"`));
  const [longestText] = files
    .filter((file) => file.includes("/text-"))
    .sort((a, b) => gzippedLength(contentOf(b)) - gzippedLength(contentOf(a)));
  const blocking = named.filter((file) => output[file].type === "asset" && !file.endsWith(".wasm"));
  const all = [...named, longestText].flatMap((file) => withImports(file, output));
  return { firstPicture: [page, ...blocking], firstLoad: [page, ...new Set(all)] };
}

/**
 * Starts the WebAssembly's download with the page's own, and lists each page's files for the budget.
 * @returns {import("vite").Plugin}
 */
export function firstLoad() {
  return {
    name: "first-load",
    apply: "build",
    transformIndexHtml(html, { bundle: output = {} }) {
      const wasm = Object.keys(output).find((file) => file.endsWith(".wasm"));
      const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${wasm}` };
      // With `crossorigin`, a style sheet is refused in a sandboxed frame and on file://.
      return {
        html: html.replaceAll('"stylesheet" crossorigin', '"stylesheet"'),
        tags: [{ tag: "link", attrs, injectTo: "head" }],
      };
    },
    writeBundle(_, output) {
      const pages = ["index.html", "embed.html"].map((page) => [page, filesOf(page, output)]);
      mkdirSync(dirname(listFile), { recursive: true });
      writeFileSync(listFile, JSON.stringify(Object.fromEntries(pages)));
    },
  };
}
