// Reading a source into the scene.
import type { Dataset } from "../../engine";
import { readData } from "../../engine/read";
import { isDataset } from "../../engine/scene";
import { replaceData } from "../../state/edits";
import { readNamedFile } from "../../state/named-file";
import { namesFile } from "../../state/source";
import type { Store } from "../../state/store";
import { intakeOf } from "./intake";
import { withProgress } from "./progress";
import { reportTest, reportTraining } from "./report";
import { type Source, remember, sourceOf } from "../../state/file-source";

/** Throws what is wrong with the file, and then leaves the scene as it was. */
export function loadSource(store: Store, source: Source, signal?: AbortSignal): Promise<void> {
  signal?.addEventListener("abort", () => intakeOf(store).reading?.abort());
  return source.role === "train" ? loadTraining(store, source) : loadTest(store, source);
}

async function read(store: Store, source: Source, like?: Dataset): Promise<Dataset | undefined> {
  const { name, content, options } = source;
  const data = await withProgress(store, name, (control) =>
    readData(content, { ...options, like, ...control }),
  );
  if (data) remember(data, source);
  return data;
}

/** A scene has no field for these, so a file that needs them is kept by its rows. */
function fitsScene({ options: { sheet, header, decimal } }: Source): boolean {
  return sheet === undefined && header === undefined && decimal === undefined;
}

async function loadTraining(store: Store, source: Source): Promise<void> {
  const data = await read(store, source);
  if (!data) return;
  const { run, scene } = store;
  const { label, features, positive, negative, encoding } = source.options;
  const choice = {
    label,
    features,
    positive: positive?.toString(),
    negative: negative?.toString(),
    encoding,
  };
  const rows =
    source.isNamed && fitsScene(source)
      ? { data: scene.data, src: scene.src, ...choice }
      : { data, file: source.name };
  replaceData(store, { ...rows, split: source.split });
  await store.settled();
  if (store.run === run) return;
  reportTraining(store, source.name, data);
  if (source.test) await loadTest(store, source.test).catch((error: unknown) => store.notify({ error }));
}

/** The training rows as they were read, which a split no longer remembers. */
export async function rowsAsRead({ scene, run }: Store): Promise<Dataset> {
  if (isDataset(scene.data)) return scene.data;
  return namesFile(scene) ? readNamedFile(scene) : run.rows.train;
}

async function loadTest(store: Store, source: Source): Promise<void> {
  const like = await rowsAsRead(store);
  const { encoding = store.scene.encoding, decimal } = sourceOf(like)?.options ?? {};
  const test = await read(store, { ...source, options: { encoding, decimal, ...source.options } }, like);
  if (!test) return;
  store.edit({ test, split: undefined, picks: undefined, panel: "test" });
  await store.settled();
  if (store.scene.test === test) reportTest(store, source.name, test);
}
