import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { until } from "lit/directives/until.js";

import type { Scene } from "../../engine";
import { Memo } from "../../plot/memo";
import { Session } from "../../state/experiment/session";
import { DEFAULT_PARTS, PARTS, type Part } from "../../state/host";
import type { Run } from "../../state/run";
import { patched } from "../../state/source";
import type { Store } from "../../state/store";
import type { Language } from "../../text/language";
import { shareWording, type ShareText } from "../../text/share";
import { segment } from "../buttons";
import { totalOf } from "../export/figure";
import { toSvg } from "../export/picture";
import { followExperiment, shownPicture } from "../export/shown-picture";
import { select } from "../fields";
import { Panel, define } from "../panel";
import { themeStyles } from "../styles/themes";
import { tickBox } from "../tick-box";
import "./copy-box";
import { embedStyles } from "./embed-styles";
import { forLink, rowsRemark } from "./outgoing";
import { elementSnippet, embedAddress, iframeSnippet, type Embedding, type Snippet } from "./snippets";
import { warningStyles } from "./styles";

type Preview = HTMLElementTagNameMap["perceptron-lab"];

const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};
const KINDS = ["element", "iframe", "address"] as const;

const isSameScene = (one: Scene, other: Scene): boolean =>
  (Object.keys({ ...one, ...other }) as (keyof Scene)[]).every((field) => one[field] === other[field]);

/** Builds a figure for course notes. The snippet is whatever its live preview has been brought to show. */
class EmbedTab extends Panel<ShareText> {
  static override properties: PropertyDeclarations = {
    lab: { attribute: false },
    embedding: { state: true },
    kind: { state: true },
  };
  static override styles = [themeStyles, Panel.styles, warningStyles, embedStyles];

  /** The address of the lab's page. */
  declare lab: URL;
  declare private embedding: Embedding;
  declare private kind: (typeof KINDS)[number];
  protected readonly wording = shareWording;
  readonly #memo = new Memo();
  /** What the user has made of the preview, once that differs from the lab. The lab itself is left alone. */
  #adjusted?: { scene: Scene; run: Run; store: Store };

  constructor() {
    super();
    this.embedding = { parts: [...DEFAULT_PARTS], lang: "", theme: "", autoplay: false };
    this.kind = "element";
  }

  /** The heading and the note are typed in the dialog, so they always come from the lab. */
  get #scene(): Scene {
    const [{ scene }, adjusted] = [this.store, this.#adjusted?.scene];
    const { heading, note } = scene;
    return this.#memo.get("scene", [scene, adjusted], () => patched(adjusted ?? scene, { heading, note }));
  }

  protected override firstUpdated(): void {
    followExperiment(this, this.store);
  }

  protected override render(): TemplateResult {
    const { text, store, embedding, kind, lab } = this;
    const shown = { scene: this.#scene, run: (this.#adjusted ?? store).run };
    const { scene, link } = this.#memo.get("link", [shown.scene, lab.href], () => forLink(shown, lab));
    const kindButton = (choice: typeof kind): TemplateResult =>
      segment(text.kinds[choice], choice === kind, () => (this.kind = choice));
    return html`<div class="choices">
        <fieldset>
          <legend>${text.partsShown}</legend>
          ${PARTS.map((part) => this.#partBox(part))}
          ${tickBox(text.autoplay, embedding.autoplay, (autoplay) => this.#change({ autoplay }))}
        </fieldset>
        ${this.#menus()}
        <div class="segments" role="group" aria-label=${text.snippet}>${KINDS.map(kindButton)}</div>
        <p class="hint">${text.aboutKind[kind]}</p>
        ${link ? [rowsRemark(text, "snippet", scene), this.#copyBox({ ...embedding, lab, link })] : html`<p class="warning">${text.tooManyRows}</p>`}
      </div>
      ${this.#preview()}`;
  }

  #change(changes: Partial<Embedding>): void {
    this.embedding = { ...this.embedding, ...changes };
  }

  #partBox(part: Part): TemplateResult {
    const { parts } = this.embedding;
    return tickBox(this.text.parts[part], parts.includes(part), (isOn) => {
      const wanted = PARTS.filter((other) => (other === part ? isOn : parts.includes(other)));
      // With no part at all, the element would show its default ones.
      this.#change({ parts: wanted.length > 0 ? wanted : parts });
    });
  }

  #menus(): TemplateResult {
    const { text, embedding } = this;
    // A frame cannot see the page that holds it, and follows the reader's browser instead.
    const unset = text.following[this.kind === "element" ? "page" : "reader"];
    return html`<div class="menus">
      ${select({
        name: text.language,
        choices: [["", unset.language], ...Object.entries(LANGUAGE_NAMES)],
        value: embedding.lang,
        choose: (lang) => this.#change({ lang }),
      })}
      ${select({
        name: text.theme,
        choices: [["", unset.theme], ...Object.entries(text.themes)],
        value: embedding.theme,
        choose: (theme) => this.#change({ theme }),
      })}
    </div>`;
  }

  #preview(): TemplateResult {
    const { parts, lang, theme, autoplay } = this.embedding;
    const { host } = this.store;
    // An element reads `autoplay` once, when it starts.
    const lab = html`<perceptron-lab
      .scene=${guard([this.store.scene], () => this.#scene)}
      show=${parts.join(" ")}
      lang=${lang || host.language}
      theme=${theme || host.theme}
      lab=${this.lab.href}
      ?autoplay=${autoplay}
      @step=${this.#followPreview}
      @scenechange=${this.#followPreview}
    ></perceptron-lab>`;
    return html`<section class="preview card" aria-label=${this.text.preview}>
      <div data-theme=${theme || host.theme}>${keyed(autoplay, lab)}</div>
    </section>`;
  }

  #followPreview(event: Event): void {
    const { store } = event.target as Preview;
    // A figure that plays by itself starts where the preview started, not where it has got to.
    if (!store || (this.embedding.autoplay && store.playback.playing)) return;
    if (isSameScene(store.scene, this.#scene)) return;
    if (this.#adjusted?.store !== store) followExperiment(this, store);
    this.#adjusted = { scene: store.scene, run: store.run, store };
    this.requestUpdate();
  }

  #copyBox(snippet: Snippet): TemplateResult {
    const { text, store } = this;
    const title = store.scene.heading || text.frameTitle;
    const code = {
      element: () =>
        until(
          this.#still(snippet).then((svg) => elementSnippet(snippet, svg)),
          elementSnippet(snippet),
        ),
      iframe: () => iframeSnippet(snippet, title),
      address: () => embedAddress(snippet),
    }[this.kind];
    const source = this.#adjusted?.store ?? store;
    const sources = [this.embedding, this.kind, snippet.lab.href, snippet.link, text];
    const value = guard([...sources, totalOf(source.run), Session.of(source).results], code);
    return html`<pl-copy-box .store=${store} name=${text.snippet} .value=${value}></pl-copy-box>`;
  }

  /** The picture for print and for readers without scripts. The snippet works without one. */
  async #still({ lang, theme }: Embedding): Promise<string | undefined> {
    const language = (lang as Language) || this.store.host.language;
    const preview = this.#adjusted && this.renderRoot.querySelector("perceptron-lab");
    try {
      await preview?.ready;
      const look = { theme: theme === "dark" ? "dark" : "light", language } as const;
      const picture = await shownPicture(preview?.store ?? this.store, look, this.#scene.update ?? 0);
      return picture && toSvg(picture);
    } catch {
      // The preview was closed meanwhile, or tells of the same failure itself.
      return undefined;
    }
  }
}

define("pl-embed-tab", EmbedTab);
