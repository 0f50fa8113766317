// V8 may throw away a hot function's machine code while that function is inside a call to WebAssembly.
// Node 20 dies of that if it had inlined the call (www/engine/instance.ts). Here V8 is told when to do so.
import { spawnSync } from "node:child_process";

import { expect, test } from "vitest";

import { bundle, scriptText } from "../../scripts/build/bundle.js";

const PROGRAM = `
script.init().then(() => {
  const trainer = new script.Trainer(script.generate("and").train);
  trainer.seek(2);
  const { result } = Object.getPrototypeOf(script.Trainer.prototype);
  const ask = () => result.call(trainer).updates;
  let interruptions = 0;
  let isArmed = false;
  // The bindings call this setter from inside WebAssembly, as they fill in the result.
  Object.defineProperty(Object.prototype, "updates", {
    set(value) {
      Object.defineProperty(this, "updates", { value });
      if (isArmed) interruptions++, %DeoptimizeFunction(result);
    },
  });
  %PrepareFunctionForOptimization(result);
  for (let call = 0; call < 5; call++) ask();
  %OptimizeFunctionOnNextCall(result);
  ask();
  isArmed = true;
  console.log(ask(), interruptions);
});`;

test("the process outlives a deoptimisation in the middle of a call", async () => {
  const input = (await bundle("www/engine/index.ts", { plugins: [scriptText()] })) + PROGRAM;
  const { stdout, stderr } = spawnSync(process.execPath, ["--allow-natives-syntax"], {
    input,
    encoding: "utf8",
  });
  expect(stdout, stderr.slice(0, 1000)).toBe("2 1\n");
});
