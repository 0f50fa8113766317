// A rule with a long name, which also updates on rows that are right, in the parts of the page made for PLA.
import { expect, test } from "vitest";

import { openLab } from "../support/browser.js";
import { press } from "../support/files.js";

const LINK = "#data=li-hang&algorithm=passive-aggressive";

test("its name stays clear of the buttons beside it", async () => {
  const page = await openLab(LINK);
  const boxOf = (selector) => page.locator(`pl-algorithm ${selector}`).last().boundingBox();
  const [row, button, name] = await Promise.all([".segments", "button", ".picker > span"].map(boxOf));
  expect(name.x).toBeGreaterThanOrEqual(button.x + button.width);
  expect(name.x + name.width).toBeLessThanOrEqual(row.x + row.width);
});

test("Check my answer does not fault an update for being on a right row", async () => {
  const page = await openLab(LINK);
  await press(page, "Check my answer…");
  await page.getByRole("textbox", { name: "Rows updated on" }).pressSequentially("1, 3, 1, 3, 1, 3, 1, 2\n");
  await page.getByText("The two runs part at update 8").waitFor();
  expect(await page.locator(".finding").innerText()).toContain("It has the label +1 and the score 1.28267.");
});
