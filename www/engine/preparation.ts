// A trainer for large data, made without blocking the page. It is not part of the public library.
import { Trainer } from "./trainer";
import { takeTurn } from "./turn";
import { Preparation, type Generated, type Options } from "./wasm/core.js";

export { approach, inputCount } from "./wasm/core.js";

const SLICE_MILLISECONDS = 15;

export async function prepareTrainer(
  rows: Generated,
  options: Options,
  signal: AbortSignal,
): Promise<Trainer> {
  const trainer = new Trainer({ x: new Float64Array(), y: new Int8Array(), dims: 1 });
  const preparation = new Preparation(rows.train, options, rows.test);
  try {
    for (let isDone = false; !isDone;) {
      await takeTurn();
      signal.throwIfAborted();
      isDone = preparation.advance(SLICE_MILLISECONDS, trainer);
    }
    return trainer;
  } catch (error) {
    trainer.free();
    throw error;
  } finally {
    preparation.free();
  }
}
