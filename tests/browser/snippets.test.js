// Share's links and snippets for a published lab, and how they fare in somebody's notes.
import { fromLink, init } from "perceptron-lab";
import { expect, test } from "vitest";

import { labProperty, labReady, newPage, openLab, phone, serve, site, visit } from "../support/browser.js";
import { press } from "../support/files.js";

await init();

const textOf = (page, name) => page.getByRole("textbox", { name, exact: true }).inputValue();
const code = (page) => expect.poll(() => textOf(page, "Code to paste"));

async function typeAddress(page, address) {
  await page.getByLabel("published lab").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(`${address}\n`);
}

async function openEmbed(fragment) {
  const page = await openLab(fragment);
  await page.locator("#share").click();
  await press(page, "Embed");
  await code(page).toContain("<svg");
  return page;
}

async function notesWith(body, options) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width">${body}`;
  return visit((await serve({ files: { "notes.html": html } })).url("notes.html"), options);
}

test("a published address is checked, takes src with it, and is remembered until it is emptied", async () => {
  const host = await serve({ files: { "hw.csv": "1,2,1\n3,1,-1\n" } });
  const page = await visit(host.url("index.html#src=hw.csv"));
  await labReady(page);
  await page.locator("#share").click();
  await typeAddress(page, "not an address");
  await page.getByText("“not an address” is not a web address").waitFor();
  expect(await textOf(page, "Link")).toContain(host.url());

  await typeAddress(page, "example.org/ml");
  await page.getByText("is not a web address").waitFor({ state: "detached" });
  await page.reload();
  await labReady(page);
  await page.locator("#share").click();
  const link = await textOf(page, "Link");
  expect(link).toMatch(/^https:\/\/example\.org\/ml\/#/);
  expect(fromLink(link).src).toBe("https://example.org/ml/hw.csv");
  await press(page, "Embed");
  await page.getByRole("region", { name: "Preview" }).getByText("2 points").waitFor({ state: "attached" });
  await code(page).toContain("<svg");
  await code(page).not.toContain("127.0.0.1");

  await typeAddress(page, "");
  await code(page).toContain(host.url("perceptron-lab.js"));
});

test("the snippet and its still picture follow the preview, and the lab stays where it was", async () => {
  const page = await openEmbed("#data=li-hang&course=li-hang&update=2");
  const preview = page.getByRole("region", { name: "Preview" });
  for (let presses = 0; presses < 2; presses++) await preview.locator("pl-transport button").nth(3).click();
  await page.getByLabel("Heading").pressSequentially("Four");
  await code(page).toMatch(/update=4&amp;heading=Four.*\n.*>Update 4 of 7 · 2 mistakes</);
  await press(page, "Link");
  await press(page, "Embed");
  await page.getByRole("checkbox", { name: "Play by itself" }).check();
  await expect.poll(() => preview.locator("perceptron-lab").evaluate((lab) => lab.result?.updates)).toBe(5);
  await code(page).toMatch(/update=4&amp;.* autoplay>\n.*>Update 4 of 7/);
  expect((await labProperty(page, "result")).updates).toBe(2);
});

test("only the script promises to follow the page's language and theme", async () => {
  const page = await openEmbed("");
  const unset = () => page.locator("pl-embed-tab .menus option:checked").allInnerTexts();
  expect(await unset()).toEqual(["Page’s language", "Page’s theme"]);
  for (const kind of ["iframe", "Address"]) {
    await press(page, kind);
    await expect.poll(unset).toEqual(["Reader’s language", "Reader’s theme"]);
  }
});

test("the notes are painted and parsed while the snippet's script is still on its way", async () => {
  const snippet = await textOf(await openEmbed(""), "Code to paste");
  const host = await serve({ files: { "notes.html": `<!doctype html>${snippet}<p>The notes</p>` } });
  const notes = await newPage();
  await notes.route(/perceptron-lab\.js/, () => undefined);
  await notes.goto(host.url("notes.html"), { waitUntil: "domcontentloaded" });
  await notes.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  expect(await notes.getByText("The notes").isVisible()).toBe(true);
});

test("on a phone the default frame shows the whole explanation, and on a laptop it keeps its height", async () => {
  const page = await openEmbed("#data=noisy&algorithm=pocket&update=23");
  await press(page, "iframe");
  const snippet = await textOf(page, "Code to paste");
  const notes = await notesWith(snippet, phone);
  await notes.frameLocator("iframe").getByText("Compare with the pocket").waitFor();
  const [frame, words] = [
    await notes.locator("iframe").boundingBox(),
    await notes.frameLocator("iframe").locator("pl-explanation").boundingBox(),
  ];
  expect(words.y + words.height).toBeLessThan(frame.y + frame.height);
  expect((await (await notesWith(snippet)).locator("iframe").boundingBox()).height).toBe(640);
});

test("a frame too short for its lab says that there is more, and goes there", async () => {
  const address = site.url("embed.html?lang=zh-TW&amp;amp;theme=dark#update=3");
  const notes = await notesWith(`<iframe src="${address}" width="100%" height="600"></iframe>`, phone);
  const frame = notes.frameLocator("iframe");
  const more = frame.getByRole("button", { name: "下方還有 ↓", exact: true });
  await more.click();
  await more.waitFor({ state: "hidden" });
  const words = await frame.locator("pl-explanation").boundingBox();
  expect(words.y + words.height).toBeLessThan(610);
  expect(await frame.locator("html").getAttribute("data-theme")).toBe("dark");
});

/** Runs in a page or a frame: notes each canvas's pixels and its box at the moment when paper is laid out. */
function watchPrinting() {
  const canvases = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) =>
      node.localName === "canvas" ? [node] : node.shadowRoot ? canvases(node.shadowRoot) : [],
    );
  const note = ({ matches }) => {
    if (matches)
      window.printed = canvases(document).map(({ width, height, clientWidth, clientHeight }) => [
        [width, height],
        [clientWidth, clientHeight],
      ]);
  };
  // Listeners run in the order of their making, and this one must follow the lab's own.
  addEventListener("beforeprint", () =>
    (window.paper = matchMedia("print")).addEventListener("change", note),
  );
}

test("figures that nobody has scrolled to are printed, drawn at the paper's size", async () => {
  const figures = `<perceptron-lab update="3"></perceptron-lab><iframe src="${site.url("embed.html#update=3")}" width="100%" height="640"></iframe>`;
  const notes = await notesWith(
    `<script src="perceptron-lab.js" async></script><div style="height: 3000px"></div>${figures}`,
  );
  const frame = await (await notes.waitForSelector("iframe")).contentFrame();
  await frame.locator("pl-timeline canvas").first().waitFor({ state: "attached" });
  await notes.waitForLoadState("networkidle");
  for (const place of [notes, frame]) await place.evaluate(watchPrinting);
  await notes.pdf();
  for (const place of [notes, frame]) {
    const printed = await place.evaluate(() => window.printed);
    // The plot, and the timeline's two layers.
    expect(printed).toHaveLength(3);
    for (const [pixels, box] of printed) expect(pixels).toEqual(box);
  }
});
