import { targetBoundary } from "../boundary";
import type { Mark } from "../frame";
import { drawBoundary } from "./lines";

/** The line with the fewest mistakes. Like a target's, its weights are in the user's own units. */
const bestLine: Mark = (painter, frame) => {
  const best = frame.state.run.verdict.bestLine.value;
  if (!best) return;
  const boundary = targetBoundary(frame.viewport, [...frame.axes], best.weights);
  drawBoundary(painter, frame, boundary, frame.text.best(best.mistakes), {
    stroke: frame.palette.series2,
    width: 2,
  });
};

export default bestLine;
