import { html, type TemplateResult } from "lit";

import type { Change } from "../state/store";
import { explanationWording, type ExplanationText } from "../text/explanation";
import { answerFact, endingSummary } from "./explanation/ending";
import { Panel, define } from "./panel";

/** Tells a screen reader each step. It keeps quiet while the run plays faster than speech. */
class Announcer extends Panel<ExplanationText> {
  protected readonly wording = explanationWording;

  protected override follows(change: Change): boolean {
    return change === "run" || change === "moment" || change === "beat";
  }

  protected override render(): TemplateResult {
    return html`<p class="for-screen-readers" role="status">${this.#sentence()}</p>`;
  }

  #sentence(): string {
    const { moment, run, playback, atEnd, busy } = this.store;
    if (busy || (playback.playing && playback.speed > 1) || !moment.step) return "";
    const { update, row, mistakes } = moment.step;
    const ending = atEnd
      ? `${endingSummary(this.text, run)}${this.text.fullStop}${answerFact(this.text, run)}`
      : "";
    return `${this.text.spoken(update, run.rowNumber(row), mistakes)} ${ending}`;
  }
}

define("pl-announcer", Announcer);
