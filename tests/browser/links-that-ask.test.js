// No part of a link is dropped in silence, whichever tab is showing.
import { expect, test } from "vitest";

import { labProperty, openLab, phone } from "../support/browser.js";

const typeAddress = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);
const shown = (page, text) => page.getByText(text).filter({ visible: true });

test.each(["#data=and&v=1&panel=practice", "#data=and&amp;panel=practice&amp;v=1"])(
  "%s opens Practice",
  async (link) => {
    const page = await openLab(link);
    await page.getByText("Predict update 1").waitFor();
  },
);

test.each([
  ["#data=blobs&dims=4&view=slice&axes=1,9", "axes", "these data have 4 features"],
  ["#data=and&axes=2,2", "axes", "two different features"],
  ["#data=and&view=slice", "view", "no view “slice” for these data and options. They have plane, space,"],
  ["#tab=lesson&chapter=99", "chapter", "no chapter “99”. Its chapters are bank, line,"],
  ["#chapter=xor", "chapter", "needs “tab=lesson”"],
])("%s opens, and says what it left out", async (link, field, message) => {
  const page = await openLab(link);
  await shown(page, message).waitFor();
  expect(await labProperty(page, "scene")).not.toHaveProperty(field);
});

test.each(["lesson", "worksheet"])(
  "a faulty or foreign address typed on the %s tab is answered",
  async (tab) => {
    const page = await openLab(`#tab=${tab}`);
    await typeAddress(page, `#data=own&tab=${tab}&rows=abc&v=1`);
    await shown(page, "This link is damaged").waitFor();
    await page.goBack();
    await page.locator("main > perceptron-lab").waitFor({ state: "hidden" });
    await typeAddress(page, `#src=https://example.org/a.csv&tab=${tab}`);
    await shown(page, "another site, https://example.org").waitFor();
  },
);

test("a teacher's heading and note stay in view above a chapter of the lesson", async () => {
  const page = await openLab("#tab=lesson&chapter=pocket&heading=Week+2&note=Read+this+first", phone);
  const bottomOf = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y + height;
  };
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  expect((await shown(page, "Week 2").boundingBox()).y).toBeGreaterThanOrEqual(0);
  const noteEnd = await bottomOf(shown(page, "Read this first"));
  await expect.poll(async () => (await page.locator("#pocket").boundingBox()).y).toBeGreaterThan(noteEnd);
});
