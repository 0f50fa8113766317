// Every job that can run off the page's thread. A job is a plain function, `(input, report) => result`,
// that uses no DOM and whose input, progress and result can be cloned. To add one, list it here.

import { findConventions, runBatch } from "./experiment-jobs";
import { analyzeJob, bestLineJob, cycleJob } from "./analysis-jobs";
import { previewJob, readJob } from "./read/job";
import { linkJob, readSceneJob, writeSceneJob } from "./scene-jobs";
import { leastSquaresJob, sceneDataJob } from "./start-jobs";

export const jobs = {
  read: readJob,
  preview: previewJob,
  runBatch,
  findConventions,
  analyze: analyzeJob,
  cycle: cycleJob,
  bestLine: bestLineJob,
  sceneData: sceneDataJob,
  leastSquares: leastSquaresJob,
  link: linkJob,
  readScene: readSceneJob,
  writeScene: writeSceneJob,
};
