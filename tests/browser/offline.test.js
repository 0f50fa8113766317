// A control whose part cannot be downloaded keeps its true value, and works once the connection is back.
import { expect, test } from "vitest";

import { labProperty, labReady, newPage, openLab, site } from "../support/browser.js";
import { press } from "../support/files.js";
import { button } from "../support/guest.js";

const allow = /ERR_INTERNET_DISCONNECTED|ERR_FAILED|404/;
const MESSAGE = "Part of the lab could not be loaded. Reconnect and try again, or reload the page.";

async function messages(page) {
  return (await page.getByRole("alert").allInnerTexts()).map((text) => text.trim()).filter(Boolean);
}

async function openIdle(fragment = "") {
  const page = await openLab(fragment, { allow });
  await page.locator("pl-verdict button").first().waitFor();
  await page.waitForLoadState("networkidle");
  return page;
}

test("the engine is whole offline: Pocket is chosen, and runs", async () => {
  const page = await openIdle("#data=noisy&v=1");
  await page.context().setOffline(true);
  await press(page, "Pocket");
  await press(page, "Run to end");
  await expect.poll(async () => (await labProperty(page, "result")).stop).not.toBeNull();
  expect((await labProperty(page, "scene")).algorithm).toBe("pocket");
  expect(await messages(page)).toEqual([]);
});

test("each control stays as it was while offline, and works afterwards", { timeout: 120_000 }, async () => {
  const page = await openIdle();
  const tab = (name) => ({
    use: () => page.locator(`[data-tab=${name}]`).click(),
    isOn: async () => (await page.locator(`[data-tab=${name}]`).getAttribute("aria-current")) === "page",
  });
  const inViewMenu = (control) => ({ use: () => control.click(), isOn: () => control.isChecked() });
  const controls = [
    [inViewMenu(page.locator("pl-view-menu").getByRole("checkbox", { name: /margin/i })), "pl-view-menu"],
    [inViewMenu(page.locator("pl-view-menu").getByRole("radio").last()), "pl-view-menu"],
    [
      {
        use: () => press(page, "Table"),
        isOn: async () => (await button(page, "Table").getAttribute("aria-pressed")) === "true",
      },
      "pl-run-table table",
    ],
    [tab("experiments"), "pl-experiments"],
    [tab("lesson"), ".lesson .chapter"],
  ];
  await press(page, "View");
  await page.locator("pl-view-menu fieldset").first().waitFor();
  for (const [{ use, isOn }, content] of controls) {
    await page.waitForLoadState("networkidle");
    await page.context().setOffline(true);
    await use();
    await expect.poll(() => messages(page), { message: content }).toEqual([MESSAGE]);
    await expect.poll(isOn, { message: content }).toBe(false);
    await page.context().setOffline(false);
    await expect.poll(() => messages(page), { message: content }).toEqual([]);
    await use();
    await page.locator(content).first().waitFor();
    await expect.poll(isOn, { message: content }).toBe(true);
    if (content === "pl-experiments") await tab("lab").use();
  }
});

test("the language menu goes back, and the choice is not remembered", async () => {
  const page = await openIdle();
  await page.context().setOffline(true);
  await page.locator("#language").selectOption("zh-Hans");
  await expect.poll(() => messages(page)).toEqual([MESSAGE]);
  expect(await page.locator("#language").inputValue()).toBe("en");
  expect(await page.evaluate(() => [document.documentElement.lang, { ...localStorage }])).toEqual(["en", {}]);
  await page.context().setOffline(false);
  await page.locator("#language").selectOption("zh-Hans");
  await button(page, "播放").waitFor();
});

test.each([
  ["code", /\.js$/],
  ["words", /\/en-[^/]*\.js$/],
])("a dialog whose %s the host no longer has opens once they are back", async (_, files) => {
  const page = await openIdle();
  await page.route(files, (route) => route.fulfill({ status: 404 }));
  await press(page, "Export");
  await expect.poll(() => messages(page)).toEqual([MESSAGE]);
  await page.unroute(files);
  await press(page, "Export");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(() => messages(page)).toEqual([]);
});

test.each(["index.html", "embed.html"])("%s starts by itself when the connection returns", async (name) => {
  const page = await newPage({ allow });
  // A host may answer for a missing file with its home page.
  await page.route(/\.wasm$/, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Home</h1>" }));
  await page.goto(site.url(name));
  await expect.poll(() => messages(page)).toEqual([MESSAGE]);
  expect(await page.locator(".early-play").isVisible()).toBe(false);
  await page.unroute(/\.wasm$/);
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await button(page, "Step").first().waitFor();
  await labReady(page);
  expect(await messages(page)).toEqual([]);
});
