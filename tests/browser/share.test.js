import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { fromLink, init } from "perceptron-lab";
import { expect, test } from "vitest";

import {
  accessibilityFaults,
  labProperty,
  labReady,
  newPage,
  openLab,
  phone,
  serve,
} from "../support/browser.js";
import { downloaded, press } from "../support/files.js";

await init();

const SCENE = "#data=noisy&algorithm=pocket&seed=7&update=23&v=1";
const MARKUP = `</script></svg><img src=x onerror="throw 1"> {{a}} & "b"`;

const tab = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
const link = (page) => page.getByRole("textbox", { name: "Link", exact: true }).inputValue();

async function openShare(fragment, options) {
  const page = await openLab(fragment, options);
  await page.locator("#share").click();
  return page;
}

async function showFile(page, rows) {
  await page.evaluate((rows) => {
    const x = Float64Array.from({ length: rows * 2 }, (_, at) => Math.sin(at));
    const y = Int8Array.from({ length: rows }, (_, at) => (at % 3 ? 1 : -1));
    document.querySelector("perceptron-lab").scene = {
      data: { x, y, dims: 2 },
      file: "a.csv",
      maxUpdates: 9,
      update: 4,
    };
  }, rows);
}

async function snippet(page, containing) {
  const box = page.getByRole("textbox", { name: "Code to paste" });
  await expect.poll(() => box.inputValue()).toContain(containing);
  return box.inputValue();
}

test("the link holds the heading and the note, and is copied", async () => {
  const page = await openShare(SCENE, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByLabel("Heading").fill("感知机 1");
  await page.getByLabel("Note").fill("Why?\nWatch.");
  await press(page, "Copy");
  await page.getByText("Copied.").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(fromLink(copied)).toEqual({ ...fromLink(SCENE), heading: "感知机 1", note: "Why?\nWatch." });
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("where the clipboard is blocked, the link is selected to be copied by hand", async () => {
  const page = await openShare(SCENE, phone);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("blocked"))));
  await press(page, "Copy");
  await page.getByText("copy it by hand").waitFor();
  const box = page.getByRole("textbox", { name: "Link", exact: true });
  expect(await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    await link(page),
  );
});

test("on localhost it warns, and makes links for a published address without contacting it", async () => {
  const page = await openShare(SCENE);
  await page.getByText("others cannot open its address").waitFor();
  await page.getByLabel("published lab").fill("example.org/lab");
  await page.keyboard.press("Enter");
  await expect.poll(() => link(page)).toBe(`https://example.org/lab/${SCENE}`);
  await tab(page, "Embed");
  await snippet(page, 'src="https://example.org/lab/perceptron-lab.js"');
});

test("the QR code fills the screen, and Escape goes back to the dialog", async () => {
  const page = await openShare(SCENE);
  await press(page, "Full screen");
  const large = page.getByRole("dialog", { name: "QR code of the link" });
  expect((await large.locator("svg").boundingBox()).height).toBeGreaterThan(700);
  await page.keyboard.press("Escape");
  await large.waitFor({ state: "hidden" });
  expect(await link(page)).toContain(SCENE);
});

test("Share packs an imported file's rows, and offers a file when they are too many", async () => {
  const page = await openLab();
  await showFile(page, 300);
  await press(page, "Share");
  const elsewhere = await openLab(new URL(await link(page)).hash);
  expect(await labProperty(elsewhere, "result")).toEqual(await labProperty(page, "result"));
  await showFile(page, 5000);
  await page.getByText("too many for a link").waitFor();
  await page.getByRole("button", { name: "One HTML file: Save" }).waitFor();
});

test("the preview and both snippets show the chosen parts, with the heading as text", async () => {
  const page = await openShare(SCENE);
  await page.getByLabel("Heading").fill(MARKUP);
  await tab(page, "Embed");
  const preview = page.getByRole("region", { name: "Preview" });
  await preview.locator("pl-timeline").waitFor();
  await page.getByRole("checkbox", { name: "Timeline" }).uncheck();
  await preview.locator("pl-timeline").waitFor({ state: "detached" });
  expect(await accessibilityFaults(page)).toEqual([]);
  const element = await snippet(page, 'show="plot tools transport explanation"');
  await tab(page, "iframe");
  const iframe = await snippet(page, "<iframe");
  expect(element + iframe).not.toMatch(/<img|\{\{/);

  const host = await serve({ files: { "notes.html": `<!doctype html>${element}${iframe}` } });
  const notes = await newPage();
  await notes.goto(host.url("notes.html"));
  for (const frame of [notes, await (await notes.waitForSelector("iframe")).contentFrame()]) {
    await frame.getByRole("heading", { name: MARKUP }).waitFor();
    await labReady(frame);
    expect(await labProperty(frame, "result")).toEqual(await labProperty(page, "result"));
    expect(await frame.locator("pl-timeline").count()).toBe(0);
  }

  const withoutScripts = await newPage({ javaScriptEnabled: false });
  await withoutScripts.goto(host.url("notes.html"));
  expect((await withoutScripts.locator("perceptron-lab > svg").boundingBox()).width).toBe(640);
});

test("a saved scene opens again as a step to undo, and a wrong file changes nothing", async () => {
  const page = await openShare(SCENE);
  await tab(page, "File");
  const saved = await downloaded(page, "Scene as JSON: Save");
  const other = await openShare("#data=and&order=restart&update=2");
  await tab(other, "File");
  const input = other.locator("pl-share input[type=file]");
  await input.setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from("1,2") });
  await other.getByRole("dialog").getByText("not a saved scene").waitFor();
  await input.setInputFiles(saved);
  await expect.poll(() => labProperty(other, "scene")).toEqual(fromLink(SCENE));
  await other.getByRole("dialog").waitFor({ state: "detached" });
  await other.keyboard.press("Control+z");
  await expect.poll(() => labProperty(other, "scene")).toEqual({ data: "and", order: "restart", update: 2 });
});

test("the single HTML file opens its scene from the disk, and can save itself with another", async () => {
  let page = await openLab();
  await showFile(page, 5000);
  for (const heading of [MARKUP, "Second"]) {
    await press(page, "Share");
    await page.getByLabel("Heading").fill(heading);
    const result = await labProperty(page, "result");
    const path = await downloaded(page, "One HTML file: Save");
    expect(readFileSync(path, "utf8")).not.toContain("<img src=x");
    page = await newPage();
    await page.goto(pathToFileURL(path).href);
    await labReady(page);
    await page.getByRole("heading", { name: heading }).waitFor();
    expect(await labProperty(page, "result")).toEqual(result);
  }
});
