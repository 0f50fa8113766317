import { init, toLink } from "perceptron-lab";
import { expect, test } from "vitest";

import { labProperty, labReady, newPage, openLab, serve, site } from "../support/browser.js";
import { press } from "../support/files.js";

await init();

const ROWS = { x: [3, 3, 4, 3, 1, 1], y: [1, 1, -1], dims: 2 };

const fragment = (page) => new URL(page.url()).hash;
const updates = async (page) => (await labProperty(page, "result")).updates;
const values = (page) => page.evaluate(() => [...document.querySelector("perceptron-lab").store.run.data.x]);
const typeAddress = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

function showRows(page, rows, more) {
  return page.evaluate(
    ([{ x, y, dims }, more]) => {
      const data = { x: Float64Array.from(x), y: Int8Array.from(y), dims };
      document.querySelector("perceptron-lab").scene = { data, ...more };
    },
    [rows, more],
  );
}

async function reload(page) {
  await page.reload();
  await labReady(page);
}

const keptSets = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("perceptron-lab"));
    const keys = await done(database.transaction("rows").objectStore("rows").getAllKeys());
    return keys.filter((key) => !key.startsWith(":")).length;
  });

test("the address follows the steps without adding to the history, and a reload shows the same moment", async () => {
  const page = await openLab("#data=noisy&algorithm=pocket&heading=Watch+the+pocket&v=1。请看");
  const entries = await page.evaluate(() => history.length);
  for (let step = 0; step < 3; step += 1) await press(page, "Step");
  await expect
    .poll(() => fragment(page))
    .toBe("#data=noisy&algorithm=pocket&update=3&heading=Watch+the+pocket&v=1");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  const result = await labProperty(page, "result");
  await reload(page);
  expect(await labProperty(page, "result")).toEqual(result);
  await page.getByRole("heading", { name: "Watch the pocket" }).waitFor();
});

test("an address edited by hand is shown, also at its very end, and Back undoes the edit", async () => {
  const page = await openLab("#data=xor&update=2&v=1");
  await typeAddress(page, "#update=5&data=and&v=1");
  await expect.poll(() => labProperty(page, "scene")).toEqual({ data: "and", update: 5 });
  await typeAddress(page, "#update=5&data=and&v=1&order=restart");
  await expect.poll(() => fragment(page)).toBe("#data=and&order=restart&update=5&v=1");
  await page.goBack();
  await expect.poll(() => labProperty(page, "scene")).toEqual({ data: "and", update: 5 });
});

test("Back returns from another tab to the lab as it was left", async () => {
  const page = await openLab("#data=and&update=2&v=1");
  await page.getByRole("link", { name: "Lesson" }).click();
  await expect.poll(() => fragment(page)).toContain("tab=lesson");
  await page.goBack();
  await expect.poll(() => labProperty(page, "scene")).toEqual({ data: "and", update: 2 });
  await page.locator("main > perceptron-lab").waitFor({ state: "visible" });
});

test.each([
  [toLink({ data: ROWS }).slice(0, -8), "en", "This link is cut short"],
  [toLink({ data: ROWS }).replace("rows=", "rows=0"), "zh-CN", "这个链接已损坏"],
  ["#data=xor&v=2", "zh-TW", "較新版本"],
  ["#data=xor&sead=3&v=1", "en", "“sead”"],
  ["#data=and&order=manual&picks=1,1&v=1", "en", "Pick 2"],
])("%s says what is wrong, shows no rows, and stays in the address", async (link, lang, message) => {
  const page = await openLab(link, { lang });
  await page.getByRole("alert").getByText(message).waitFor();
  expect(await values(page)).toEqual([]);
  expect(fragment(page)).toBe(link);
});

test("points placed by hand go in the address", async () => {
  const page = await openLab();
  await showRows(page, ROWS);
  await expect.poll(() => fragment(page)).toBe(toLink({ data: ROWS }));
});

test("an imported file stays out of the address and survives a reload; elsewhere the address names it", async () => {
  const page = await openLab();
  await showRows(page, ROWS, { file: "<b>grades.csv", update: 2 });
  await expect.poll(() => fragment(page)).toMatch(/^#file=%3Cb%3Egrades.csv&file-id=\w+&update=2&v=1$/);
  await reload(page);
  expect([await values(page), await updates(page)]).toEqual([ROWS.x, 2]);

  const elsewhere = await openLab(fragment(page));
  await elsewhere.getByText("This address lacks the file “<b>grades.csv”").waitFor();
  expect(await values(elsewhere)).toEqual([]);
});

test("edits of a file survive a reload, and equal rows are stored once", async () => {
  const page = await openLab();
  for (const first of [3, 5, 3, 7]) {
    const before = fragment(page);
    await showRows(page, { ...ROWS, x: ROWS.x.with(0, first) }, { file: "grades.csv" });
    await expect.poll(() => fragment(page)).not.toBe(before);
  }
  await reload(page);
  expect([await values(page), await keptSets(page)]).toEqual([ROWS.x.with(0, 7), 3]);
});

test("a test set beside built-in data survives a reload", async () => {
  const page = await openLab();
  await page.evaluate(() => {
    const test = { x: Float64Array.of(1, 1), y: Int8Array.of(1), dims: 2 };
    document.querySelector("perceptron-lab").scene = { test, update: 3 };
  });
  await expect.poll(() => fragment(page)).toMatch(/^#data=separable&file-id=/);
  const result = await labProperty(page, "result");
  await reload(page);
  expect(await labProperty(page, "result")).toEqual({ ...result, testMistakes: expect.any(Number) });
});

test("rows that came in a link stay in the address, so that it can be passed on", async () => {
  const page = await openLab(toLink({ data: ROWS, file: "grades.csv" }));
  await press(page, "Step");
  await expect.poll(() => fragment(page)).toBe(toLink({ data: ROWS, file: "grades.csv", update: 1 }));
});

test("without storage or a changeable address, the lab works and warns", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
    Object.defineProperty(window, "indexedDB", { get: refuse });
    history.replaceState = refuse;
  });
  await page.goto(site.url("index.html"));
  await labReady(page);
  await showRows(page, ROWS, { file: "grades.csv" });
  await page.getByText("a reload will lose them").waitFor();
  await press(page, "Step");
  expect(await updates(page)).toBe(1);
});

test("a file from another origin is fetched only once the user agrees", async () => {
  const files = { "rows.csv": "3,3,1\n4,3,1\n1,1,-1\n" };
  const other = await serve({ files, headers: { "access-control-allow-origin": "*" } });
  const page = await openLab(toLink({ src: other.url("rows.csv") }));
  await page.getByText(`another site, ${other.origin}`).waitFor();
  expect(other.requests).toEqual([]);
  await press(page, "Load the data");
  await expect.poll(() => values(page)).toEqual(ROWS.x);
  expect(other.requests).toEqual(["rows.csv"]);
});
