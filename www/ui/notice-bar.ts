import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";

import type { Notice } from "../state/notice";
import type { Change } from "../state/store";
import { describeError } from "../text/errors";
import { labWording, type LabText } from "../text/lab";
import { linkButton } from "./buttons";
import { closeIcon } from "./icons";
import { Panel, define } from "./panel";

class NoticeBar extends Panel<LabText> {
  static override styles = [
    Panel.styles,
    css`
      .notice {
        display: flex;
        gap: 4px;
        align-items: start;
        margin-bottom: 10px;
        padding: 2px 2px 2px 14px;
        overflow-wrap: anywhere;
      }
      [role="alert"] .notice {
        border-color: var(--danger);
        box-shadow: inset 4px 0 var(--danger);
      }
      .actions {
        flex: 1;
        min-height: 34px;
        max-height: 40vh;
        padding-block: 5px;
        overflow: auto;
      }
    `,
  ];

  protected readonly wording = labWording;

  protected override follows(change: Change): boolean {
    return change === "notice" || change === "aside";
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const { notice } = store;
    const card = (shown: Notice, close: () => void): unknown =>
      guard([shown, store.host.language, this.text], () => this.#content(shown, close));
    const content = notice && card(notice, () => store.notify(undefined));
    const asides = [...store.asides].map(([topic, aside]) =>
      card(aside, () => store.setAside(topic, undefined)),
    );
    const isError = notice && "error" in notice;
    return html`<div role="alert">${isError ? content : nothing}</div>
      <div role="status">${isError ? nothing : content}${asides}</div>`;
  }

  #content(notice: Notice, close: () => void): TemplateResult {
    const { language } = this.store.host;
    const sentence = "error" in notice ? describeError(notice.error, language) : notice.sentence(language);
    return html`<div class="notice card">
      <div class="actions">
        <p>${until(sentence)}</p>
        ${notice.actions?.map(({ label, perform }) => linkButton(until(label(language)), perform))}
      </div>
      <button class="icon-button" aria-label=${this.text.close} @click=${close}>${closeIcon}</button>
    </div>`;
  }
}

define("pl-notice", NoticeBar);
