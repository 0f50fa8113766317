// Which chart an experiment shows, for the tab and for whatever pictures it.
import type { Scene } from "../../engine";
import { sweepOf } from "../../state/experiment/factors";
import { Session } from "../../state/experiment/session";
import type { Store } from "../../state/store";
import type { ExperimentsText } from "../../text/experiments";
import { curvesFigure } from "./curves-chart";
import type { Figure } from "./figure";
import { histogramFigure } from "./histogram-chart";
import { seriesOf, studyOf, type Series, type Study } from "./series";
import { sweepFigure } from "./sweep-chart";

export type ResultsView = NonNullable<Scene["results"]>;

/** A sweep has no curves: there would be one for each of its values. */
export const viewsOf = (scene: Scene): ResultsView[] =>
  sweepOf(scene) ? ["summary", "runs"] : ["summary", "curves", "runs"];

export const viewOf = (scene: Scene): ResultsView =>
  viewsOf(scene).find((view) => view === scene.results) ?? "summary";

export const isSingleRun = ({ results }: Study): boolean => results.length === 1 && !results[0].cell.isRandom;

export const lacksTestSet = ({ store, gauge }: Study): boolean =>
  gauge.measure === "test-error" && !store.run.test;

/** The title is saved with the chart, so an unfinished one says there how far it has got. */
export function figureOf(study: Study, series: readonly Series[]): Figure {
  const { scene } = study.store;
  const { traced, done, total } = Session.of(study.store);
  const [sweep, isCurves] = [sweepOf(scene), viewOf(scene) === "curves"];
  const figure = sweep
    ? sweepFigure(study, series, sweep)
    : (isCurves ? curvesFigure : histogramFigure)(study, series);
  const drawn = isCurves ? traced : done;
  if (drawn === total) return figure;
  return {
    ...figure,
    chart: { ...figure.chart, title: study.text.partial(figure.chart.title, drawn, total) },
  };
}

/** The chart of the present view, if it has one. The list of runs stands for the summary's. */
export function shownFigure(store: Store, text: ExperimentsText): Figure | undefined {
  const study = studyOf(store, text);
  if (study.results.length === 0 || store.run.data.y.length === 0) return undefined;
  const lacksSummary = isSingleRun(study) || lacksTestSet(study);
  return lacksSummary && viewOf(store.scene) !== "curves" ? undefined : figureOf(study, seriesOf(study));
}
