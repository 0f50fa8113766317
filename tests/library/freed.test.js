// A trainer that has given its memory back, by either name, refuses every use with one error.
import { Trainer, generate, init } from "perceptron-lab";
import { describe, expect, test } from "vitest";

import { canRepeat } from "../../www/engine/proof";

await init();

describe.each([
  ["free", "free"],
  ["Symbol.dispose", Symbol.dispose],
])("after %s", (_, release) => {
  test.each([
    ["a method", (trainer) => trainer.seek(1)],
    ["a getter", (trainer) => trainer.settings],
    ["a method that was bound earlier", (_, step) => step()],
    ["a function that is given it", (trainer) => canRepeat(trainer)],
  ])("%s throws trainer-freed", (_, use) => {
    const trainer = new Trainer(generate("and").train);
    const step = trainer.step.bind(trainer);
    trainer[release]();
    expect(() => use(trainer, step)).toThrow(expect.objectContaining({ code: "trainer-freed" }));
  });

  test("releasing it again does nothing", () => {
    const trainer = new Trainer(generate("and").train);
    trainer[release]();
    expect([trainer.free(), trainer[Symbol.dispose]()]).toEqual([undefined, undefined]);
  });
});
