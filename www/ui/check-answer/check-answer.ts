import { css, html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";

import { checkAnswer, type Answer, type AnswerReport, type Options } from "../../engine";
import { cleared } from "../../state/source";
import type { Change } from "../../state/store";
import { checkAnswerWording, type CheckAnswerText } from "../../text/check-answer";
import { describeError } from "../../text/errors";
import { Dialog } from "../dialog";
import { define } from "../panel";
import { tableStyles } from "../tables/scrolling-table";
import { FIELDS, readAnswer, type Field } from "./read-answer";
import { reportOf } from "./report";

type Outcome =
  | { kind: "searching"; stopper: AbortController }
  | { kind: "unreadable"; field: Field }
  | { kind: "failed"; error: unknown }
  | { kind: "found"; answer: Answer; report: AnswerReport };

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
  label .hint {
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
    label .hint {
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
    if (this.#outcome) this.renderRoot.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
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
    return html`<div class="form" @keydown=${checkOnEnter} @input=${() => this.#show(undefined)}>
        <p>${text.introduction(text.algorithms[store.run.settings.algorithm], store.run.data.y.length)}</p>
        ${FIELDS.map((field) => this.#field(field))}
        <button class="button primary" @click=${() => this.#check()}>${text.check}</button>
      </div>
      <div class="outcome ${this.#outcome ? "filled" : ""}" role="status">${this.#told()}</div>`;
  }

  #field(field: Field): TemplateResult {
    const { name, about } = this.text.fields[field];
    const isUnreadable = this.#outcome?.kind === "unreadable" && this.#outcome.field === field;
    return html`<label>
      <b>${name}</b>
      <input
        type="text"
        name=${field}
        autocomplete="off"
        spellcheck="false"
        ?autofocus=${field === "updates"}
        aria-invalid=${isUnreadable}
      />
      <span class="hint">${about}</span>
    </label>`;
  }

  #told(): unknown {
    const { store, text } = this;
    const outcome = this.#outcome;
    switch (outcome?.kind) {
      case "searching":
        return html`<p class="hint">${text.searching}</p>`;
      case "unreadable":
        return html`<p class="danger">${text.fields[outcome.field].unreadable}</p>`;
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
    if (typeof answer === "string") return this.#show({ kind: "unreadable", field: answer });
    const stopper = new AbortController();
    this.#show({ kind: "searching", stopper });
    const { data, options } = this.store.run;
    try {
      this.#show({ kind: "found", answer, report: await checkAnswer(data, options, answer, stopper) });
    } catch (error) {
      if (!stopper.signal.aborted) this.#show({ kind: "failed", error });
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
    this.close();
  }
}

define("pl-check-answer", CheckAnswerDialog);
