// Compiles the crate into www/engine/wasm/. Builds are cached by the content of their sources.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, relative, resolve } from "node:path";

import { setUpBindgen, setUpWasmRust, wasmTarget } from "../setup/rust.js";
import { cacheFolder, root, run, runPackage, say } from "../shell.js";

/** @typedef {"quick" | "release"} Profile Both give the same runs; "quick" compiles in seconds. */

export const wasmFolder = join(root, "www/engine/wasm");

/** Every checkout shares these. */
const builds = join(cacheFolder, "builds");
const MOST_BUILDS_KEPT = 30;

const OPTIMISER_FLAGS = [
  // A second round finds more to remove.
  "-Oz",
  "-Oz",
  // The first kilobyte of memory is the far end of the stack, so no small number is a valid pointer.
  "--low-memory-unused",
  // Gzip does better when functions are left whole, and similar ones lie side by side.
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/**
 * @param {Profile} profile
 * @returns {string}
 */
function hashSources(profile) {
  const sources = fs
    .readdirSync(join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)));
  const hash = createHash("sha256");
  for (const file of [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "scripts/build/wasm.js",
    ...sources.sort(),
  ]) {
    hash.update(`${file}\0`).update(fs.readFileSync(join(root, file)));
  }
  return `${profile}-${hash.digest("hex").slice(0, 16)}`;
}

/**
 * wasm-bindgen's entry for bundlers imports the .wasm file itself, whereas www/engine/load.ts loads it on request.
 * @returns {void}
 */
function replaceEntry() {
  fs.writeFileSync(join(wasmFolder, "core.js"), 'export * from "./core_bg.js";\n');
  fs.writeFileSync(
    join(wasmFolder, "core_bg.d.ts"),
    "export function __wbg_set_wasm(exports: object): void;\n",
  );
  fs.rmSync(join(wasmFolder, "core_bg.wasm.d.ts"));
}

/**
 * @param {Profile} profile
 * @returns {Promise<void>}
 */
async function compile(profile) {
  const [env, bindgen] = await Promise.all([setUpWasmRust(), setUpBindgen()]);
  say(`Compiling the ${profile} WebAssembly`);
  // As a cdylib alone, the crate gets link-time optimisation.
  const what = ["--lib", "--crate-type", "cdylib", "--target", wasmTarget, "--profile", profile];
  await run("cargo", ["rustc", "--quiet", "--features", "bindings", ...what], { env });
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const linked = join(target, wasmTarget, profile, "perceptron_lab.wasm");
  await run(bindgen, [linked, "--target", "bundler", "--out-name", "core", "--out-dir", wasmFolder]);
  replaceEntry();
  if (profile === "quick") return;
  const core = join(wasmFolder, "core_bg.wasm");
  await runPackage("binaryen/bin/wasm-opt", [core, ...OPTIMISER_FLAGS, "-o", core]);
}

/** @returns {void} */
function pruneCache() {
  const newestFirst = fs
    .readdirSync(builds)
    .map((name) => join(builds, name))
    .map((path) => ({ path, time: fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of newestFirst.slice(MOST_BUILDS_KEPT))
    fs.rmSync(path, { recursive: true, force: true });
}

/**
 * @param {Profile} profile
 * @returns {Promise<void>}
 */
export async function buildWasm(profile) {
  const hash = hashSources(profile);
  const stamp = join(wasmFolder, "stamp");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === hash) return;

  const cached = join(builds, hash);
  fs.rmSync(stamp, { force: true });
  if (fs.existsSync(join(cached, "stamp"))) return fs.cpSync(cached, wasmFolder, { recursive: true });

  await compile(profile);
  // A source that was edited meanwhile would file this build under the wrong name.
  if (hashSources(profile) !== hash) return;
  fs.cpSync(wasmFolder, cached, { recursive: true });
  for (const folder of [cached, wasmFolder]) fs.writeFileSync(join(folder, "stamp"), hash);
  pruneCache();
}
