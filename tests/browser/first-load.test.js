// What a visitor really downloads. Only a release build is small enough for the budget.
import { describe, expect, test } from "vitest";

import { firstLoadCeiling, gzippedSize } from "../../scripts/build/budget.js";
import corpus from "../scene/corpus.json";
import { labReady, phone, serve, visit } from "../support/browser.js";
import { frames } from "../support/guest.js";
import { isBuilt } from "../support/prepare-library.js";

function watchShifts() {
  window.shifted = [];
  const describe = ({ value, sources }) => `${value}: ${sources.map(({ node }) => node?.nodeName)}`;
  const observer = new PerformanceObserver((list) => window.shifted.push(...list.getEntries().map(describe)));
  observer.observe({ type: "layout-shift", buffered: true });
}

const runToEnd = (page) =>
  page.locator("perceptron-lab").evaluate(async (lab) => {
    await lab.ready;
    lab.seek(Infinity);
    await lab.ready;
    return lab.result;
  });

describe.runIf(isBuilt)("the first load", () => {
  test.each([
    ["index.html", {}],
    ["index.html", { lang: "zh-CN", ...phone }],
    ["index.html#data=noisy&algorithm=pocket&seed=7&update=23&v=1", { lang: "zh-TW" }],
    ["embed.html", {}],
    ["embed.html#data=xor&algorithm=pocket&update=12&v=1", { lang: "zh-CN" }],
  ])("of %s %j is within the ceiling, shifts nothing, and runs to the end", async (address, visitor) => {
    const host = await serve();
    const page = await visit(host.url(address), { before: watchShifts, ...visitor });
    await labReady(page);
    await page.waitForLoadState("networkidle");
    expect(await page.evaluate(() => window.shifted)).toEqual([]);

    await page.locator("perceptron-lab").evaluate((lab) => lab.next());
    await frames(page, 5);
    expect((await runToEnd(page)).stop).not.toBeNull();
    await frames(page, 5);
    expect(gzippedSize(host.requests), host.requests.join("\n")).toBeLessThanOrEqual(firstLoadCeiling);
  });
});

test.each([
  ["application/wasm", "compileStreaming"],
  ["application/octet-stream", "compile"],
])("the engine, sent as %s, is one download and goes to WebAssembly.%s", async (type, way) => {
  function watchCompiling() {
    window.ways = [];
    for (const name of ["compile", "compileStreaming"]) {
      const original = WebAssembly[name];
      WebAssembly[name] = (source) => (window.ways.push(name), original(source));
    }
  }
  const host = await serve({ types: { ".wasm": type } });
  const { link, updates, weights } = corpus.find(({ link }) => link.includes("logistic"));
  const page = await visit(host.url() + link, { before: watchCompiling });
  await page.locator("pl-plot").hover();
  expect(await runToEnd(page)).toMatchObject({ updates, weights });
  expect(await page.evaluate(() => window.ways)).toEqual([way]);
  expect(host.requests.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
});
