import { compile } from "#files";

import { labError } from "./errors";
import { instantiate } from "./instance";

/** The smallest module that needs SIMD: it declares a function type with a v128 result. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

let loading: Promise<WebAssembly.Module> | undefined;

function checkSupport(): void {
  if (typeof WebAssembly === "undefined") {
    throw labError(
      { code: "no-webassembly" },
      "Perceptron Lab needs WebAssembly, which is missing or switched off here.",
    );
  }
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    throw labError(
      { code: "no-simd" },
      "Perceptron Lab needs WebAssembly SIMD: use Chrome 109, Firefox 115, Safari 16.4 or later.",
    );
  }
}

async function load(): Promise<WebAssembly.Module> {
  checkSupport();
  const module = await compile();
  await instantiate(module);
  return module;
}

/** The compiled code, which workers share. A load that failed is tried again on the next call. */
export function loadModule(): Promise<WebAssembly.Module> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Loads the WebAssembly. Await it once before any other call; calling it again costs nothing. */
export async function init(): Promise<void> {
  await loadModule();
}
