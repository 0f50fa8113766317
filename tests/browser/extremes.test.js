import { init } from "perceptron-lab";
import { expect, test } from "vitest";

import { openLab } from "../support/browser.js";
import { anyOptions, anyRows, told } from "../support/extremes.js";
import { frames } from "../support/guest.js";
import { seeded } from "../support/random.js";
import { installEye } from "../support/screen.js";

await init();

const { ROUNDS = 1 } = process.env;

test.each([
  ["pl-explanation", {}],
  ["pl-proof", { panel: "proof", algorithm: "pla" }],
  ["pl-run-table", { panel: "table", curve: "loss" }],
  ["pl-dual", { panel: "dual", algorithm: "pocket" }],
  ["pl-points-table", { panel: "points" }],
  ["pl-practice", { panel: "practice", algorithm: "pla" }],
  ["pl-experiments", { tab: "experiments", order: "shuffle-once", runs: 5, measure: "norm" }],
])("%s makes sense of values from 1e-300 to 1e300", async (tag, view) => {
  const [page, random] = [await openLab("", { before: installEye }), seeded(tag.length)];
  for (let round = 0; round < 8 * ROUNDS; round++) {
    const [data, options] = [anyRows(random), { ...anyOptions(random), update: round % 4, ...view }];
    await page.evaluate((scene) => void (document.querySelector("perceptron-lab").scene = scene), {
      data,
      ...options,
    });
    await page.locator(tag).waitFor();
    await frames(page, 2);
    expect(await page.evaluate(() => window.eye.nonsense()), told(data, options)).toEqual([]);
  }
});
