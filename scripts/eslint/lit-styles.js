// An ESLint processor that lets the rules for style sheets see the css`…` templates of a TypeScript file.

const TEMPLATE = /\bcss`([^`]*)`/g;
const SLOT = /\$\{.*\}/g;

const blank = (/** @type {string} */ text) => text.replace(/[^\n]/g, " ");

/**
 * @param {string} source
 * @returns {string} Its styles, each at its own line and column, so that messages need no mapping.
 */
function stylesIn(source) {
  return source
    .split(TEMPLATE)
    .map((piece, at) => (at % 2 ? `    ${piece.replace(SLOT, blank)} ` : blank(piece)))
    .join("");
}

/** @type {import("eslint").Linter.Processor} */
export const litStyles = {
  meta: { name: "lit-styles" },
  preprocess: (source) => [source, { text: stylesIn(source), filename: "styles.css" }],
  postprocess: (messages) => messages.flat(),
  supportsAutofix: true,
};
