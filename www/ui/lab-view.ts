import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";

import type { Part } from "../state/host";
import type { Change } from "../state/store";
import { labWording, type LabText } from "../text/lab";
import "./announcer";
import "./heading";
import { Intake } from "./import/intake";
import "./lab-link";
import "./notice-bar";
import { whenLoaded } from "./on-demand";
import { Panel, define } from "./panel";
import "./plot/plot-panel";
import "./proof/verdict";
import { offeredPanels } from "./side-panels";
import "./side-tabs";
import "./sidebar/sheet-button";
import "./sidebar/sidebar";
import { layoutStyles } from "./styles/layout";
import "./timeline";
import "./transport";

type Size = "narrow" | "medium" | "wide";

const sizeOf = (width: number): Size => (width < 660 ? "narrow" : width < 1060 ? "medium" : "wide");

/** Lays out the parts that the host asked for, by the element's own width. */
class LabView extends Panel<LabText> {
  static override properties: PropertyDeclarations = {
    size: { reflect: true },
    labAddress: { attribute: false },
  };
  static override styles = [Panel.styles, layoutStyles];

  declare size: Size;
  /** The address for "open in the lab". The lab's own page has none. */
  declare labAddress?: string;
  protected readonly wording = labWording;
  readonly #intake = new Intake(this);
  readonly #resizes = new ResizeObserver(() => this.#measure());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#measure();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override follows(change: Change): boolean {
    return change === "run" || change === "view";
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const hasSettings = this.#shows("data", "algorithm");
    const isExperiment = store.scene.tab === "experiments";
    const hasMiddle = isExperiment || hasSettings || this.#shows("plot", "transport", "timeline");
    const inSheet = hasSettings && this.size !== "wide";
    const side = isExperiment ? nothing : this.#side();
    const notice = html`<pl-notice .store=${store}></pl-notice>`;
    return html`<pl-heading .store=${store}></pl-heading> ${hasMiddle ? nothing : notice}
      <div class="columns ${side === nothing ? "sideless" : ""}">
        ${hasSettings && !inSheet ? html`<pl-sidebar .store=${store}></pl-sidebar>` : nothing}
        ${
          hasMiddle
            ? html`<div class="middle">
                ${notice} ${isExperiment ? this.#experiments() : [this.#plot(), this.#controls()]}
                ${inSheet ? html`<pl-sheet-button .store=${store}></pl-sheet-button>` : nothing}
              </div>`
            : nothing
        }
        ${side}
      </div>
      ${this.#footer()} ${this.#intake.input()}
      <pl-announcer .store=${store}></pl-announcer>`;
  }

  #measure(): void {
    this.size = sizeOf(this.offsetWidth);
  }

  #shows(...parts: Part[]): boolean {
    return parts.some((part) => this.store.host.parts.has(part));
  }

  #plot(): unknown {
    return this.#shows("plot") ? html`<pl-plot class="card" .store=${this.store}></pl-plot>` : nothing;
  }

  #controls(): unknown {
    if (!this.#shows("transport", "timeline")) return nothing;
    return html`<div class="controls card">
      ${this.#shows("transport") ? html`<pl-transport .store=${this.store}></pl-transport>` : nothing}
      ${this.#shows("timeline") ? html`<pl-timeline .store=${this.store}></pl-timeline>` : nothing}
    </div>`;
  }

  #experiments(): unknown {
    const content = html`<pl-experiments .store=${this.store}></pl-experiments>`;
    return whenLoaded(this.store, "pl-experiments", () => import("./experiments/experiments"), content, {
      tab: undefined,
    });
  }

  #side(): unknown {
    const hasTabs = offeredPanels(this.store).length > 0;
    if (!hasTabs && !this.#shows("verdict")) return nothing;
    return html`<div class="side">
      ${hasTabs ? html`<pl-side-tabs class="card" .store=${this.store}></pl-side-tabs>` : nothing}
      ${this.#shows("verdict") ? html`<pl-verdict .store=${this.store}></pl-verdict>` : nothing}
    </div>`;
  }

  #footer(): unknown {
    if (!this.labAddress) return nothing;
    return html`<div class="footer actions hint">
      <pl-lab-link .store=${this.store} .address=${this.labAddress}></pl-lab-link>
    </div>`;
  }
}

define("pl-lab", LabView);
