import { extent } from "d3-array";

import { histogram, type Bin, type Histogram, type Trial } from "../../engine";
import { bars } from "../../plot/chart/bars";
import type { Mark } from "../../plot/chart/chart";
import { DASHED } from "../../plot/chart/line";
import { remark } from "../../plot/chart/remark";
import { rule } from "../../plot/chart/rule";
import type { Opening } from "../../state/experiment/opening";
import { formatValue } from "../../text/numbers";
import type { Figure } from "./figure";
import { measureName, type Entry, type Series, type Study } from "./series";

const HATCH = [3, 2];
const MOST_BINS = 60;
const MOST_BARS = 100;

type Group = Omit<Series, "entries"> & Entry;

/** The spread of one measure over the runs. A setting in which nothing is random is a line at its one value. */
export function histogramFigure(study: Study, series: readonly Series[]): Figure {
  const { text, gauge } = study;
  const groups = series.flatMap(({ entries, ...look }) =>
    entries.map((entry): Group => ({ ...look, ...entry })),
  );
  const spread = groups.some(({ cell }) => cell.isRandom)
    ? groups.filter(({ cell }) => cell.isRandom)
    : groups;
  const counted = histogram(spread, {
    bins: Math.min(MOST_BINS, MOST_BARS / spread.length),
    rows: gauge.rows,
  });
  const openings = new Map<Mark, (bin: number) => Opening | undefined>();
  spread.forEach((group, lane) => {
    for (const [mark, accepts] of barsOf(study, counted, spread, lane)) {
      openings.set(mark, (bin) => firstIn(group, counted, bin, accepts));
    }
  });
  const lines = groups.flatMap((group) =>
    groups.length === 1 || !spread.includes(group) ? meanLine(study, group) : [],
  );
  const [min, max] = extent([...counted.edges, ...lines.map((mark) => mark.extent.x[0][0])]);

  return {
    chart: {
      title: text.histogramOf(measureName(study)),
      x: {
        title: measureName(study),
        whole: gauge.countsWork,
        min,
        max,
      },
      y: { title: text.runs, whole: true },
      marks: [...openings.keys(), ...lines, ...tailRemark(counted)],
      legend: groups.length > 1 || openings.size > 1,
    },
    hint: text.openBar,
    runAt: ({ values }) => values.map(({ mark, index }) => openings.get(mark)?.(index)).find(Boolean),
  };
}

/** Where only some runs were cut short, they stand on the others as hollow bars. */
function barsOf(
  { text }: Study,
  counted: Histogram,
  groups: readonly Group[],
  lane: number,
): [Mark, (run: Trial) => boolean][] {
  const [group, counts] = [groups[lane], counted.counts[lane]];
  if (!group.summary) return [];
  const { finished, limited } = counts;
  const label = groups.length > 1 ? group.label : text.runs;
  const place = (bin: number): string => binName(counted.bins[bin]);
  const shared = { edges: counted.edges, lane: [lane, groups.length] as const, color: group.color, place };
  if (group.summary.limited === group.summary.count)
    return [[bars({ ...shared, label, heights: limited }), () => true]];
  const solid = bars({ ...shared, label, heights: finished });
  if (group.summary.limited === 0) return [[solid, () => true]];
  const hollow = { label: text.cutShort(label), heights: limited, base: finished, hollow: true, dash: HATCH };
  return [
    [solid, (run) => !run.limited],
    [bars({ ...shared, ...hollow }), (run) => run.limited],
  ];
}

function meanLine({ text }: Study, { cell, summary, label, color }: Group): Mark[] {
  if (!summary) return [];
  const look = cell.isRandom ? ({ name: text.mean, color: "ink" } as const) : { name: label, color };
  return [
    rule({
      x: summary.mean,
      label: text.named(look.name, formatValue(summary.mean)),
      color: look.color,
      dash: DASHED,
    }),
  ];
}

/** A last bar that holds a whole tail says so. */
function tailRemark({ bins, edges, counts }: Histogram): Mark[] {
  const last = bins.length - 1;
  if (last < 0 || bins[last].to !== undefined) return [];
  const height = Math.max(...counts.map(({ finished, limited }) => finished[last] + limited[last]));
  return [remark(binName(bins[last]), edges[last + 1], height)];
}

function binName(bin: Bin): string {
  if (bin.to === undefined) return `≥ ${formatValue(bin.from)}`;
  return bin.from === bin.to ? formatValue(bin.from) : `${formatValue(bin.from)} – ${formatValue(bin.to)}`;
}

function firstIn(
  { cell, runs, read, isOfLast }: Entry,
  { edges, bins }: Histogram,
  bin: number,
  accepts: (run: Trial) => boolean,
): Opening | undefined {
  const [low, high] = [edges[bin], bins[bin].to === undefined ? Infinity : edges[bin + 1]];
  const trial = runs.find((run) => accepts(run) && (read(run) ?? NaN) >= low && (read(run) ?? NaN) < high);
  return trial && { cell, trial, isOfLast };
}
