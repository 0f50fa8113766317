// The search's findings, in words.
import { html, nothing, type TemplateResult } from "lit";

import type { Answer, AnswerReport, Finding, Options, Parting } from "../../engine";
import type { Run } from "../../state/run";
import type { CheckAnswerText } from "../../text/check-answer";
import { formatVector } from "../../text/notation";
import { formatCount, formatExact, formatLabel } from "../../text/numbers";
import { joinSentences } from "../../text/wording";
import { scrollingTable } from "../tables/scrolling-table";

export interface Telling {
  answer: Answer;
  report: AnswerReport;
  text: CheckAnswerText;
  run: Run;
  /** Closes the dialog, and shows the run with these options at this update. */
  show(options: Options, update: number): void;
}

export function reportOf(telling: Telling): unknown {
  const { matches, parting, nearest } = telling.report;
  if (matches.length > 0) return [matched(telling), parting && parted(telling, parting)];
  if (parting)
    return html`<h3>${telling.text.partAt(parting.update)}</h3>
      ${parted(telling, parting)}`;
  return nearest && unmatched(telling, nearest);
}

/** A line for each way in which the student's program differs from the lab. */
function differences(
  text: CheckAnswerText,
  { changes, habits }: Pick<Finding, "changes" | "habits">,
): string[] {
  const { order, tie, x0, learningRate, repeatUntilCorrect, start, maxUpdates } = changes;
  return [
    order && text.orders[order],
    tie && text.ties[tie],
    x0 !== undefined && text.constant(x0),
    learningRate !== undefined && text.rate(formatExact(learningRate)),
    repeatUntilCorrect !== undefined && text.repeats(repeatUntilCorrect),
    start && text.startsAtZero,
    maxUpdates !== undefined && text.limit(maxUpdates),
    ...habits.map((habit) => text.habits[habit]),
  ].filter((line) => typeof line === "string");
}

function list(lines: readonly string[]): unknown {
  return lines.length > 0
    ? html`<ul>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>`
    : nothing;
}

function card({ text, show }: Telling, finding: Finding): TemplateResult {
  return html`<div class="well finding">
    ${list(differences(text, finding))}
    <p>${text.runGives(finding.updates)}<span class="math">w = ${formatVector(finding.weights)}</span></p>
    <button class="button" @click=${() => show(finding.options, finding.updates)}>${text.showRun}</button>
  </div>`;
}

function matched(telling: Telling): TemplateResult {
  const { text, answer, report } = telling;
  const [best] = report.matches;
  const isTheSame = best && differences(text, best).length === 0;
  const isOwnOrder = best?.changes.order === "manual";
  const isCountAlone = !answer.weights && !answer.rows;
  return html`<h3 class="pocket">
      ${isTheSame ? text.same : isOwnOrder ? text.validOrder : text.otherConventions}
    </h3>
    ${report.matches.length > 1 ? html`<p>${text.eitherOne}</p>` : nothing}
    ${report.matches.map((finding) => card(telling, finding))}
    ${isCountAlone ? html`<p class="hint">${text.countAlone}</p>` : nothing}`;
}

function parted({ text, answer, report, run, show }: Telling, parting: Parting): TemplateResult {
  const { update, label, score, isMistake, labRow } = parting;
  const [row, typed] = [run.rowNumber(parting.row), answer.rows?.[update - 1]];
  // A rule that also updates on right rows cannot be faulted for taking one.
  const judgement =
    run.rule.trigger !== "mistake" ? text.hasScore : isMistake ? text.isMistake : text.isNoMistake;
  const sentences = [
    text.yourRow(update, row, typed === row ? undefined : typed),
    judgement(formatLabel(label), formatExact(score)),
    labRow === undefined ? "" : text.labRow(run.rowNumber(labRow)),
  ];
  // A replay of the student's own rows is no convention of theirs, and has just failed.
  const assumed = differences(text, parting).filter((line) => line !== text.orders.manual);
  return html`${report.matches.length > 0 ? html`<p>${text.leavesKnownOrders(update)}</p>` : nothing}
    <div class="well finding">
      ${
        assumed.length > 0
          ? html`<p>${text.nearestHas}</p>
              ${list(assumed)}`
          : nothing
      }
      <p>${text.bothHold}<span class="math">w = ${formatVector(parting.weights)}</span></p>
      <p>${joinSentences(sentences)}</p>
      <button class="button" @click=${() => show(parting.options, update - 1)}>${text.showMoment}</button>
    </div>`;
}

function unmatched(telling: Telling, nearest: Finding): TemplateResult {
  const { text, answer, report } = telling;
  const agreed = [
    answer.rows && "rows",
    answer.weights && nearest.weightsAgree && "weights",
    answer.updates !== undefined && nearest.updatesAgree && "updates",
  ] as const;
  const part = agreed.find((name) => typeof name === "string");
  return html`<h3>${text.noMatch}</h3>
    ${
      part
        ? html`<p>${text.partlyAgrees[part]}</p>
            ${card(telling, nearest)}`
        : usual(telling)
    }
    ${report.mistakes === undefined ? nothing : html`<p>${text.yourWeights(report.mistakes)}</p>`}
    ${answer.rows ? nothing : html`<p class="hint">${text.giveRows}</p>`}`;
}

/** The update counts of the fixed orders, a row each, under each tie rule. */
function usual({ text, report: { usual } }: Telling): unknown {
  if (usual.length === 0) return nothing;
  const [orders, ties] = [
    new Set(usual.map(({ order }) => order)),
    [...new Set(usual.map(({ tie }) => tie))],
  ];
  const rows = Array.from(orders, (order) => [
    text.orderNames[order],
    ...usual.filter((found) => found.order === order).map(({ updates }) => formatCount(updates)),
  ]);
  const headings = [text.order, ...ties.map((tie) => text.tieNames[tie])];
  return html`<p>${text.usualCounts}</p>
    ${scrollingTable(text.usualCounts, headings, rows)}`;
}
