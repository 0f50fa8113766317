import { css, html, nothing } from "lit";

import type { Change } from "../state/store";
import { labWording, type LabText } from "../text/lab";
import { Panel, define } from "./panel";

/** A teacher's heading and note, above whatever the scene shows. */
class Heading extends Panel<LabText> {
  static override styles = [
    Panel.styles,
    css`
      .heading {
        padding-block: var(--heading-top, 0) 10px;
        overflow-wrap: anywhere;
      }
      h2 {
        font-size: 17px;
      }
      p {
        max-height: var(--note-height, 7.3em);
        overflow: auto;
        white-space: pre-line;
      }
    `,
  ];

  protected readonly wording = labWording;

  protected override follows(change: Change): boolean {
    return change === "run" || change === "view";
  }

  protected override render(): unknown {
    const { heading, note } = this.store.scene;
    if (!heading && !note) return nothing;
    return html`<div class="heading">
      ${heading ? html`<h2>${heading}</h2>` : nothing} ${note ? html`<p tabindex="0">${note}</p>` : nothing}
    </div>`;
  }
}

define("pl-heading", Heading);
