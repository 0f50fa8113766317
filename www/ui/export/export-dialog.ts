import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";

import { CanvasPainter } from "../../plot/painter/canvas";
import { Session } from "../../state/experiment/session";
import type { Host } from "../../state/host";
import { isReading, sceneOnScreen } from "../../state/on-screen";
import type { Store } from "../../state/store";
import { exportWording, type ExportText } from "../../text/export";
import { segment } from "../buttons";
import { Dialog } from "../dialog";
import { define } from "../panel";
import { actionList, actionListStyles } from "./action-list";
import { totalOf, type Look } from "./figure";
import { fileName } from "./file-name";
import { offersFor, type Exporting } from "./offers";
import { followExperiment, shownPicture } from "./shown-picture";
import { Tasks, taskStyles } from "./task";

const THEMES = ["light", "dark", "print"] as const;

/** What is on screen, as files: the lab's figure and numbers, an experiment, or pages to print. */
export class ExportDialog extends Dialog<ExportText> {
  static override properties: PropertyDeclarations = {
    theme: { state: true },
    reading: { type: Boolean, reflect: true },
  };
  static override styles = [
    ...Dialog.styles,
    actionListStyles,
    taskStyles,
    css`
      :host(:not([reading])) {
        --dialog-width: 900px;
      }
      .columns {
        display: flex;
        flex-wrap: wrap;
        gap: 8px 24px;
      }
      .look {
        display: grid;
        flex: 1 1 280px;
        gap: 10px;
        align-content: start;
        padding-top: 10px;
      }
      .files {
        flex: 1 1 380px;
      }
      .preview {
        overflow: hidden;
      }
      canvas {
        display: block;
        width: 100%;
      }
    `,
  ];

  declare private theme: Host["theme"];
  declare private reading: boolean;
  protected readonly wording = exportWording;
  readonly #tasks = new Tasks(this);

  override open(store: Store, opener: Element): void {
    store.playback.pause();
    [this.theme, this.reading] = [store.host.theme, isReading(store.scene)];
    followExperiment(this, store);
    super.open(store, opener);
  }

  protected heading(): string {
    return this.text.export;
  }

  protected body(): TemplateResult {
    const { text, store, theme } = this;
    const look = { theme, language: store.host.language };
    const saves: Exporting["saves"] = (subject, extension, make) => () =>
      void this.#tasks.save(fileName(sceneOnScreen(store.scene), subject, extension), make);
    const offers = offersFor({ store, text, look, saves, print: () => this.#print() });
    if (offers.length === 0) return html`<p>${text.noRuns}</p>`;
    return html`<div class="columns">
        ${this.reading ? nothing : guard([store.scene, totalOf(store.run), Session.of(store).results, theme, text], () => until(this.#picture(look)))}
        <div class="files">${actionList(offers)}</div>
      </div>
      ${this.#tasks.render()}`;
  }

  /** A preview, with the choice of its colours. */
  async #picture(look: Look): Promise<TemplateResult | typeof nothing> {
    const { text } = this;
    // The buttons report the same failure, where the user can act on it.
    const picture = await shownPicture(this.store, look).catch(() => undefined);
    if (!picture) return nothing;
    const canvas = document.createElement("canvas");
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", picture.title);
    picture.draw(new CanvasPainter(canvas, picture.size));
    const themeButton = (choice: Host["theme"]): TemplateResult =>
      segment(text.themes[choice], choice === look.theme, () => (this.theme = choice));
    return html`<div class="look">
      <div class="preview card">${canvas}</div>
      <div class="segments" role="group" aria-label=${text.colours}>${THEMES.map(themeButton)}</div>
    </div>`;
  }

  #print(): void {
    this.close();
    print();
  }
}

define("pl-export", ExportDialog);
