// What can be read off a run.
import type { Measure, Reader } from "../../engine";
import type { Store } from "../store";

/** A limit this low is meant to end the run, so the number of updates says nothing. */
const LOW_LIMIT = 1000;

export interface Gauge {
  measure: Measure;
  read: Reader;
  /** The same for the last weights, where those are not the answer. */
  readLast?: Reader;
  /** For an error, the rows that it is a share of. */
  rows?: number;
  /** A whole number that only grows as a run goes on, so a run cut short would have had more. */
  countsWork?: boolean;
}

export function gaugeOf({ scene, run }: Store, chosen = scene.measure): Gauge {
  const { maxUpdates = Infinity, maxPasses } = run.settings;
  const isCutShort = maxUpdates <= LOW_LIMIT || maxPasses !== undefined;
  const measure = chosen ?? (isCutShort ? (run.test ? "test-error" : "error") : "updates");
  const gauges: Record<Measure, Omit<Gauge, "measure">> = {
    updates: { read: (trial) => trial.updates, countsWork: true },
    error: { read: (trial) => trial.error, readLast: (trial) => trial.lastError, rows: run.data.y.length },
    "test-error": {
      read: (trial) => trial.testError,
      readLast: (trial) => trial.lastTestError,
      rows: run.test?.y.length,
    },
    weight: { read: (trial) => trial.weights[scene.weight ?? 0] },
    norm: { read: (trial) => trial.norm },
    cost: { read: (trial) => trial.cost, countsWork: true },
  };
  return { measure, ...gauges[measure] };
}
