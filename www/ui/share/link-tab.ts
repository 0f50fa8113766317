import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";

import { sceneOnScreen } from "../../state/on-screen";
import { shareWording, type ShareText } from "../../text/share";
import { download } from "../export/download";
import { fileName } from "../export/file-name";
import { pngFile, toSvg } from "../export/picture";
import { attempt } from "../on-demand";
import { Panel, define } from "../panel";
import "./copy-box";
import { EASY_QR_LENGTH, MAX_QR_LENGTH, qrPicture } from "./qr-code";

/** Discord's limit, the lowest among the usual chat apps. */
const CHAT_LENGTH = 2000;

/** The link, and its QR code, which can fill the screen. */
class LinkTab extends Panel<ShareText> {
  static override properties: PropertyDeclarations = { address: { attribute: false } };
  static override styles = [
    Panel.styles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 16px 20px;
        justify-content: center;
      }
      .link-column {
        display: grid;
        flex: 1 1 280px;
        gap: 8px;
        align-content: start;
      }
      .qr {
        display: grid;
        gap: 4px;
        justify-items: center;
        width: 184px;
        text-align: center;
      }
      svg {
        display: block;
        width: 168px;
        height: auto;
        border-radius: 8px;
        shape-rendering: crispEdges;
      }
      dialog {
        width: 100vw;
        max-width: none;
        height: 100dvh;
        max-height: none;
        padding: 0;
        border: 0;
        background: #fff;
      }
      dialog button {
        display: grid;
        place-content: center;
        width: 100%;
        height: 100%;
        color: #1d2433;
        cursor: zoom-out;
        outline: 0;
      }
      dialog svg {
        width: min(100vw, 100dvh - 40px);
      }
    `,
  ];

  declare address: string;
  protected readonly wording = shareWording;

  protected override render(): TemplateResult {
    const { text, address, store } = this;
    const { tab = "lab" } = store.scene;
    return html`<div class="link-column">
        <p class="hint">${tab === "lab" ? text.opensAt(store.moment.update) : text.opens[tab]}</p>
        <pl-copy-box .store=${store} name=${text.tabs.link} .value=${address}></pl-copy-box>
        ${address.length > CHAT_LENGTH ? html`<p class="hint">${text.longLink(address.length)}</p>` : nothing}
        ${address.length > MAX_QR_LENGTH ? html`<p class="hint">${text.noQr}</p>` : nothing}
      </div>
      ${address.length > MAX_QR_LENGTH ? nothing : guard([address, text], () => this.#qrCode())}`;
  }

  #qrCode(): TemplateResult {
    const { text, address, store } = this;
    const picture = qrPicture(address, text.qr);
    const svg = unsafeSVG(toSvg(picture));
    const large = (): HTMLDialogElement | null => this.renderRoot.querySelector("dialog");
    const save = async (): Promise<void> =>
      download(fileName(sceneOnScreen(store.scene), "qr", "png"), await pngFile(picture));
    return html`<div class="qr">
        ${svg}
        <div class="actions">
          <button class="link" @click=${() => large()?.showModal()}>${text.enlarge}</button>
          <button class="link" @click=${() => attempt(store, save)}>${text.savePng}</button>
        </div>
        ${address.length > EASY_QR_LENGTH ? html`<p class="hint">${text.denseQr}</p>` : nothing}
      </div>
      <dialog aria-label=${text.qr}>
        <button @click=${() => large()?.close()}>${svg}${text.shrink}</button>
      </dialog>`;
  }
}

define("pl-link-tab", LinkTab);
