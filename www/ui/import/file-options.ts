// The column chooser's fields for how a file's text becomes a table.
import { html, nothing, type TemplateResult } from "lit";

import type { ReadOptions } from "../../engine";
import type { ImportText } from "../../text/import";
import { type Choice, choicesOf, select } from "../fields";
import { tickBox } from "../tick-box";

const ENCODINGS = {
  "UTF-8": "UTF-8",
  GB18030: "GBK / GB18030",
  Big5: "Big5",
  "UTF-16": "UTF-16",
  "UTF-16BE": "UTF-16BE",
  Shift_JIS: "Shift_JIS",
  "EUC-KR": "EUC-KR",
  "Windows-1252": "Windows-1252",
};

export const field = <Value extends string>(choice: Choice<Value>, mark: unknown = nothing): TemplateResult =>
  html`<label><span>${mark} ${choice.name}</span>${select(choice)}</label>`;

interface FileOptions {
  options: ReadOptions;
  hasHeader: boolean;
  hasEncoding: boolean;
  hasSeparator: boolean;
  /** For a change that makes another table, to which the choice of columns does not apply. */
  changeTable: (options: ReadOptions) => void;
  /** For a change that leaves the columns as they are. */
  changeCells: (options: ReadOptions) => void;
}

export function fileOptions({ columns }: ImportText, file: FileOptions): TemplateResult {
  const { options, changeTable, changeCells } = file;
  const encoding = field({
    name: columns.encoding,
    choices: choicesOf(ENCODINGS),
    value: options.encoding ?? "UTF-8",
    choose: (name) => changeTable({ encoding: name }),
  });
  const separator = field({
    name: columns.separator,
    choices: choicesOf(columns.separators),
    value: options.separator ?? "auto",
    choose: (mark) => changeTable({ separator: mark === "auto" ? undefined : mark }),
  });
  const header = field({
    name: columns.firstRow,
    choices: choicesOf(columns.firstRowHolds),
    value: file.hasHeader ? "names" : "data",
    choose: (holds) => changeTable({ header: holds === "names" }),
  });
  const decimal = field({
    name: columns.decimal,
    choices: choicesOf(columns.decimalMarks),
    value: options.decimal ?? "auto",
    choose: (mark) => changeCells({ decimal: mark === "auto" ? undefined : mark }),
  });
  const skip = (isOn: boolean): void => changeCells({ skipBroken: isOn || undefined });
  return html`<div class="fields">
      ${file.hasEncoding ? encoding : nothing} ${file.hasSeparator ? separator : nothing} ${header} ${decimal}
    </div>
    <p class="tick">${tickBox(columns.skipBroken, options.skipBroken === true, skip)}</p>`;
}
