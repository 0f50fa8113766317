// Why a setting of an experiment cannot be run.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";

import { isLabError } from "../../engine/errors";
import type { Refusal } from "../../state/experiment/plan";
import { Session } from "../../state/experiment/session";
import type { Store } from "../../state/store";
import { describeError } from "../../text/errors";
import { experimentsWording } from "../../text/experiments";
import type { Sentence } from "../../text/wording";
import { refusalSentence } from "../refusal";
import { placeName, type Study } from "./series";

const MOST_LISTED = 4;

/** The engine blames the flipped labels for outnumbering the points, even where it is the points that were varied. */
function hasTooManyFlips(error: unknown): boolean {
  if (!isLabError(error) || error.code !== "bad-setting") return false;
  const { setting, value, max } = error as unknown as { setting: string; value: number; max: number };
  return setting === "flips" && value > max;
}

export function refusalOf(store: Store, label: string, error: unknown): Sentence {
  const cause = hasTooManyFlips(error) ? experimentsWording.sentence((text) => text.tooManyFlips) : error;
  return refusalSentence(store, label, cause);
}

/** Names the settings that are left out. Where none is left to run, it stands in place of the results. */
export function leftOut({ store, text, results }: Study): unknown {
  const { refusals } = Session.of(store);
  if (refusals.length === 0) return nothing;
  const { language } = store.host;
  const line = ({ error, ...place }: Refusal): unknown => {
    const name = placeName(text, store.scene, place);
    const write = (): string | Promise<string> =>
      name ? refusalOf(store, text.leftOut(name), error)(language) : describeError(error, language);
    return html`<p>${guard([error, text], () => until(write()))}</p>`;
  };
  const others = refusals.length - MOST_LISTED;
  return html`<div class="danger ${results.length > 0 ? "hint" : "gap"}" role="alert">
    ${refusals.slice(0, MOST_LISTED).map(line)}
    ${others > 0 ? html`<p>${text.moreLeftOut(others)}</p>` : nothing}
  </div>`;
}
