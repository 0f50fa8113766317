import type { Answer } from "../../engine";
import { Unreadable, optional, readCount, readCounts, readNumbers } from "../../text/typed-numbers";

export const FIELDS = ["updates", "weights", "rows"] as const;

export type Field = (typeof FIELDS)[number];

/** What programs print around their numbers: `dtype=float32`, `w =`, and the names in `array(…)` or `np.float64(…)`. */
const PRINTED_NAMES = [/dtype\s*=\s*[\w.]+/g, /[a-zθ_][\w.]*\s*[=:＝：]/gi, /[a-z_][\w.]*(?=\()/gi];

const bare = (text: string): string =>
  PRINTED_NAMES.reduce((rest, name) => rest.replace(name, " "), text).trim();

/** How each field is read. An empty one is no fault. */
export const READERS = {
  updates: (typed: string): number | undefined | Unreadable => optional(readCount)(bare(typed)),
  weights: (typed: string): number[] | Unreadable => readNumbers(bare(typed)),
  rows: (typed: string): number[] | Unreadable => readCounts(bare(typed)),
};

/** The answer, or else the first field that cannot be read. An empty field is left out. */
export function readAnswer(typed: (field: Field) => string): Answer | Field {
  const updates = READERS.updates(typed("updates"));
  const weights = READERS.weights(typed("weights"));
  const rows = READERS.rows(typed("rows"));
  if (updates instanceof Unreadable) return "updates";
  if (weights instanceof Unreadable) return "weights";
  if (rows instanceof Unreadable) return "rows";
  return {
    updates,
    weights: weights.length > 0 ? weights : undefined,
    rows: rows.length > 0 ? rows : undefined,
  };
}
