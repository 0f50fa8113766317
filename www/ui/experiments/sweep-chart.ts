import { extent, least } from "d3-array";

import { summarize, type Factor } from "../../engine";
import { band } from "../../plot/chart/band";
import type { Axis, Mark } from "../../plot/chart/chart";
import { DASHED, line } from "../../plot/chart/line";
import { rings } from "../../plot/chart/rings";
import type { Opening } from "../../state/experiment/opening";
import type { Figure } from "./figure";
import { measureName, type Entry, type Series, type Study } from "./series";

/** Values that span more than this factor are best read on a log axis. */
const LOG_SPAN = 30;
/** Each value of a sweep this short gets its own tick. */
const MOST_OWN_TICKS = 8;

/** The mean of a measure at each value of a factor, with the middle half of the runs around it. */
export function sweepFigure(
  study: Study,
  series: readonly Series[],
  sweep: { factor: Factor; values: readonly number[] },
): Figure {
  const { text } = study;
  const { factor, values } = sweep;
  const column = (entries: readonly Entry[], read: (entry: Entry) => number | undefined): number[] =>
    entries.map((entry) => read(entry) ?? NaN);
  const bands = series.map(({ entries, color }) =>
    band({
      x: placesOf(entries),
      color,
      low: column(entries, (entry) => entry.summary?.quartiles[0]),
      high: column(entries, (entry) => entry.summary?.quartiles[1]),
    }),
  );
  const means = series.map(({ entries, ...look }) =>
    line({ x: placesOf(entries), y: column(entries, (entry) => entry.summary?.mean), ...look, dots: true }),
  );
  const marks = [...bands, ...means, ...bounds(study, series)];

  return {
    chart: {
      title: text.sweepOf(measureName(study), text.factors[factor]),
      x: sweepAxis(text.factors[factor], values),
      y: {
        title: measureName(study),
        log: spansWidely(marks.slice(bands.length).flatMap((mark) => Array.from(mark.extent.y[0]))),
      },
      marks: [...marks, ...limitRings(study, series)],
      legend: true,
    },
    caption: study.results.some(({ runs }) => runs.length > 1) ? text.aboutSweep : text.aboutSingleRuns,
    hint: text.openPoint,
    runAt: (reading) =>
      reading.values
        .map(({ mark, index }) => nearestRun(series[means.indexOf(mark)]?.entries[index]))
        .find(Boolean),
  };
}

const placesOf = (entries: readonly Entry[]): number[] => entries.map(({ cell }) => cell.value ?? NaN);

function sweepAxis(title: string, values: readonly number[]): Axis {
  const log = spansWidely(values);
  const ticks = log && values.length <= MOST_OWN_TICKS ? values : undefined;
  return { title, log, ticks, min: values[0], max: values.at(-1), whole: values.every(Number.isInteger) };
}

function spansWidely(values: readonly number[]): boolean {
  const [low = 0, high = 0] = extent(values);
  return low > 0 && high / low > LOG_SPAN;
}

/** The mean bound, at the values where the theorem applies to every run. Series that share it draw it once. */
function bounds({ text, gauge }: Study, series: readonly Series[]): Mark[] {
  if (gauge.measure !== "updates") return [];
  const meanBound = ({ runs }: Entry): number => {
    const summary = summarize(runs, (run) => run.bound);
    return summary?.count === runs.length ? summary.mean : NaN;
  };
  const found = series
    .map((one) => ({ ...one, y: one.entries.map(meanBound) }))
    .filter(({ y }) => y.some(Number.isFinite));
  const distinct = found.filter(
    ({ y }, at) => found.findIndex((other) => other.y.join() === y.join()) === at,
  );
  return distinct.map(({ y, label, color, entries }) =>
    line({
      x: placesOf(entries),
      y,
      dash: DASHED,
      ...(distinct.length > 1
        ? { label: text.named(label, text.bound), color }
        : { label: text.bound, color: "ink" }),
    }),
  );
}

/** A mean number of updates that includes runs cut short is only a floor. */
function limitRings({ text, gauge }: Study, series: readonly Series[]): Mark[] {
  if (!gauge.countsWork) return [];
  const floors = series.flatMap(({ entries }) => entries).filter(({ summary }) => summary?.limited);
  const [x, y] = [placesOf(floors), floors.map(({ summary }) => summary?.mean ?? NaN)];
  return floors.length > 0 ? [rings({ x, y, label: text.someCutShort, color: "danger" })] : [];
}

/** A dot is a mean, so the run that stands for it is the one nearest to that. */
function nearestRun(entry: Entry | undefined): Opening | undefined {
  if (!entry?.summary) return undefined;
  const { cell, runs, read, summary, isOfLast } = entry;
  const trial = least(runs, (run) => Math.abs((read(run) ?? NaN) - summary.mean));
  return trial && { cell, trial, isOfLast };
}
