// Share and Export act on what is on screen, and say when the user's rows go with it.
import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { fromLink, init } from "perceptron-lab";
import { expect, test } from "vitest";

import { openLab } from "../support/browser.js";
import { downloaded, press } from "../support/files.js";

await init();

const PATIENTS = "age,dose,y\n31,7,1\n45,2,-1\n52,9,1\n28,1,-1\n60,8,1\n";
const textOf = (page, name) => page.getByRole("textbox", { name, exact: true }).inputValue();
const saved = async (page, button) => readFileSync(await downloaded(page, button), "utf8");

async function openPatients(fragment = "") {
  const page = await openLab(fragment);
  const file = { name: "patients.csv", mimeType: "text/csv", buffer: Buffer.from(PATIENTS) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.waitForURL(/patients/);
  return page;
}

const lookAt = (page, patch) =>
  page.evaluate((patch) => document.querySelector("perceptron-lab").store.look(patch), patch);

test.each([
  ["the lesson", { tab: "lesson" }, (page) => page.locator("[data-tab=lesson]").click()],
  [
    "a worksheet",
    { tab: "worksheet", sheetSeed: 7 },
    (page) => lookAt(page, { tab: "worksheet", sheetSeed: 7 }),
  ],
])("from %s, nothing of the hidden lab is shared, in any form", async (_, shown, go) => {
  const page = await openPatients("#algorithm=pocket");
  await go(page);
  await page.locator("#share").click();
  await page.getByLabel("Heading").pressSequentially("Week 3");
  const expected = { ...shown, heading: "Week 3" };
  const link = await textOf(page, "Link");
  expect(fromLink(link)).toEqual(expected);
  expect(await page.getByText("holds your data").count()).toBe(0);
  await press(page, "Embed");
  expect(await textOf(page, "Code to paste")).toContain(`<iframe src="${link.replaceAll("&", "&amp;")}"`);
  await press(page, "File");
  expect(JSON.parse(await saved(page, "Scene as JSON: Save"))).toEqual({ v: 1, ...expected });
  const [, builtIn] = /<meta name="perceptron-lab-scene" content="(.*?)"/.exec(
    await saved(page, "One HTML file: Save"),
  );
  expect(fromLink(builtIn.replaceAll("&amp;", "&"))).toEqual(expected);

  const reader = await openLab(new URL(link).hash);
  await reader.getByRole("heading", { name: "Week 3" }).waitFor();
});

test("from the lab, each form says that it holds the rows, and none holds a worksheet's key", async () => {
  const page = await openPatients("#sheet-seed=7&sheet-key");
  await page.locator("#share").click();
  expect(await textOf(page, "Link")).not.toContain("sheet");
  for (const [tab, holder] of [
    ["Link", "This link"],
    ["Embed", "This code"],
    ["File", "The file"],
  ]) {
    await press(page, tab);
    await page.getByText(`${holder} holds your data: 5 rows from “patients.csv”.`).waitFor();
  }
});

test("in the lesson, Export is for the figure in sight, or else prints", async () => {
  const page = await openPatients();
  await page.locator("[data-tab=lesson]").click();
  await page.locator("#xor figure.live").waitFor();
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await page.locator("#export").click();
  await press(page, "Lesson: Print…");
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);

  const figure = page.locator("#xor perceptron-lab");
  await figure.evaluate((lab) => lab.scrollIntoView({ block: "center" }));
  await page.locator("#export").dispatchEvent("click");
  const path = await downloaded(page, "Data: CSV");
  expect(basename(path)).toBe("perceptron-data.csv");
  const rows = readFileSync(path, "utf8").trim().split("\r\n").slice(1);
  expect(rows).toHaveLength(await figure.evaluate((lab) => lab.store.run.data.y.length));
  expect(rows).not.toContain("31,7,1");
});

test("on Experiments, Export and the snippet's still picture give the chart", async () => {
  const page = await openLab("#tab=experiments&runs=20&order=shuffle-once");
  await page.getByRole("status").getByText("20 runs").waitFor({ state: "attached" });
  const chart = await saved(page, "Save the chart as SVG");
  await page.locator("#export").click();
  expect(await saved(page, "Chart: SVG")).toBe(chart);
  expect((await saved(page, "Runs: CSV")).trim().split("\r\n")).toHaveLength(21);
  expect(await page.getByRole("button", { name: "Animation" }).count()).toBe(0);
  await page.keyboard.press("Escape");
  await page.locator("#share").click();
  await press(page, "Embed");
  const drawing = chart.slice(chart.indexOf("<title>")).replaceAll("\n", "");
  await expect.poll(() => textOf(page, "Code to paste")).toContain(drawing);
});
