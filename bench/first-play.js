// node bench/first-play.js: how long a first visit takes on a slow phone, with nothing in the cache.
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { contextOptions } from "../scripts/browser.js";
import { buildAll } from "../scripts/build/all.js";
import { setUpChromium } from "../scripts/setup/browser.js";
import { main, root } from "../scripts/shell.js";

const VISITS = 5;
const CPU_SLOWDOWN = 4;
/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second, and a round trip in milliseconds. */
const NETWORK = { offline: false, downloadThroughput: 200_000, uploadThroughput: 93_750, latency: 150 };

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

const PAGES = {
  "`index.html`": "index.html",
  "`index.html`, Pocket on noisy data": "index.html#data=noisy&algorithm=pocket&v=1",
  "`embed.html`": "embed.html",
};

/** @returns {import("node:http").Server} A host of dist/site that sends gzip, as static hosts do. */
function serveCompressed() {
  const site = join(root, "dist/site");
  const paths = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const files = new Map(paths.map((path) => [relative(site, path), gzipSync(readFileSync(path))]));
  return createServer(({ url = "" }, response) => {
    const body = files.get(join(url.slice(1)));
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(url)], "content-encoding": "gzip" }).end(body);
  }).listen(0, "127.0.0.1");
}

/**
 * Runs in the page. It presses Play as soon as there is one, and notes when the first update is made.
 * @returns {void}
 */
function pressPlayEarly() {
  requestAnimationFrame(function look() {
    const button = document.querySelector(".early-play");
    if (button instanceof HTMLElement && button.offsetWidth > 0) button.click();
    else requestAnimationFrame(look);
  });
  const played = new Promise((resolve) => addEventListener("step", () => resolve(performance.now())));
  Object.assign(window, { played });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @returns {Promise<number[]>} The times of the first picture and the first update, and the bytes downloaded.
 */
async function visit(browser, address) {
  const page = await browser.newPage(contextOptions({ width: 390, height: 844, touch: true }));
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await page.addInitScript(pressPlayEarly);
  await page.goto(address);
  const played = await page.evaluate("window.played");
  const painted = await page.evaluate('performance.getEntriesByName("first-contentful-paint")[0].startTime');
  await page.close();
  return [Number(painted), Number(played), bytes];
}

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

await main(async () => {
  await buildAll();
  const server = serveCompressed();
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({ executablePath: await setUpChromium() });
  try {
    console.log(
      "| Page | First picture (s) | First update (s) | Downloaded (kB) |\n| --- | --: | --: | --: |",
    );
    for (const [name, path] of Object.entries(PAGES)) {
      /** @type {number[][]} */
      const visits = [];
      while (visits.length < VISITS) visits.push(await visit(browser, `http://127.0.0.1:${port}/${path}`));
      const [painted, played, kB] = [0, 1, 2].map((at) => median(visits.map((one) => one[at])) / 1000);
      console.log(`| ${name} | ${painted.toFixed(1)} | ${played.toFixed(1)} | ${kB.toFixed(0)} |`);
    }
  } finally {
    await browser.close();
    server.close();
  }
});
