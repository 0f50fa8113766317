// The pages that are printed: the problems, and their key.
import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";

import { toLink, type Scene, type StepDetail } from "../../engine";
import { home } from "../../engine/home";
import type { Problem, Sheet } from "../../engine/practice";
import { ruleOf } from "../../engine/rules";
import { palettes } from "../../plot/theme";
import { featuresOf } from "../../state/points";
import { formatVector } from "../../text/notation";
import { formatExact, formatLabel } from "../../text/numbers";
import type { PlotText } from "../../text/plot";
import type { WorksheetText } from "../../text/worksheet";
import { toSvg } from "../export/picture";
import { stillOf } from "../export/still";
import { qrPicture } from "../share/qr-code";
import { addressForOthers } from "../share/reach";
import { columnHeadings } from "../tables/headings";

export interface Printing {
  sheet: Sheet;
  text: WorksheetText;
  plotText: PlotText;
}

const PLOT_SIZE = { width: 250, height: 250 };
const GRID: Scene["window"] = [-3.9, 3.9, -3.9, 3.9];
/** With exactly as many lines as updates, the table would tell when PLA stops. */
const SPARE_LINES = 2;

async function plot({ plotText }: Printing, scene: Scene, title?: string): Promise<unknown> {
  // An empty grid needs no remark that it has no line yet.
  const look = {
    size: PLOT_SIZE,
    palette: palettes.print,
    text: { ...plotText, noLineYet: (): string => "" },
  };
  const picture = await stillOf({ ...scene, window: GRID, overlays: ["row-numbers"] }, look);
  return unsafeHTML(toSvg({ ...picture, title: title ?? picture.title }));
}

function table(kind: string, heads: string[], lines: string[][]): TemplateResult {
  return html`<table class=${kind}>
    <tr>
      ${columnHeadings(heads)}
    </tr>
    ${lines.map(
      (cells) =>
        html`<tr>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
  </table>`;
}

const hasPocket = (sheet: Sheet): boolean => ruleOf(sheet).answer === "best";

function workHeads({ sheet, text: { columns } }: Printing): string[] {
  const pocket = hasPocket(sheet) ? [columns.mistakes, columns.pocket] : [];
  return [columns.update, columns.row, "w·x", "y x", columns.weights, ...pocket];
}

function workLine({ update, row, score, change, weights, mistakes, pocket }: StepDetail): string[] {
  const cells = [...[update, row, score].map(formatExact), formatVector(change), formatVector(weights)];
  return pocket ? [...cells, String(mistakes), formatVector(pocket.weights)] : cells;
}

async function question(
  printing: Printing,
  { data, options }: Problem,
  index: number,
): Promise<TemplateResult> {
  const { sheet, text } = printing;
  const rows = Array.from(data.y, (label, at) => [
    ...[at + 1, ...featuresOf(data, at + 1)].map(formatExact),
    formatLabel(label),
  ]);
  const heads = workHeads(printing);
  const length = sheet.updates + (hasPocket(sheet) ? 0 : SPARE_LINES);
  const blanks = Array.from({ length }, (_, line) =>
    heads.map((_, column) => (column ? "" : String(line + 1))),
  );
  return html`<section class="problem">
    <h4>${text.problem(index + 1)}</h4>
    ${table("data", [text.columns.row, "x₁", "x₂", "y"], rows)} ${table("work blank", heads, blanks)}
    ${await plot(printing, { data, ...options, hide: ["mistakes", "sides", "answer"] }, text.points)}
  </section>`;
}

async function answer(printing: Printing, problem: Problem, index: number): Promise<TemplateResult> {
  const { text } = printing;
  const { data, options, steps, outcome } = problem;
  const weights = `w = ${formatVector(outcome.weights)}`;
  const replay = new URL(
    toLink({ data, ...options, overlays: ["row-numbers"] }),
    addressForOthers(new URL(home.address, document.baseURI)),
  );
  const isPocket = outcome.foundAt !== undefined;
  const end: Scene = { data, ...options, update: outcome.foundAt ?? outcome.updates, hide: ["before"] };
  return html`<section class="problem solved">
    <h4>${text.problem(index + 1)}</h4>
    <p>
      ${isPocket ? text.answers.pocket(weights, end.update ?? 0, outcome.mistakes) : text.answers.pla(weights, outcome.updates)}
    </p>
    ${table("work", workHeads(printing), steps.map(workLine))} ${await plot(printing, end)}
    <a href=${replay.href} target="_blank" rel="noopener">
      <span aria-hidden="true">${unsafeHTML(toSvg(qrPicture(replay.href, text.replay)))}</span>${text.replay}
    </a>
  </section>`;
}

export async function pages(
  printing: Printing,
  problems: Problem[],
  hasKey: boolean,
): Promise<TemplateResult> {
  const { sheet, text } = printing;
  const { algorithm, order, tie, updates, seed } = sheet;
  const rules = [
    text.start,
    text.visiting[order],
    text.zeroScore[tie],
    text.update,
    text.finish[algorithm](updates),
  ];
  const each = (write: typeof question): Promise<TemplateResult[]> =>
    Promise.all(problems.map((problem, index) => write(printing, problem, index)));
  const heading = (title: string): TemplateResult =>
    html`<h3>${title} <small>${text.sheet(seed)}</small></h3>`;
  return html`<article class="paper by-${algorithm}">
      <div class="top">${heading(text.headings[algorithm])}<span class="name">${text.name}</span></div>
      <ul>
        ${rules.map((rule) => html`<li>${rule}</li>`)}
      </ul>
      ${await each(question)}
    </article>
    ${hasKey ? html`<article class="paper by-${algorithm}">${heading(text.key)}${await each(answer)}</article>` : nothing}`;
}
