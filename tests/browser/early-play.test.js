// Play is pressed while the engine, and even the lab's script, is still on its way.
import { expect, test } from "vitest";

import { labProperty, labReady, newPage, phone, site } from "../support/browser.js";
import { button, frames } from "../support/guest.js";

const ENGINE = /\.wasm$/;
const SCRIPT = /\/lab-[^/]*\.js$/;

async function openHolding(files, address, visitor) {
  const page = await newPage(visitor);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  await page.goto(site.url(address), { waitUntil: "commit" });
  await page.locator(".still").waitFor();
  return { page, release };
}

const play = (page) => page.getByRole("button", { name: "Play" });

test.each([
  ["a click", ENGINE, "index.html", {}, (page) => play(page).click()],
  ["the space bar", SCRIPT, "index.html#data=xor&v=1", {}, (page) => page.keyboard.press("Space")],
  ["a tap", SCRIPT, "embed.html", { ...phone, reducedMotion: "reduce" }, (page) => play(page).tap()],
])("%s while %s is awaited plays %s once it is here", async (_, files, address, visitor, press) => {
  const { page, release } = await openHolding(files, address, visitor);
  await play(page).waitFor();
  await press(page);
  expect(await play(page).getAttribute("aria-pressed")).toBe("true");
  release();
  await expect.poll(async () => (await labProperty(page, "result"))?.updates).toBeGreaterThan(1);
  await page.keyboard.press("Space");
  await button(page, "Play").waitFor();
});

test("a second press takes it back", async () => {
  const { page, release } = await openHolding(ENGINE, "index.html");
  await play(page).dblclick();
  release();
  await labReady(page);
  await frames(page, 10);
  expect(await button(page, "Pause").count()).toBe(0);
  expect((await labProperty(page, "result")).updates).toBe(0);
});

test("a figure without the transport offers no Play", async () => {
  const { page, release } = await openHolding(ENGINE, "embed.html?show=plot");
  await page.waitForLoadState("domcontentloaded");
  expect(await play(page).count()).toBe(0);
  release();
});
