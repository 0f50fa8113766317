// The page follows from the engine's list of rules, so each rule in it must work with no further code.
import { algorithms, init, train, generate } from "perceptron-lab";
import { expect, test } from "vitest";

import { labProperty, openLab } from "../support/browser.js";
import { press } from "../support/files.js";
import { installEye } from "../support/screen.js";

await init();

test.each(algorithms())(
  "%s is in the menu, explains a step and ends as the library does",
  async (algorithm) => {
    const page = await openLab("#data=noisy&max-updates=12", { before: installEye });
    const basic = { pla: "PLA", pocket: "Pocket" }[algorithm];
    if (basic) await press(page, basic);
    else await page.locator("pl-algorithm select").selectOption(algorithm);
    await press(page, "Step");
    await expect.poll(() => page.locator("pl-explanation li").count()).toBe(3);
    await press(page, "Run to end");
    const expected = train(generate("noisy").train, { algorithm, maxUpdates: 12 });
    await expect.poll(() => labProperty(page, "result")).toEqual(expected);
    expect(await page.evaluate(() => window.eye.nonsense())).toEqual([]);
  },
);

test("passive-aggressive shows its margin and its step, and takes a typed cap", async () => {
  const page = await openLab("#data=li-hang&algorithm=passive-aggressive&update=1");
  const step = page.locator("pl-explanation");
  // Row 1 is (1, 3, 3), so τ = 1/19.
  await step.getByText("falls 1 short of the margin μ = 1").waitFor();
  await step.getByText(`Add ${(1 / 19).toPrecision(4)} × (1, 3, 3)`).waitFor();
  await page.getByText("All options").click();
  await page.getByRole("textbox", { name: "Step cap" }).pressSequentially("0.01\n");
  await step.getByText("Add 0.01 × (1, 3, 3)").waitFor();
  await press(page, "PLA");
  await page.getByText("no longer applies: Step cap").waitFor();
});
