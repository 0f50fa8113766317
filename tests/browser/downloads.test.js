// The connection goes after the page has opened, or loses one file while it opens.
import { describe, expect, test } from "vitest";

import { labProperty, labReady, newPage, openLab, serve } from "../support/browser.js";
import { workbook } from "../support/workbook.js";

const allow = /ERR_FAILED/;
const FAILED = /could not be loaded|加载失败/;

const alerts = (page) => expect.poll(async () => String(await page.getByRole("alert").allInnerTexts()));
const lose = (page, files) => page.context().route(files, (route) => route.abort());
const show = (scene) => (page) =>
  page.evaluate((scene) => void (document.querySelector("perceptron-lab").scene = scene), scene);
const pick = (name, content) => (page) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function openAndLose(files, options) {
  const page = await openLab("", { allow, ...options });
  await page.locator("pl-verdict button").first().waitFor();
  await page.waitForLoadState("networkidle");
  await lose(page, files);
  return page;
}

async function expectToStep(page) {
  const { updates } = await labProperty(page, "result");
  await page.locator("pl-transport button").nth(3).dispatchEvent("click");
  expect((await labProperty(page, "result")).updates).toBe(updates + 1);
}

test.each([
  ["a panel's words", /\/en-[^/]*\.js$/, show({ panel: "test" })],
  ["the reader", /\.js$/, pick("a.csv", "1,1\n2,-1\n")],
  [
    "the workbook reader",
    /xlsx/,
    pick(
      "a.xlsx",
      workbook({
        one: [
          [1, 1],
          [2, -1],
        ],
      }),
    ),
  ],
  ["a real data set", /iris/, show({ data: "iris" })],
])("without %s, the page says so and the run goes on", async (_, files, ask) => {
  const page = await openAndLose(files);
  await ask(page);
  await alerts(page).toMatch(FAILED);
  await expectToStep(page);
});

test("a Chinese page says so in Chinese, though it can download nothing more", async () => {
  const page = await openAndLose(/./, { lang: "zh-CN" });
  await page.locator("#share").click();
  await alerts(page).toMatch("加载失败");
});

test("without the worker's script, a long file is read all the same", async () => {
  const page = await openAndLose(/worker/);
  await pick("a.csv", "0.25,1\n0.75,0\n".repeat(100_000))(page);
  await page.getByText("200,000").first().waitFor();
});

describe("whichever file of the first load is lost", () => {
  test("the page says so, or is whole", { timeout: 180_000 }, async () => {
    const [host, whole] = [await serve(), await newPage()];
    await whole.goto(host.url(), { waitUntil: "networkidle" });
    await labReady(whole);
    const words = await whole.locator("main").ariaSnapshot();
    const files = [...new Set(host.requests)].filter((name) => /\.(js|wasm)$/.test(name));
    expect(files.length).toBeGreaterThan(3);
    for (const file of files) {
      const page = await newPage({ allow });
      await lose(page, host.url(file));
      await page.goto(host.url());
      const isSound = (seen) => seen === words || FAILED.test(seen);
      await expect.poll(() => page.locator("main").ariaSnapshot(), { message: file }).toSatisfy(isSound);
      await page.close();
    }
  });
});
