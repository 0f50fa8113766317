// The slow parts of starting a run, off the page's thread. The page downloads this only when it meets large data.
import { runJob } from "./jobs";
import type { Dataset, Generated, Options, Scene } from "./wasm/core.js";

export const sceneData = (scene: Scene, signal: AbortSignal): Promise<Generated> =>
  runJob("sceneData", scene, { signal });

export const leastSquares = (data: Dataset, options: Options, signal: AbortSignal): Promise<number[]> =>
  runJob("leastSquares", { data, options }, { signal });
