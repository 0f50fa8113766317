import { max } from "d3-array";

import type { Band } from "../../engine";
import { ruleOf } from "../../engine/rules";
import { band } from "../../plot/chart/band";
import { DASHED, line, type Line } from "../../plot/chart/line";
import type { Figure } from "./figure";
import type { Series, Study } from "./series";

/** Past this many updates, the early ones would be squeezed out of sight on a linear axis. */
const LONGEST_LINEAR = 200;
const HEADROOM = 1.05;

type Stroke = Pick<Line, "color" | "steps"> & { label: string; x: number[] };
type Curve = Stroke & Band & { isTest: boolean };

/** The mean errors after each update: training solid and with a band, test dashed. */
export function curvesFigure(study: Study, series: readonly Series[]): Figure {
  const { text } = study;
  const curves = series.filter(({ entries }) => !entries[0].isOfLast).flatMap((one) => curvesOf(study, one));
  // More bands than a pair would hide each other.
  const banded = curves.filter(({ isTest }) => !isTest || curves.length === 2);
  const longest = max(curves, ({ x }) => x.at(-1)) ?? 0;
  const isLog = longest > LONGEST_LINEAR;
  // Zero weights get half or all of the rows wrong, which would dwarf the rest.
  const top = max(curves, (curve) => max((banded.includes(curve) ? curve.high : curve.mean).slice(1)));
  const bands = banded.map(({ x, low, high, color }) => band({ x, low, high, color }));
  const lines = curves.map(({ x, mean, label, color, steps, isTest }) =>
    line({ x, y: mean, label, color, steps, dash: isTest ? DASHED : undefined }),
  );
  return {
    chart: {
      title: text.curvesTitle,
      x: { title: text.measures.updates, min: isLog ? 1 : 0, max: longest, log: isLog, whole: true },
      y: { title: text.meanError, max: top && top * HEADROOM },
      marks: [...bands, ...lines],
      legend: true,
    },
    caption: study.results.some(({ traced }) => traced > 1) ? text.aboutCurves : undefined,
  };
}

/** The answer's curves, and the last weights' too unless settings are being compared. */
function curvesOf(study: Study, { label, color, entries: [{ cell, curves }] }: Series): Curve[] {
  if (!curves) return [];
  const x = curves.updates;
  const steps = ruleOf(cell.settings).answer === "best";
  const answer = pair(study, { x, label, color, steps }, curves.error, curves.testError);
  if (study.results.length > 1) return answer;
  const last: Stroke = { x, label: study.text.lastWeights, color: "muted" };
  return [...pair(study, last, curves.lastError, curves.lastTestError), ...answer];
}

function pair({ text }: Study, stroke: Stroke, training?: Band, test?: Band): Curve[] {
  if (!training) return [];
  if (!test) return [{ ...stroke, ...training, isTest: false }];
  return [
    { ...stroke, ...training, label: text.onTraining(stroke.label), isTest: false },
    { ...stroke, ...test, label: text.onTest(stroke.label), isTest: true },
  ];
}
