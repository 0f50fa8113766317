import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";

import { isLabError } from "../../engine/errors";
import { type ReadOptions, previewData, sheetNames } from "../../engine/read";
import type { Store } from "../../state/store";
import { describeError } from "../../text/errors";
import { type ImportText, importWording } from "../../text/import";
import { classMark } from "../../text/notation";
import { Dialog } from "../dialog";
import { type Choice, choicesOf, select } from "../fields";
import { define } from "../panel";
import { Choices } from "./choices";
import { columnName, columnsTable, columnsStyles } from "./columns-table";
import { intakeOf } from "./intake";
import { loadSource } from "./load";
import { type Source, withOptions } from "../../state/file-source";

const ENCODINGS = ["UTF-8", "GB18030", "Big5", "UTF-16", "UTF-16BE", "Shift_JIS", "EUC-KR", "Windows-1252"];
/** The dialog itself asks these questions, so their messages would only repeat it. */
const ASKED = ["choose-label", "choose-classes", "choose-sheet"];
const NO_CHOICE = { label: undefined, features: undefined, positive: undefined, negative: undefined };

const field = <Value extends string>(choice: Choice<Value>, mark: unknown = nothing): TemplateResult =>
  html`<label><span>${mark} ${choice.name}</span>${select(choice)}</label>`;

/** Shows the start of a file, and lets the user choose how it is read. */
export class ColumnsDialog extends Dialog<ImportText> {
  static override styles = [
    ...Dialog.styles,
    columnsStyles,
    css`
      dialog {
        --dialog-width: 1000px;
      }
      h2,
      [role="alert"] {
        overflow-wrap: anywhere;
      }
      form {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
      }
      .fields {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
        gap: 8px 12px;
      }
      .fields label {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 3px;
      }
      .fields span,
      h3 {
        font-size: 13px;
        font-weight: 600;
      }
      summary {
        padding-block: 4px;
      }
      .finish {
        justify-content: end;
        gap: 8px;
      }
      .finish p {
        flex: 1 1 0;
      }
      @media (max-width: 600px) {
        .fields label:first-child {
          grid-column: 1 / -1;
        }
      }
    `,
  ];

  protected readonly wording = importWording;
  #source!: Source;
  #sheets: string[] = [];
  #choices?: Choices;
  #error?: unknown;
  #showsFileOptions = false;
  #work?: AbortController;

  /** `error` is what stopped the file from opening at once. */
  ask(store: Store, source: Source, error?: unknown): void {
    const intake = intakeOf(store);
    intake.dialog?.close();
    intake.dialog = this;
    this.open(store, intake.lab);
    void this.#preview(source, isLabError(error) && ASKED.includes(error.code) ? undefined : error);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#work?.abort();
  }

  protected override follows(): boolean {
    return false;
  }

  protected heading(): string {
    return this.#source.name;
  }

  protected body(): TemplateResult {
    const { columns, cancel } = this.text;
    const [choices, error, { language }] = [this.#choices, this.#error, this.store.host];
    const message = guard([error, language], () => (error ? until(describeError(error, language)) : nothing));
    const size = choices ? columns.size(choices.preview.rows) : nothing;
    return html`<form @submit=${(event: Event) => void this.#submit(event)}>
      ${this.#sheetField()}
      ${choices && this.#source.role === "train" ? this.#columnFields(choices) : nothing}
      ${this.#fileOptions()}
      <p class="danger" role="alert">${message}</p>
      <div class="actions finish">
        <p class="hint" role="status">${this.#work ? columns.working : size}</p>
        <button type="button" class="button" @click=${() => this.close()}>${cancel}</button>
        <button class="button primary" ?disabled=${!choices}>${columns.use}</button>
      </div>
    </form>`;
  }

  /** Runs one piece of work at a time, and shows how it failed. */
  async #run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#work?.abort();
    const { signal } = (this.#work = new AbortController());
    this.requestUpdate();
    await work(signal).catch((error: unknown) => {
      if (!signal.aborted) this.#error = error;
    });
    if (signal.aborted) return;
    this.#work = undefined;
    const isAmbiguous = isLabError(this.#error) && this.#error.code === "ambiguous-number";
    this.#showsFileOptions ||= isAmbiguous || !this.#choices || this.#source.role === "test";
    this.requestUpdate();
  }

  #preview(source: Source, error?: unknown): Promise<void> {
    [this.#source, this.#error, this.#choices] = [source, error, undefined];
    return this.#run(async (signal) => {
      this.#sheets = await sheetNames(source.content, { signal });
      if (this.#sheets.length > 1)
        this.#source = withOptions(source, { sheet: source.options.sheet ?? this.#sheets[0] });
      const { content, options } = this.#source;
      const preview = await previewData(content, { ...options, signal });
      if (!signal.aborted) this.#choices = new Choices(preview, options);
    });
  }

  #submit(event: Event): Promise<void> {
    event.preventDefault();
    const chosen = this.#source.role === "train" ? this.#choices?.options : undefined;
    this.#error = undefined;
    return this.#run(async (signal) => {
      await loadSource(this.store, withOptions(this.#source, chosen ?? {}), signal);
      if (!signal.aborted) this.close();
    });
  }

  /** Another sheet, encoding or header makes another table, to which the choices so far do not apply. */
  #reread(options: ReadOptions): void {
    void this.#preview(withOptions(this.#source, { ...NO_CHOICE, ...options }));
  }

  #sheetField(): unknown {
    if (this.#sheets.length < 2) return nothing;
    const choices = this.#sheets.map((name) => [name, name] as const);
    const value = String(this.#source.options.sheet);
    const choose = (sheet: string): void => this.#reread({ sheet, header: undefined });
    return html`<div class="fields">
      ${field({ name: this.text.columns.sheet, choices, value, choose })}
    </div>`;
  }

  #columnFields(choices: Choices): TemplateResult {
    const { text } = this;
    const { columns, sparseFeatures } = choices.preview;
    const changed = (): void => {
      this.#error = undefined;
      this.requestUpdate();
    };
    const candidates = columns.filter((column) => column.classes.length > 0 || column === choices.label);
    const label = field({
      name: text.columns.label,
      choices: candidates.map((column) => [String(column.id.number), columnName(text, column)] as const),
      value: String(choices.label.id.number),
      choose: (number) => {
        choices.setLabel(columns[Number(number) - 1]);
        changed();
      },
    });
    const setAll = (used: boolean): void => {
      choices.setFeatures(used ? columns.filter(({ kind }) => kind === "number") : columns, used);
      changed();
    };
    const features = html`<div class="actions">
        <h3>${text.columns.features(choices.features.length)}</h3>
        <button type="button" class="link hint" @click=${() => setAll(true)}>
          ${text.columns.allNumbers}
        </button>
        <button type="button" class="link hint" @click=${() => setAll(false)}>${text.columns.none}</button>
      </div>
      ${columnsTable(text, choices, changed)}`;
    return html`<p>${text.columns.intro}</p>
      <div class="fields">
        ${label} ${this.#sideField(choices, "positive", changed)}
        ${this.#sideField(choices, "negative", changed)}
      </div>
      ${sparseFeatures === undefined ? features : html`<p class="hint">${text.columns.sparse(sparseFeatures)}</p>`}`;
  }

  #sideField(choices: Choices, side: "positive" | "negative", changed: () => void): TemplateResult {
    const { columns } = this.text;
    const { classes } = choices.label;
    const named = classes.map(({ name, count }) => [name, columns.classSize(name, count)] as const);
    const choose = (name: string): void => {
      choices.setSide(side, name || undefined);
      changed();
    };
    const choice = {
      name: columns[side],
      choices: [...named, ["", columns.allOthers] as const],
      value: choices[side] ?? "",
      choose,
    };
    const [colour, shape] = classMark(side === "positive" ? 1 : -1);
    return field(choice, html`<span class=${colour} aria-hidden="true">${shape}</span>`);
  }

  #fileOptions(): unknown {
    const { columns } = this.text;
    const { content, options } = this.#source;
    const encoding = field({
      name: columns.encoding,
      choices: ENCODINGS.map((name) => [name, name] as const),
      value: options.encoding ?? ENCODINGS[0],
      choose: (name) => this.#reread({ encoding: name }),
    });
    const header = field({
      name: columns.firstRow,
      choices: choicesOf(columns.firstRowHolds),
      value: (options.header ?? this.#choices?.preview.hasHeader ?? true) ? "names" : "data",
      choose: (holds) => this.#reread({ header: holds === "names" }),
    });
    const decimal = field({
      name: columns.decimal,
      choices: choicesOf(columns.decimalMarks),
      value: options.decimal ?? "auto",
      choose: (mark) => this.#reread({ decimal: mark === "auto" ? undefined : mark }),
    });
    const hasEncoding = typeof content !== "string" && this.#sheets.length === 0;
    return html`<details ?open=${this.#showsFileOptions}>
      <summary>${columns.fileOptions}</summary>
      <div class="fields">${hasEncoding ? encoding : nothing} ${header} ${decimal}</div>
    </details>`;
  }
}

define("pl-columns-dialog", ColumnsDialog);
