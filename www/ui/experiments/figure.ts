import type { Chart } from "../../plot/chart/chart";
import type { Reading } from "../../plot/chart/readings";
import type { Opening } from "../../state/experiment/opening";

/** A chart of an experiment. */
export interface Figure {
  chart: Chart;
  /** How to read it. */
  caption?: string;
  /** Says what a click opens. */
  hint?: string;
  runAt?(reading: Reading): Opening | undefined;
}
