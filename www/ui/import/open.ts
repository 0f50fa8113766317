// What follows a drop, a pick or a paste.
import { isLabError } from "../../engine/errors";
import type { Store } from "../../state/store";
import { importWording } from "../../text/import";
import { attempt } from "../on-demand";
import { askForData, intakeOf } from "./intake";
import { loadSource } from "./load";
import type { Role, Source } from "../../state/file-source";

/** The file is fine, and only needs a choice. */
const QUESTIONS = ["choose-label", "choose-classes", "choose-features", "choose-sheet", "ambiguous-number"];
const ENCODING_FAULTS = ["wrong-encoding", "not-text"];
/** Other choices may get around these. */
const COLUMN_FAULTS = [
  "not-a-number",
  "no-label",
  "one-class",
  "empty-column",
  "no-complete-rows",
  "too-many-values",
];

/** A text area grows sluggish with more. */
const EDITABLE_LENGTH = 200_000;

const looksLikeTest = ({ name }: Source): boolean => /test|测试|測試/i.test(name);

export function chooseColumns(store: Store, source: Source, error?: unknown): void {
  attempt(store, async () => {
    const { ColumnsDialog } = await import("./columns-dialog");
    new ColumnsDialog().ask(store, source, error);
  });
}

function explain(store: Store, source: Source, error: unknown): void {
  const code = isLabError(error) ? error.code : "";
  const perform = (): void => chooseColumns(store, source, error);
  if (QUESTIONS.includes(code)) return perform();
  const isEncoding = ENCODING_FAULTS.includes(code);
  const canChoose = isEncoding || (source.role === "train" && COLUMN_FAULTS.includes(code));
  const label = importWording.sentence((text) => (isEncoding ? text.chooseEncoding : text.chooseColumns));
  const edit = {
    label: importWording.sentence((text) => text.editPasted),
    perform: () => askForData(store, source.role),
  };
  const isPasted = typeof source.content === "string";
  store.notify({ error, actions: [...(isPasted ? [edit] : []), ...(canChoose ? [{ label, perform }] : [])] });
}

function openSource(store: Store, source: Source): Promise<void> {
  return loadSource(store, source).catch((error: unknown) => explain(store, source, error));
}

/** Of two files, the one with "test" in its name is the other's test set. */
export async function openFiles(store: Store, files: (File | string)[], role: Role): Promise<void> {
  const text = await importWording.load(store.host.language);
  intakeOf(store).dialog?.close();
  const [first] = files;
  if (typeof first === "string") intakeOf(store).pasted = first.length < EDITABLE_LENGTH ? first : "";
  if (first instanceof File && /\.json$/i.test(first.name)) {
    return (await import("../share/scene-file")).openSceneFile(store, first);
  }
  const sources = files.map((content): Source => {
    return { name: content instanceof File ? content.name : text.pasted, content, options: {}, role };
  });
  if (sources.length === 1) return openSource(store, sources[0]);
  const [train, test] = [sources.find((source) => !looksLikeTest(source)), sources.find(looksLikeTest)];
  if (sources.length > 2 || !train || !test)
    return store.notify({ sentence: importWording.sentence((text) => text.oneFile) });
  return openSource(store, { ...train, role: "train", test: { ...test, role: "test" } });
}
