// The line that says what was read.
import type { ColumnKind, Dataset, Note } from "../../engine";
import type { Notice, NoticeAction } from "../../state/notice";
import { sameRows } from "../../state/source";
import type { Store } from "../../state/store";
import { type ImportText, importWording } from "../../text/import";
import { formatExact } from "../../text/numbers";
import { joinSentences } from "../../text/wording";
import { attempt } from "../on-demand";
import { chooseAgain, shouldStandardize, standardize, swapClasses } from "./actions";
import { plainClassName } from "./class-name";
import { hasSource } from "../../state/file-source";

const LISTED = 4;

function list(text: ImportText, items: unknown[], count = items.length): string {
  return [...items.slice(0, LISTED), ...(count > Math.min(items.length, LISTED) ? ["…"] : [])].join(
    text.comma,
  );
}

function columnsLeftOut(text: ImportText, notes: Note[]): string[] {
  const byKind = new Map<ColumnKind, (string | number)[]>();
  for (const note of notes) {
    if (note.code !== "column-left-out") continue;
    if (!byKind.has(note.kind)) byKind.set(note.kind, []);
    byKind.get(note.kind)?.push(note.column.name ?? note.column.number);
  }
  return [...byKind].map(([kind, names]) => text.left.columns(names.length, kind, list(text, names)));
}

function partLeftOut(text: ImportText, note: Note): string | undefined {
  switch (note.code) {
    case "missing-values":
      return text.left.missing(note.count, list(text, note.rows, note.count));
    case "other-classes":
      return text.left.others(note.count, list(text, note.classes));
    case "unused-columns":
      return text.left.unused(note.count);
    case "unseen-values":
      return text.left.unseen(note.count);
    case "commented-rows":
      return text.left.commented(note.count, note.row);
    case "title":
    case "footer":
      return text.left[note.code](note.count, note.text);
    default:
      return undefined;
  }
}

function remark(text: ImportText, note: Note): string | undefined {
  if (note.code === "maybe-dates")
    return text.maybeDates(note.column.name ?? text.columns.column(note.column.number));
  if (note.code === "spellings") return text.sameValue(note.other, note.kept);
  return note.code === "number-format" ? text.readAs(note.text, formatExact(note.value)) : undefined;
}

function describeNotes(text: ImportText, notes: Note[] = []): (string | undefined)[] {
  const parts = [...columnsLeftOut(text, notes), ...notes.flatMap((note) => partLeftOut(text, note) ?? [])];
  const remarks = notes.flatMap((note) => remark(text, note) ?? []).slice(0, LISTED);
  return [parts.length > 0 ? text.leftOut(parts) : undefined, ...remarks];
}

function action(key: "swap" | "chooseColumns" | "standardize", perform: () => void): NoticeAction {
  return { label: importWording.sentence((text) => text[key]), perform };
}

/** Shows a notice for as long as the rows that it speaks of are on screen, and calls `review` meanwhile. */
function tell(store: Store, notice: Notice, review?: () => void): void {
  const { scene } = store;
  store.notify(notice);
  const unsubscribe = store.subscribe(() => {
    if (store.notice !== notice) unsubscribe();
    else if (sameRows(scene, store.scene)) review?.();
    else store.notify(undefined);
  });
}

export function reportTraining(store: Store, name: string, data: Dataset): void {
  const crawls = shouldStandardize(store);
  const sentence = importWording.sentence((text) =>
    joinSentences([
      text.wasRead(name, data.y.length, data.dims),
      text.sides(plainClassName(store.run.data, 1), plainClassName(store.run.data, -1)),
      ...describeNotes(text, data.notes),
      crawls ? text.unevenScales : undefined,
    ]),
  );
  const swap = async (): Promise<void> => {
    await swapClasses(store);
    reportTraining(store, name, data);
  };
  const actions = [
    ...(crawls ? [action("standardize", () => standardize(store))] : []),
    action("swap", () => attempt(store, swap)),
    ...(hasSource(store) ? [action("chooseColumns", () => chooseAgain(store, name))] : []),
  ];
  // Whether the run is slow shows only as it goes on.
  tell(
    store,
    { sentence, actions },
    () => shouldStandardize(store) !== crawls && reportTraining(store, name, data),
  );
}

export function reportTest(store: Store, name: string, { y, notes }: Dataset): void {
  const sentence = importWording.sentence((text) =>
    joinSentences([text.testWasRead(name, y.length), ...describeNotes(text, notes)]),
  );
  tell(store, { sentence });
}
