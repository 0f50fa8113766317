import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";

import type { Scene } from "../../engine";
import { home } from "../../engine/home";
import { Memo } from "../../plot/memo";
import { isReading } from "../../state/on-screen";
import type { Store } from "../../state/store";
import { shareWording, type ShareText } from "../../text/share";
import { segment } from "../buttons";
import { Dialog } from "../dialog";
import { actionList, actionListStyles } from "../export/action-list";
import { fileName } from "../export/file-name";
import { Tasks, taskStyles } from "../export/task";
import { valueOf } from "../fields";
import { define } from "../panel";
import "./copy-box";
import "./embed-tab";
import "./link-tab";
import { forFile, forLink, rowsRemark, type Linked } from "./outgoing";
import "./published-address";
import { addressForOthers, isLocal } from "./reach";
import { jsonFile, openSceneFile, singleHtmlFile } from "./scene-file";
import { frameSnippet } from "./snippets";
import { shareStyles, warningStyles } from "./styles";

const TABS = ["link", "embed", "file"] as const;

/** The scene on screen as a link, as a figure for course notes, or as a file. */
export class ShareDialog extends Dialog<ShareText> {
  static override properties: PropertyDeclarations = {
    tab: { reflect: true },
    reading: { type: Boolean, reflect: true },
  };
  static override styles = [...Dialog.styles, actionListStyles, taskStyles, warningStyles, shareStyles];

  declare private tab: (typeof TABS)[number];
  declare private reading: boolean;
  protected readonly wording = shareWording;
  readonly #tasks = new Tasks(this);
  readonly #here = new URL(home.address);
  readonly #memo = new Memo();

  override open(store: Store, opener: Element): void {
    store.playback.pause();
    [this.tab, this.reading] = ["link", isReading(store.scene)];
    super.open(store, opener);
  }

  protected heading(): string {
    return this.text.share;
  }

  protected body(): TemplateResult {
    const { text } = this;
    const tabButton = (tab: typeof this.tab): TemplateResult =>
      segment(text.tabs[tab], tab === this.tab, () => (this.tab = tab));
    return html`<div class="stack">
        <div class="segments" role="group" aria-label=${text.share}>${TABS.map(tabButton)}</div>
        ${this.#caption()} ${this.tab === "file" ? this.#files() : this.#online()}
      </div>
      ${this.#tasks.render()}`;
  }

  /** The page that links lead to. */
  get #lab(): URL {
    return addressForOthers(this.#here);
  }

  /** Packing rows takes a moment, so it is done once for each scene. */
  get #linked(): Linked {
    const [{ store }, lab] = [this, this.#lab];
    return this.#memo.get("link", [store.scene, lab.href], () => forLink(store, lab));
  }

  #caption(): TemplateResult {
    const { text, store } = this;
    const write = (field: "heading" | "note") => (event: Event) =>
      store.look({ [field]: valueOf(event) || undefined });
    return html`<div class="caption">
      <label>
        ${text.heading}
        <input
          type="text"
          placeholder=${text.optional}
          .value=${store.scene.heading ?? ""}
          @input=${write("heading")}
        />
      </label>
      <label>
        ${text.note}
        <textarea
          rows="1"
          placeholder=${text.aboutNote}
          .value=${store.scene.note ?? ""}
          @input=${write("note")}
        ></textarea>
      </label>
    </div>`;
  }

  #online(): TemplateResult {
    const { text, store } = this;
    const [{ scene, link }, lab] = [this.#linked, this.#lab];
    if (link === undefined)
      return html`<p class="warning">${text.tooManyRows}</p>
        ${this.#files()}`;
    return html`${isLocal(this.#here) ? this.#localWarning() : nothing}
    ${cache(
      this.tab === "link"
        ? html`${rowsRemark(text, "link", scene)}
            <pl-link-tab .store=${store} .address=${lab.href + link}></pl-link-tab>`
        : isReading(scene)
          ? this.#wholePage(lab.href + link)
          : html`<pl-embed-tab .store=${store} .lab=${lab}></pl-embed-tab>`,
    )}`;
  }

  /** The element shows neither the lesson nor worksheets, so they are embedded as the lab's own page. */
  #wholePage(address: string): TemplateResult {
    const { text, store } = this;
    const snippet = frameSnippet(address, store.scene.heading || text.pageTitle);
    return html`<p class="hint">${text.aboutWholePage}</p>
      <pl-copy-box .store=${store} name=${text.snippet} .value=${snippet}></pl-copy-box>`;
  }

  #localWarning(): TemplateResult {
    const { text, store } = this;
    const isPublished = !isLocal(this.#lab);
    return html`<div class="local ${isPublished ? "well" : "warning"}">
      <p>${isPublished ? text.forPublished : text.local}</p>
      <div class="actions">
        <button class="button" @click=${() => this.#saveHtml()}>${text.saveHtml}</button>
        <pl-published-address .store=${store} @change=${() => this.requestUpdate()}></pl-published-address>
      </div>
    </div>`;
  }

  #files(): TemplateResult {
    const { text } = this;
    const choose = (): void => this.renderRoot.querySelector<HTMLInputElement>("[type=file]")?.click();
    return html`${rowsRemark(text, "file", forFile(this.store))}
      ${actionList([
        { title: text.html, hint: text.aboutHtml, actions: [[text.save, () => this.#saveHtml()]] },
        {
          title: text.json,
          hint: text.aboutJson,
          actions: [
            [text.open, choose],
            [text.save, () => this.#save("scene", "json", jsonFile)],
          ],
        },
      ])} <input type="file" accept=".json,application/json" hidden @change=${this.#openChosen} />`;
  }

  #saveHtml(): void {
    this.#save("lab", "html", singleHtmlFile);
  }

  #save(
    subject: string,
    extension: string,
    make: (scene: Scene, signal: AbortSignal) => Promise<Blob>,
  ): void {
    const scene = forFile(this.store);
    void this.#tasks.save(fileName(scene, subject, extension), ({ signal, onProgress }) => {
      onProgress(0);
      return make(scene, signal);
    });
  }

  #openChosen(event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    if (!file) return;
    openSceneFile(this.store, file).then(
      () => this.close(),
      (error: unknown) => this.#tasks.fail(error),
    );
  }
}

define("pl-share", ShareDialog);
