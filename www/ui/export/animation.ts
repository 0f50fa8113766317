// The run as a GIF. It is drawn from a run of its own, so the lab is free to change meanwhile.
import { Run } from "../../state/run";
import type { Store } from "../../state/store";
import { animatedUpdates, figures, type Look } from "./figure";
import { Pace, type Watch } from "./pace";

const EXPLORE_MILLISECONDS = 25;

export async function animationFile({ scene, run: shown }: Store, look: Look, watch: Watch): Promise<Blob> {
  const [frames, { finished, outcome }] = [animatedUpdates(shown), shown];
  const [run, pace] = [
    new Run(shown.endsAtCycle ? { ...scene, maxUpdates: outcome.updates } : scene, shown.rows),
    new Pace(watch),
  ];
  // These rows carry the names in the page's language.
  [run.data, run.endsAtCycle] = [shown.data, shown.endsAtCycle];
  try {
    do {
      run.explore(EXPLORE_MILLISECONDS);
      await pace.rest(0);
    } while (!run.finished && (finished || run.outcome.updates < outcome.updates));
    const { gifFile } = await import("./gif");
    return await gifFile(frames, await figures({ scene, run, moment: run.momentAt(0) }, look), watch);
  } finally {
    run.free();
  }
}
