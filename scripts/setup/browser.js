// Finds or installs the browsers for the browser tests and for screenshots.
import { existsSync } from "node:fs";
import { join } from "node:path";

import { floor } from "../floor.js";
import { Failure, ask, cacheFolder, findProgram, run, runPackage, say } from "../shell.js";
import { findConda, installFromConda } from "./conda.js";

/** The headless shell comes first, since it opens a page in half the time. */
const names = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/**
 * @param {string[]} packages
 * @returns {Promise<boolean>} False if this is not a Debian-like system with the right to install.
 */
async function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  say(`Installing ${packages.join(", ")} with apt-get`);
  /** @type {import("node:child_process").SpawnOptions} */
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["ignore", "ignore", 2],
  };
  await run("apt-get", ["update", "-qq"], options);
  await run("apt-get", ["install", "-qq", "--no-install-recommends", ...packages], options);
  return true;
}

/** @returns {Promise<string | undefined>} */
async function playwrightChromium() {
  const path = (await import("playwright-core")).chromium.executablePath();
  if (!existsSync(path)) {
    say("Downloading Playwright's Chromium");
    await runPackage("playwright-core/cli.js", ["install", "--no-shell", "chromium"]).catch(() => undefined);
  }
  // On Linux the download lacks the system's libraries, and a bare machine cannot start it.
  const starts = process.platform === "linux" ? ask(path, ["--version"]) !== undefined : existsSync(path);
  return starts ? path : undefined;
}

/**
 * @param {string[]} programs Any one of these will do.
 * @param {string[]} packages Debian's, which provide it.
 * @returns {Promise<string>} Its path.
 */
export async function setUpProgram(programs, ...packages) {
  const path = findProgram(...programs) ?? ((await installWithApt(packages)) && findProgram(...programs));
  if (path) return path;
  throw new Failure(
    `The browser tests need ${programs[0]} on PATH:\n  sudo apt-get install ${packages.join(" ")}`,
  );
}

/** @returns {Promise<string>} The browser's path, which the variable CHROMIUM can set. */
export async function setUpChromium() {
  const path = process.env.CHROMIUM ?? findProgram(...names) ?? (await playwrightChromium());
  return path ?? setUpProgram(names, "chromium-headless-shell", "fonts-noto-cjk");
}

/** @returns {Promise<{ binary: string, driver: string }>} The oldest supported Firefox, and its WebDriver server. */
export async function setUpOldestFirefox() {
  const [conda, prefix] = [findConda(), join(cacheFolder, `firefox-${floor.firefox}`)];
  const [binary, driver] = ["bin/FirefoxApp/firefox", "bin/geckodriver"].map((path) => join(prefix, path));
  if (!existsSync(binary)) {
    if (!conda)
      throw new Failure(
        `Firefox ${floor.firefox} comes from conda-forge: install micromamba, mamba or conda.`,
      );
    await installFromConda(conda, prefix, [`firefox=${floor.firefox}`, "geckodriver"]);
  }
  const libraries = ["libasound2", "libdbus-glib-1-2", "libgtk-3-0", "libx11-xcb1", "libxtst6"];
  if (!ask(binary, ["--version"]) && !(await installWithApt(libraries)))
    throw new Failure(
      `Firefox ${floor.firefox} does not start:\n  sudo apt-get install ${libraries.join(" ")}`,
    );
  return { binary, driver };
}
