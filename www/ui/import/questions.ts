// What the column chooser asks about a file, at its top.
import type { ColumnPreview } from "../../engine";
import type { ImportText } from "../../text/import";
import type { Choices } from "./choices";

/** More than these would push the table out of sight. */
const LISTED = 3;

function aboutColumn(text: ImportText, { id, kind }: ColumnPreview): string[] {
  const { questions } = text.columns;
  if (kind === "maybe-identifier") return [questions.identifier(text.place(id))];
  return kind === "maybe-date" ? [questions.dates(text.place(id))] : [];
}

export function questionsOf(text: ImportText, { preview, label }: Choices): string[] {
  const { questions } = text.columns;
  const candidates = [...preview.labelChoices]
    .sort((a, b) => a - b)
    .map((number) => preview.columns[number - 1]);
  const isMulticlass = label.classes.length > 2 && label.strays.length === 0 && preview.rows > 2;
  return [
    ...(candidates.length > 1 ? [questions.label(candidates.map(({ id }) => text.place(id)))] : []),
    ...(isMulticlass && candidates.length < 2
      ? [questions.classes(text.place(label.id), label.classes.length)]
      : []),
    ...label.strays.slice(0, LISTED).map(({ name, row, count }) => questions.stray(name, row, count)),
    ...preview.columns
      .flatMap((column) => (column === label ? [] : aboutColumn(text, column)))
      .slice(0, LISTED),
  ];
}
