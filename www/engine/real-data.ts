// The real data sets. scripts/real-data.py writes their tables, and docs/data.md credits them.
import { loadError } from "./errors";
import { type ReadOptions, readData } from "./read";
import { fileError } from "./read/errors";
import type { Dataset, RealDataName } from "./wasm/core.js";

/** What a scene or a caller may choose in a table. */
export type ColumnChoice = Pick<ReadOptions, "label" | "features" | "positive" | "negative">;

interface RealSet {
  load: () => Promise<{ default: string }>;
  choice: ColumnChoice;
}

const ONE_AGAINST_FIVE = { label: "digit", positive: "1", negative: "5" };

const SETS: Record<RealDataName, RealSet> = {
  penguins: {
    load: () => import("./real-data/penguins.csv?raw"),
    choice: {
      label: "species",
      positive: "Gentoo",
      negative: "Adelie",
      features: ["bill_depth_mm", "body_mass_g"],
    },
  },
  iris: {
    load: () => import("./real-data/iris.csv?raw"),
    choice: {
      label: "species",
      positive: "versicolor",
      negative: "setosa",
      features: ["sepal_length_cm", "petal_length_cm"],
    },
  },
  digits: { load: () => import("./real-data/digits.csv?raw"), choice: ONE_AGAINST_FIVE },
  "digit-pixels": { load: () => import("./real-data/digit-pixels.csv?raw"), choice: ONE_AGAINST_FIVE },
};

/** A real set's whole table, and the options that read it: its own, but for those that are chosen. */
export async function realDataFile(
  name: RealDataName,
  { label, features, positive, negative }: ColumnChoice = {},
): Promise<{ content: string; options: ReadOptions }> {
  if (!Object.hasOwn(SETS, name))
    throw fileError({ code: "no-such-real-data", set: name, sets: Object.keys(SETS) });
  const { load, choice } = SETS[name];
  const table = await load().catch(() => {
    throw loadError(name);
  });
  const keepsClasses =
    positive === undefined && negative === undefined && (label ?? choice.label) === choice.label;
  const classes = keepsClasses ? choice : { positive, negative };
  const options = { ...classes, label: label ?? choice.label, features: features ?? choice.features };
  return { content: table.default, options };
}

/** Palmer penguins, iris, or the digits 1 and 5 as two features or as 64 pixels. */
export async function loadRealData(name: RealDataName, choice?: ColumnChoice): Promise<Dataset> {
  const { content, options } = await realDataFile(name, choice);
  return readData(content, options);
}
