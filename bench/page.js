// What the page asks of a trainer, and must get within a frame or two.
import { Trainer } from "perceptron-lab";
import { chromium } from "playwright-core";
import { preview } from "vite";

import { buildAll } from "../scripts/build/all.js";
import { setUpChromium } from "../scripts/setup/browser.js";
import { root } from "../scripts/shell.js";
import { best, cpuTime } from "./clock.js";
import { makeData } from "./data.js";
import { LARGE_LINKS, longestTask } from "./links.js";

/** @typedef {[work: string, ms: number]} Cost */

/**
 * @param {Trainer} trainer
 * @returns {number} The longest slice of exploring the whole run, when each is given 8 ms.
 */
function longestSlice(trainer) {
  let longest = 0;
  for (let done = false; !done;) {
    const start = cpuTime();
    done = trainer.explore(8);
    longest = Math.max(longest, cpuTime() - start);
  }
  return longest;
}

/** @returns {Promise<Cost[]>} */
async function drag() {
  const data = makeData({ rows: 200, dims: 2, noise: 0.1 });
  /** @type {(algorithm: "pla" | "pocket") => () => void} */
  const redo = (algorithm) => () => {
    const trainer = new Trainer(data, { algorithm });
    trainer.explore(Infinity);
    trainer.curve();
    trainer.free();
  };
  return [
    ["200 × 2: redo 100,000 PLA updates and their curve", (await best(redo("pla"))).ms],
    ["200 × 2: redo 1,000 Pocket updates and their curve", (await best(redo("pocket"))).ms],
  ];
}

/** @returns {Promise<Cost[]>} */
async function millionRows() {
  const data = makeData({ rows: 1_000_000, dims: 2, noise: 0.1 });
  const open = await best(() => new Trainer(data).free());
  const trainer = new Trainer(data, { algorithm: "pocket" });
  const slice = longestSlice(trainer);
  const frame = await best(() => {
    if (!trainer.step()) trainer.seek(0);
    return [trainer.describe(trainer.result().updates, 1), trainer.wrongRows()];
  });
  trainer.free();
  return [
    ["1,000,000 × 2: `new Trainer`", open.ms],
    ["1,000,000 × 2, Pocket: the longest `explore(8)`", slice],
    ["1,000,000 × 2, Pocket: `step`, `result`, `describe` and `wrongRows`", frame.ms],
  ];
}

/** @returns {Promise<Cost[]>} */
async function longRun() {
  const updates = 2_700_000;
  const trainer = new Trainer(makeData({ rows: 208, dims: 60, noise: 0.3 }), { maxUpdates: updates });
  const slice = longestSlice(trainer);
  let slowest = 0;
  for (let update = updates; update > 0; update -= 27_001) {
    const start = cpuTime();
    trainer.seek(update);
    trainer.counts();
    slowest = Math.max(slowest, cpuTime() - start);
  }
  trainer.free();
  return [
    ["208 × 60, 2,700,000 updates: the longest `explore(8)`", slice],
    ["208 × 60, 2,700,000 updates: the slowest of 100 `seek`s, with `counts`", slowest],
  ];
}

/** @returns {Promise<Cost[]>} The target for each is 200 ms. */
async function largeLinks() {
  await buildAll();
  const server = await preview({ root, preview: { port: 0 } });
  const [site] = server.resolvedUrls?.local ?? [];
  const browser = await chromium.launch({ executablePath: await setUpChromium(), args: ["--disable-gpu"] });
  try {
    /** @type {Cost[]} */
    const costs = [];
    for (const link of LARGE_LINKS)
      costs.push([`The longest task of \`#${link}\``, await longestTask(browser, `${site}#${link}`)]);
    return costs;
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export const pageCosts = [drag, millionRows, longRun, largeLinks];
