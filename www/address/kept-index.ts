// The list of the rows that this browser keeps, and which of them go when it is full.
import type { Scene } from "../engine";

/** Version 0.1.0 wrote only `id` and `bytes`. The rest is added when such rows are next opened. */
export interface Entry {
  id: string;
  bytes: number;
  /** For rows that were edited or given a test set: the `id` of the file as it was opened. */
  original?: string;
  /** The scene's fields that go with these rows, such as the file's name. */
  source?: Scene;
  shape?: { rows?: number; dims?: number; testRows?: number };
  /** In milliseconds since 1970. */
  usedAt?: number;
}

const MAX_ENTRIES = 1000;
const MAX_BYTES = 500_000_000;

/** The same for every version of one file. */
export const fileOf = ({ id, original }: Pick<Entry, "id" | "original">): string => original ?? id;

/** The version of each file that was used last. `entries` and the result have the latest used first. */
export function latestVersions(entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter((entry) => !seen.has(fileOf(entry)) && seen.add(fileOf(entry)));
}

/**
 * Past either limit, the rows that were used longest ago go. Every edit is kept, since a bookmark may name it,
 * so the edits that later ones replaced go first: a long drag then cannot push out another file.
 */
export function withinLimits(entries: readonly Entry[]): Entry[] {
  const latest = new Set(latestVersions(entries));
  const isReplaced = (entry: Entry): boolean => entry.original !== undefined && !latest.has(entry);
  const byWorth = [...entries.filter((entry) => !isReplaced(entry)), ...entries.filter(isReplaced)];
  let total = 0;
  const fits = ({ bytes }: Entry, place: number): boolean => (total += bytes) <= MAX_BYTES || place === 0;
  const kept = new Set(byWorth.slice(0, MAX_ENTRIES).filter(fits));
  return entries.filter((entry) => kept.has(entry));
}
