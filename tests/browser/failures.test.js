// Whatever is missing, the visitor gets a working lab or a plain message, and never a blank.
import { describe, expect, test } from "vitest";

import { labProperty, labReady, newPage, site } from "../support/browser.js";
import { button, openGuest } from "../support/guest.js";

const FAILED_REQUEST = /ERR_FAILED/;

describe.each(["index.html", "embed.html"])("%s", (name) => {
  async function visit({ before, blocked, ...options }) {
    const page = await newPage({ allow: blocked && FAILED_REQUEST, ...options });
    if (before) await page.addInitScript(before);
    if (blocked) await page.route(blocked, (route) => route.abort());
    await page.goto(site.url(name));
    return page;
  }

  test.each([
    ["no WebAssembly", { before: () => delete window.WebAssembly }, "needs WebAssembly,"],
    [
      "no WebAssembly, in Chinese",
      { before: () => delete window.WebAssembly, lang: "zh-CN" },
      "需要 WebAssembly",
    ],
    ["no SIMD", { before: () => (WebAssembly.validate = () => false) }, "needs WebAssembly SIMD"],
    ["no .wasm file", { blocked: /\.wasm$/ }, "could not be loaded"],
    ["no script but the first", { blocked: /(?<!-page-[\w-]+)\.js$/ }, "could not be loaded"],
  ])("with %s, says so beside the still figure", async (_, options, message) => {
    const page = await visit(options);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    expect(await page.locator(".still svg:visible").count()).toBe(1);
  });

  test("with scripts off, says so beside the still figure", async () => {
    const page = await visit({ javaScriptEnabled: false });
    expect(await page.locator(".no-script").isVisible()).toBe(true);
    expect(await page.locator(".still svg:visible").count()).toBe(1);
  });

  test("with no storage, works", async () => {
    const forbid = () => {
      const get = () => {
        throw new DOMException("Forbidden", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    };
    const page = await visit({ before: forbid });
    await button(page, "Step").click();
    expect((await labProperty(page, "result")).updates).toBe(1);
  });
});

describe("a file is read", () => {
  /** Long enough to be read as a job. */
  const rows = "3 3 1\n4 3 1\n1 1 -1\n".repeat(60_000);
  const lab = '<perceptron-lab src="rows.dat" order="restart" update="7"></perceptron-lab>';
  const policy = { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" };

  test.each([
    ["in a worker", {}, 1],
    ["on the page's thread where there are no workers", { before: () => delete window.Worker }, 0],
    [
      "on the page's thread where a policy forbids them",
      { headers: policy, allow: /Content Security Policy/ },
      0,
    ],
  ])("%s", async (_, options, workers) => {
    const page = await openGuest(lab, { files: { "rows.dat": rows }, ...options });
    await labReady(page);
    expect((await labProperty(page, "result")).weights).toEqual([-3, 1, 1]);
    expect(page.workers()).toHaveLength(workers);
  });
});
