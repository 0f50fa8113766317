import { css, html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";

import { generate } from "../../engine";
import { isDataset } from "../../engine/scene";
import { drawThumbnail } from "../../plot/thumbnail";
import { replaceData } from "../../state/edits";
import { generatorOf } from "../../state/generator";
import type { Change } from "../../state/store";
import { addressWording } from "../../text/address";
import { labWording, type LabText } from "../../text/lab";
import { icon } from "../icons";
import { askForData } from "../import/intake";
import { thumbnail } from "../import/thumbnail";
import { attempt, whenLoaded } from "../on-demand";
import { Panel, define } from "../panel";
import "./generator-settings";
import { sectionStyles } from "./styles";

const IN_SIGHT = ["separable", "thin-margin", "noisy", "xor", "ring"] as const;

const MORE_ICON = icon("M2 10h.1M10 10h.1M18 10h.1");

class DataSection extends Panel<LabText> {
  static override styles = [
    Panel.styles,
    sectionStyles,
    css`
      .tiles {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 5px 8px;
      }
      .tile {
        color: var(--muted);
        font-size: 12px;
        white-space: nowrap;
      }
      .picture {
        display: grid;
        place-items: center;
        height: 54px;
        margin-bottom: 2px;
        overflow: hidden;
        border-radius: 9px;
      }
      canvas {
        width: 100%;
        height: 52px;
        object-fit: contain;
      }
      .picture .icon {
        stroke-width: 3.5;
      }
      .recent {
        justify-self: start;
        align-self: start;
        font-size: 13px;
      }
      .tile:hover .picture {
        border-color: var(--muted);
      }
      .tile[aria-pressed="true"] {
        color: var(--ink);
        font-weight: 600;
      }
      .tile[aria-pressed="true"] .picture {
        border-color: var(--ink);
        box-shadow: 0 0 0 1px var(--ink);
      }
    `,
  ];

  protected readonly wording = labWording;

  protected override follows(change: Change): boolean {
    return change === "run";
  }

  protected override render(): TemplateResult {
    const { store, text } = this;
    const { scene } = store;
    const generator = generatorOf(scene)?.generator;
    // Points placed by hand have no name to show.
    const isElsewhere = isDataset(scene.data)
      ? scene.file !== undefined
      : !IN_SIGHT.some((name) => name === generator);
    const card = html`<pl-source-card .store=${store}></pl-source-card>`;
    return html`<h2>${text.data}</h2>
      <div class="tiles">
        ${IN_SIGHT.map((name) => this.#tile(name, name === generator))}
        <button class="tile" aria-haspopup="dialog" @click=${() => this.#openGallery()}>
          <span class="picture card">${MORE_ICON}</span>${text.more}
        </button>
      </div>
      <button class="button" aria-haspopup="dialog" @click=${() => askForData(store, "train")}>
        ${text.openData}
      </button>
      ${store.host.hasKeptFiles ? this.#recentButton() : nothing}
      ${isElsewhere ? whenLoaded(store, "pl-source-card", () => import("../import/source-card"), card) : nothing}
      ${isElsewhere && !generator ? nothing : html`<pl-generator-settings .store=${store}></pl-generator-settings>`}`;
  }

  #tile(name: (typeof IN_SIGHT)[number], isChosen: boolean): TemplateResult {
    const { store } = this;
    const picture = thumbnail(store.host.theme, (painter, palette) =>
      drawThumbnail(painter, generate(name).train, palette),
    );
    return html`<button
      class="tile"
      aria-pressed=${isChosen}
      @click=${() => replaceData(store, { data: name })}
    >
      <span class="picture card">${picture}</span>${this.text.dataNames[name]}
    </button>`;
  }

  #recentButton(): TemplateResult {
    const { store } = this;
    const label = addressWording.sentence((text) => `${text.recent.heading}…`)(store.host.language);
    const open = async (): Promise<void> =>
      new (await import("../recent-files")).RecentFiles().open(store, this);
    return html`<button class="link recent" aria-haspopup="dialog" @click=${() => attempt(store, open)}>
      ${until(label)}
    </button>`;
  }

  #openGallery(): void {
    attempt(this.store, async () => new (await import("../import/gallery")).Gallery().open(this.store, this));
  }
}

define("pl-data", DataSection);
