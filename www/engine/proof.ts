// What the verdict, the Proof tab and the dual view read from a trainer. It is not part of the public library.
export type { Assumption, Inequality, ProofPoint } from "./wasm/core.js";
export {
  alphas,
  bestLineRowLimit,
  canRepeat,
  cosineFloor,
  gram,
  proofAt,
  proofSeries,
  unmetAssumptions,
} from "./wasm/core.js";
