// Reading a source into the scene.
import type { Dataset } from "../../engine";
import { isLabError } from "../../engine/errors";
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

/** `isOneOfTwo` says that a training file and a test file are being opened together. */
async function read(
  store: Store,
  source: Source,
  like?: Dataset,
  isOneOfTwo = false,
): Promise<Dataset | undefined> {
  const { name, names, content, options } = source;
  try {
    const data = await withProgress(store, name, (control) =>
      readData(content, { ...options, like, ...control }),
    );
    if (data) remember(data, { ...source, isOnScreen: undefined });
    return data;
  } catch (error) {
    if (!isLabError(error) || !(isOneOfTwo || names)) throw error;
    const fileName = names && "inSecondFile" in error ? names[1] : name;
    throw Object.assign(error, { fileName }, isOneOfTwo && like && { inTestFile: true });
  }
}

/** A test file is likely to be written as its training file is. */
function writtenLike(test: Source, { encoding, decimal }: Source["options"]): Source {
  return { ...test, options: { encoding, decimal, ...test.options } };
}

/** A scene has no field for these, so a file that needs them is kept by its rows. */
function fitsScene({ options: { sheet, header, decimal, separator, skipBroken } }: Source): boolean {
  return [sheet, header, decimal, separator, skipBroken].every((option) => option === undefined);
}

async function loadTraining(store: Store, source: Source): Promise<void> {
  const data = await read(store, source, undefined, source.test !== undefined);
  if (!data) return;
  // Both files are read before either replaces anything.
  const test = source.test && (await read(store, writtenLike(source.test, source.options), data, true));
  if (source.test && !test) return;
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
  const testing = test ? { test, panel: "test" as const } : { split: source.split };
  replaceData(store, { ...rows, ...testing }, { isSameFile: source.isOnScreen });
  await store.settled();
  if (store.run === run) return;
  reportTraining(store, source.name, data, test);
}

/** The training rows as they were read, which a split no longer remembers. */
export async function rowsAsRead({ scene, run }: Store): Promise<Dataset> {
  if (isDataset(scene.data)) return scene.data;
  return namesFile(scene) ? readNamedFile(scene) : run.rows.train;
}

async function loadTest(store: Store, source: Source): Promise<void> {
  const like = await rowsAsRead(store);
  const { encoding = store.scene.encoding, decimal } = sourceOf(like)?.options ?? {};
  const test = await read(store, writtenLike(source, { encoding, decimal }), like);
  if (!test) return;
  store.edit({ test, split: undefined, picks: undefined, panel: "test" });
  await store.settled();
  if (store.scene.test === test) reportTest(store, test);
}
