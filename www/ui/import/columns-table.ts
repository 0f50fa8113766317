import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

import type { ColumnPreview } from "../../engine";
import type { ImportText } from "../../text/import";
import type { Choices } from "./choices";

/** Columns past these keep their default. */
const SHOWN_COLUMNS = 200;

export const columnName = (text: ImportText, { id }: ColumnPreview): string =>
  id.name ?? text.columns.column(id.number);

/** The file's first rows, with a box to tick above each column. */
export function columnsTable(text: ImportText, choices: Choices, changed: () => void): TemplateResult {
  const { columns: all, shownRows } = choices.preview;
  const columns = all.filter(({ kind }) => kind !== "empty").slice(0, SHOWN_COLUMNS);
  const use = (column: ColumnPreview): string =>
    column === choices.label ? "label" : choices.isFeature(column) ? "" : "unused";
  const heading = (column: ColumnPreview): TemplateResult => {
    const toggle = (event: Event): void => {
      choices.setFeatures([column], (event.target as HTMLInputElement).checked);
      changed();
    };
    const box = html`<input type="checkbox" .checked=${live(choices.isFeature(column))} @change=${toggle} />`;
    const isLabel = column === choices.label;
    const isOneHot = choices.isFeature(column) && ["text", "date", "with-units"].includes(column.kind);
    const kind = isOneHot ? text.columns.oneHot : text.columns.kinds[column.kind];
    return html`<th scope="col" class=${use(column)}>
      <label>${isLabel ? "" : box}${columnName(text, column)}</label>
      <span class="hint">${isLabel ? text.columns.label : kind}</span>
    </th>`;
  };
  const row = (number: number, at: number): TemplateResult =>
    html`<tr>
      <th scope="row">${number}</th>
      ${columns.map((column) => html`<td class=${use(column)}>${column.cells[at]}</td>`)}
    </tr>`;
  return html`<div class="table card" tabindex="0" role="group" aria-label=${text.columns.firstRows}>
    <table>
      <thead>
        <tr>
          <td></td>
          ${columns.map(heading)}
        </tr>
      </thead>
      <tbody>
        ${shownRows.map(row)}
      </tbody>
    </table>
  </div>`;
}
