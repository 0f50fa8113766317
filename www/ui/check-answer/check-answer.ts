import { css, html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";

import { checkAnswer, type Answer, type AnswerReport, type Options } from "../../engine";
import { isLabError } from "../../engine/errors";
import { cleared } from "../../state/source";
import type { Change } from "../../state/store";
import { checkAnswerWording, type CheckAnswerText } from "../../text/check-answer";
import { describeError } from "../../text/errors";
import { Dialog } from "../dialog";
import { define } from "../panel";
import { refusal } from "../refusal";
import { tableStyles } from "../tables/scrolling-table";
import { commitFields, typedField } from "../typed-field";
import { FIELDS, READERS, readAnswer, type Field } from "./read-answer";
import { reportOf } from "./report";

type Outcome =
  | { kind: "searching"; stopper: AbortController }
  | { kind: "refused"; field: Field; error: unknown }
  | { kind: "failed"; error: unknown }
  | { kind: "found"; answer: Answer; report: AnswerReport };

/** The field that each of these errors is about. */
const FIELD_AT_FAULT: Partial<Record<string, Field>> = {
  "weights-length": "weights",
  "rows-do-not-fit": "rows",
};

const styles = css`
  .form,
  .outcome,
  .finding {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  label {
    display: grid;
    grid-template-columns: 10em minmax(0, 1fr);
    gap: 4px 10px;
    align-items: center;
  }
  label :is(.hint, .refusal) {
    grid-column: 2;
    font-size: 12px;
  }
  .button {
    justify-self: start;
  }
  .form .button {
    justify-self: end;
    min-width: 96px;
  }
  .outcome.filled {
    margin-top: 14px;
    padding-top: 14px;
    border-top: 1px solid var(--border);
  }
  h3 {
    font-size: 16px;
  }
  ul {
    margin: 0;
    padding-inline-start: 1.3em;
  }
  .math {
    display: block;
    overflow-wrap: anywhere;
  }
  /* Held by its top, so that the fields stay put when the report appears. */
  @media (min-width: 601px) {
    dialog {
      max-height: calc(100dvh - 64px);
      margin-top: 48px;
    }
  }
  @media (max-width: 480px) {
    label {
      grid-template-columns: minmax(0, 1fr);
    }
    label :is(.hint, .refusal) {
      grid-column: 1;
    }
  }
`;

/** Takes what a student's own program printed, and names the conventions that give it. */
export class CheckAnswerDialog extends Dialog<CheckAnswerText> {
  static override styles = [...Dialog.styles, tableStyles, styles];

  protected readonly wording = checkAnswerWording;
  #outcome?: Outcome;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#show(undefined);
  }

  /** A report speaks of one set of data and options. */
  protected override follows(change: Change): boolean {
    if (change === "run") this.#show(undefined);
    return false;
  }

  protected override updated(): void {
    this.renderRoot.querySelector(".outcome.filled")?.scrollIntoView({ block: "nearest" });
  }

  protected heading(): string {
    return this.text.title;
  }

  protected body(): TemplateResult {
    const { text, store } = this;
    // Not a form, which a sandboxed frame may not submit.
    const checkOnEnter = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement)
        void this.#check();
    };
    const told = this.#told();
    return html`<div class="form" @keydown=${checkOnEnter} @input=${() => this.#show(undefined)}>
        <p>${text.introduction(text.algorithms[store.run.settings.algorithm], store.run.data.y.length)}</p>
        ${FIELDS.map((field) => this.#field(field))}
        <button class="button primary" @click=${() => this.#check()}>${text.check}</button>
      </div>
      <div class="outcome ${told === nothing ? "" : "filled"}" role="status">${told}</div>`;
  }

  #field(field: Field): TemplateResult {
    const { name, about } = this.text.fields[field];
    const outcome = this.#outcome;
    return html`<label>
      <b>${name}</b>
      ${typedField<unknown>(this.store, { name, formName: field, value: "", read: READERS[field], autofocus: field === "updates" })}
      ${outcome?.kind === "refused" && outcome.field === field ? refusal(this.store, name, outcome.error) : nothing}
      <span class="hint">${about}</span>
    </label>`;
  }

  #told(): unknown {
    const { store, text } = this;
    const outcome = this.#outcome;
    switch (outcome?.kind) {
      case "searching":
        return html`<p class="hint">${text.searching}</p>`;
      case "failed":
        return html`<p class="danger">${until(describeError(outcome.error, store.host.language))}</p>`;
      case "found":
        return reportOf({
          ...outcome,
          text,
          run: store.run,
          show: (options, update) => this.#showRun(options, update),
        });
      default:
        return nothing;
    }
  }

  async #check(): Promise<void> {
    const typed = (field: Field): string =>
      this.renderRoot.querySelector<HTMLInputElement>(`[name=${field}]`)?.value ?? "";
    const answer = readAnswer(typed);
    if (!commitFields(this.renderRoot) || typeof answer === "string") return;
    const stopper = new AbortController();
    this.#show({ kind: "searching", stopper });
    const { data, options } = this.store.run;
    try {
      this.#show({ kind: "found", answer, report: await checkAnswer(data, options, answer, stopper) });
    } catch (error) {
      if (stopper.signal.aborted) return;
      const field = isLabError(error) ? FIELD_AT_FAULT[error.code] : undefined;
      this.#show(field ? { kind: "refused", field, error } : { kind: "failed", error });
    }
  }

  #show(outcome: Outcome | undefined): void {
    if (this.#outcome?.kind === "searching") this.#outcome.stopper.abort();
    this.#outcome = outcome;
    this.requestUpdate();
  }

  #showRun(options: Options, update: number): void {
    const { store } = this;
    store.playback.stop();
    store.edit({
      ...cleared(Object.keys(store.run.options) as (keyof Options)[]),
      ...options,
      update,
      tab: undefined,
    });
    // The settings sheet may lie under this dialog, and over the run.
    this.closeAll();
  }
}

define("pl-check-answer", CheckAnswerDialog);
