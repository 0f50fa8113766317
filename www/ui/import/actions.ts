// What the user can do about the rows on screen.
import type { Dataset } from "../../engine";
import { isDataset } from "../../engine/scene";
import { hasUnevenScales } from "../../engine/read";
import { setOptions } from "../../state/edits";
import { readNamedFile } from "../../state/named-file";
import { sameRows } from "../../state/source";
import type { Store } from "../../state/store";
import { attempt } from "../on-demand";
import { currentSource, remember, sourceOf, withOptions } from "../../state/file-source";

/** A run that ends sooner needs no help. */
const SLOW_UPDATES = 200;

const unevenness = new WeakMap<Dataset, boolean>();

export function shouldStandardize({ run }: Store): boolean {
  if (run.settings.standardize || run.outcome.updates < SLOW_UPDATES) return false;
  if (!unevenness.has(run.data)) unevenness.set(run.data, hasUnevenScales(run.trainer));
  return unevenness.get(run.data) === true;
}

export const standardize = (store: Store): void => setOptions(store, { standardize: true });

function swapped(data: Dataset): Dataset {
  const { classNames, origin } = data;
  const sides = { positive: origin?.negative, negative: origin?.positive };
  const result: Dataset = {
    ...data,
    y: data.y.map((label) => -label),
    classNames: classNames && [classNames[1], classNames[0]],
    origin: origin && { ...origin, ...sides },
  };
  const source = sourceOf(data);
  if (source)
    remember(
      result,
      source.role === "train" ? withOptions(source, { ...sides, label: origin?.label.column }) : source,
    );
  return result;
}

export async function swapClasses(store: Store): Promise<void> {
  const { scene } = store;
  const others = { test: scene.test && swapped(scene.test), picks: undefined };
  if (isDataset(scene.data)) return store.edit({ data: swapped(scene.data), ...others });
  const { origin } = await readNamedFile(scene);
  if (!sameRows(scene, store.scene)) return;
  store.edit({ positive: origin?.negative, negative: origin?.positive, ...others });
  await store.settled();
}

export function chooseAgain(store: Store, name: string): void {
  attempt(store, async () => {
    const [source, { chooseColumns }] = await Promise.all([currentSource(store, name), import("./open")]);
    if (source) chooseColumns(store, source);
  });
}
