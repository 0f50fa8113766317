// Which options go together, and what they come to.
export { applicableOptions, optionNames, resolveOptions } from "./wasm/core.js";
