import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";

import { setPreference } from "../../state/preferences";
import { shareWording, type ShareText } from "../../text/share";
import { valueOf } from "../fields";
import { Panel, define } from "../panel";
import { publishedAddress, typedAddress } from "./reach";

/** The field for the lab's published address. It fires `change` when the address has changed. */
class PublishedAddress extends Panel<ShareText> {
  static override properties: PropertyDeclarations = { refused: { state: true } };
  static override styles = [
    Panel.styles,
    css`
      input {
        width: 100%;
      }
      ::placeholder {
        color: var(--muted);
      }
      p {
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** What was typed, while that is not an address. */
  declare private refused?: string;
  protected readonly wording = shareWording;

  protected override render(): TemplateResult {
    const { text, refused } = this;
    return html`<input
        type="text"
        inputmode="url"
        autocapitalize="off"
        spellcheck="false"
        aria-label=${text.published}
        aria-invalid=${refused !== undefined}
        aria-describedby="refusal"
        placeholder=${text.published}
        .value=${publishedAddress()?.href ?? ""}
        @input=${(event: Event) => typedAddress(valueOf(event)) && (this.refused = undefined)}
        @change=${this.#take}
      />
      <p id="refusal" role="alert" class=${refused ? "refusal" : nothing}>
        ${refused ? text.notAnAddress(refused) : nothing}
      </p>`;
  }

  #take(event: Event): void {
    const typed = valueOf(event).trim();
    const address = typedAddress(typed);
    this.refused = typed && !address ? typed : undefined;
    if (this.refused) return;
    setPreference("published-address", address?.href ?? "");
    this.requestUpdate();
    this.dispatchEvent(new Event("change"));
  }
}

define("pl-published-address", PublishedAddress);
