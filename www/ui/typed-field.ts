// The one text field for numbers. What is typed stays through any render until it is taken or mended.
import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive, type DirectiveResult } from "lit/async-directive.js";
import { live } from "lit/directives/live.js";

import type { Run } from "../state/run";
import type { Store } from "../state/store";
import { Unreadable, type Reader } from "../text/typed-numbers";
import { valueOf } from "./fields";
import { refusal, refusalSentence } from "./refusal";

/** Takes a `Sentence` or anything thrown, and so serves as the `onError` of `store.edit`. */
export type Refuse = (cause: unknown) => void;

export interface TypedField<Value> {
  /** The label, for the refusal and for assistive technology. */
  name: string;
  /** The value in force, as text. */
  value: string;
  read: Reader<Value>;
  /** Called on Enter, or as the field is left. Without it the text stays as typed, for a form to read. */
  apply?: (value: Value, refuse: Refuse) => void;
  /** Called at every key. */
  onInput?: (typed: string) => void;
  /** What was typed is dropped when this changes. */
  key?: unknown;
  /** The input's `name` attribute, by which a form finds it. */
  formName?: string;
  class?: string;
  placeholder?: string;
  /** Asks for a keyboard of digits alone, which has no minus sign and no comma. */
  isCount?: boolean;
  autofocus?: boolean;
}

let fieldCount = 0;

class TypedFieldDirective extends AsyncDirective {
  readonly #refusalId = `refusal-${++fieldCount}`;
  #store!: Store;
  #field!: TypedField<unknown>;
  #rows?: Run["rows"];
  /** Text that is not the value in force. It is pending until it is committed, and may then be refused. */
  #draft?: { text: string; isPending: boolean; refusal?: { cause: unknown } };

  render(store: Store, field: TypedField<unknown>): TemplateResult {
    if (this.#draft && this.#isOutdated(store, field)) this.#draft = undefined;
    [this.#store, this.#field, this.#rows] = [store, field, store.run.rows];
    return this.#template();
  }

  /** A sheet may close, or a row scroll away, with text in it that is not yet taken. */
  protected override disconnected(): void {
    const [store, { name, apply }] = [this.#store, this.#field];
    if (apply && store.run.rows === this.#rows) {
      this.#commit();
      const refused = this.#draft?.refusal;
      if (refused) store.setAside("edit", { sentence: refusalSentence(store, name, refused.cause) });
    }
    this.#draft = undefined;
  }

  /** Whether the value was set in another way, or the engine's refusal was about other rows. */
  #isOutdated(store: Store, { key, value }: TypedField<unknown>): boolean {
    const refused = this.#draft?.refusal;
    const wasAboutRows = refused !== undefined && !(refused.cause instanceof Unreadable);
    const isSetElsewhere = value !== this.#field.value && value !== this.#draft?.text;
    return key !== this.#field.key || isSetElsewhere || (wasAboutRows && store.run.rows !== this.#rows);
  }

  #template(): TemplateResult {
    const [field, refused] = [this.#field, this.#draft?.refusal];
    return html`<input
        type="text"
        name=${field.formName ?? nothing}
        class=${field.class ?? nothing}
        placeholder=${field.placeholder ?? nothing}
        inputmode=${field.isCount ? "numeric" : nothing}
        ?autofocus=${field.autofocus}
        autocomplete="off"
        spellcheck="false"
        aria-label=${field.name}
        aria-invalid=${refused !== undefined}
        aria-describedby=${refused ? this.#refusalId : nothing}
        .value=${live(this.#draft?.text ?? field.value)}
        @input=${this.#onInput}
        @keydown=${this.#onKey}
        @blur=${this.#onBlur}
        @commit=${this.#commit}
      />${refused ? refusal(this.#store, field.name, refused.cause, this.#refusalId) : nothing}`;
  }

  #show(): void {
    if (this.isConnected) this.setValue(this.#template());
  }

  readonly #onInput = (event: Event): void => {
    const text = valueOf(event);
    this.#draft = { text, isPending: true };
    this.#show();
    this.#field.onInput?.(text);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    this.#commit();
    this.#revealRefusal(event.target as Element);
  };

  /** A render that moves the field takes the focus and gives it back, which is not leaving the field. */
  readonly #onBlur = (event: Event): void => {
    const input = event.target as Element;
    queueMicrotask(() => (input.getRootNode() as ShadowRoot).activeElement !== input && this.#commit());
  };

  /** The refusal's words may have to be downloaded, so it waits for their size. */
  #revealRefusal(input: Element): void {
    const words = this.#draft?.refusal && input.nextElementSibling;
    if (!words) return;
    const resizes = new ResizeObserver(() => {
      words.scrollIntoView({ block: "nearest" });
      if (words.textContent || !words.isConnected) resizes.disconnect();
    });
    resizes.observe(words);
  }

  readonly #commit = (): void => {
    const { read, apply } = this.#field;
    if (!this.#draft?.isPending) return;
    const { text } = this.#draft;
    const refuse: Refuse = (cause) => {
      this.#draft = { text, isPending: false, refusal: { cause } };
      this.#show();
    };
    const value = read(text);
    if (value instanceof Unreadable) return refuse(value);
    this.#draft = apply ? undefined : { text, isPending: false };
    apply?.(value, refuse);
    this.#show();
  };
}

/** An `<input>`, followed by a `<p class="refusal">` while its text is refused. */
export const typedField = directive(TypedFieldDirective) as <Value>(
  store: Store,
  field: TypedField<Value>,
) => DirectiveResult;

/** Commits the fields of a form. If one is refused, it takes the focus and the answer is false. */
export function commitFields(form: ParentNode): boolean {
  for (const input of form.querySelectorAll("input")) input.dispatchEvent(new Event("commit"));
  const refused = form.querySelector<HTMLElement>("[aria-invalid=true]");
  refused?.focus();
  return !refused;
}
