// An experiment as a list of runs, for the table and for a CSV file.
import type { Opening } from "../../state/experiment/opening";
import type { CellResult } from "../../state/experiment/session";
import type { Store } from "../../state/store";
import { weightNumber } from "../../text/notation";
import type { Cell, Table } from "../export/table-text";

export interface RunRow extends Opening {
  /** From 1 within its setting. Runs with the same number have the same seeds. */
  number: number;
}

/** The library's own names, so that a script can read the file whatever the page's language. */
const FIELDS = [
  "seed",
  "dataSeed",
  "stop",
  "updates",
  "visits",
  "cost",
  "mistakes",
  "error",
  "testMistakes",
  "testError",
  "lastError",
  "lastTestError",
  "foundAt",
  "bound",
  "norm",
] as const;

export function runRows(results: readonly CellResult[]): RunRow[] {
  return results.flatMap(({ cell, runs }) => runs.map((trial, at) => ({ cell, trial, number: at + 1 })));
}

/** Where the degree is varied, a weight is no one feature's, and goes by its place. */
export const numberOfWeight = ({ scene, run }: Store, index: number): number =>
  [scene.compare, scene.sweep].includes("degree") ? index : weightNumber(run, index);

export function runsAsTable(results: readonly CellResult[], store: Store): Table {
  const { compare, sweep } = store.scene;
  const rows = runRows(results);
  const everyColumn: [heading: Cell, value: (row: RunRow) => Cell][] = [
    ["run", ({ number }) => number],
    [compare, ({ cell }) => cell.choice],
    [sweep, ({ cell }) => cell.value],
    ...FIELDS.map((field): (typeof everyColumn)[number] => [field, ({ trial }) => trial[field] ?? undefined]),
  ];
  const columns = everyColumn.filter(([, value]) => rows.some((row) => value(row) !== undefined));
  const width = Math.max(0, ...results.map(({ runs }) => runs[0]?.weights.length ?? 0));
  const weights = Array.from({ length: width }, (_, index) => index);
  function* cells(): Generator<Cell[]> {
    for (const row of rows)
      yield [...columns.map(([, value]) => value(row)), ...weights.map((index) => row.trial.weights[index])];
  }
  return {
    header: [
      ...columns.map(([heading]) => heading),
      ...weights.map((index) => `w${numberOfWeight(store, index)}`),
    ],
    rows: cells(),
    length: rows.length,
  };
}
