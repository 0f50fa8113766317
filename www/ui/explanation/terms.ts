import { html, type TemplateResult } from "lit";

import type { Store } from "../../state/store";
import type { ExplanationText } from "../../text/explanation";
import type { Notation } from "../../text/notation";
import { classMark } from "../../text/notation";

/** What every piece of the explanation is written from. */
export interface Telling {
  store: Store;
  text: ExplanationText;
  notation: Notation;
}

export const math = (formula: unknown): TemplateResult => html`<span class="math">${formula}</span>`;

export const rowTerm = ({ store, text }: Telling, row: number): TemplateResult =>
  html`<span class="hand">${text.row(store.run.rowNumber(row))}</span>`;

export function classTerm({ notation }: Telling, label: number): TemplateResult {
  const [colour, shape] = classMark(label);
  return html`<span class="${colour} unbroken">${shape} (y = ${notation.label(label)})</span>`;
}

export const mistakesTerm = ({ text }: Telling, count: number): TemplateResult =>
  html`<span class="mistakes">${text.mistakes(count)}</span>`;

export const pocketTerm = ({ text }: Telling): TemplateResult =>
  html`<span class="pocket">${text.pocket}</span>`;

/** What an update adds to the weights, as the course writes it. */
export function changeFormula({ store, notation }: Telling): string {
  const { rule, settings } = store.run;
  // The textbooks write PLA's update without a rate, and with η = 1 so does the page.
  const formula =
    rule.scaleFree && settings.learningRate === 1 ? rule.formula.replace("{rate}·", "") : rule.formula;
  return formula.replace(
    /\{(rate|correction|target)}/g,
    (_, symbol: "rate" | "correction" | "target") => notation[symbol],
  );
}
