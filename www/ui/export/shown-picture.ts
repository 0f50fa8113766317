// The picture that is on screen: the lab's plot, or the chart of an experiment.
import type { ReactiveControllerHost } from "lit";

import { Session } from "../../state/experiment/session";
import type { Store } from "../../state/store";
import { experimentsWording } from "../../text/experiments";
import { shownFigure } from "../experiments/shown-figure";
import { chartPicture, figures, type Look } from "./figure";
import type { Picture } from "./picture";

/** An experiment has no chart where it has failed, or has nothing to vary. */
export async function shownPicture(store: Store, look: Look, update?: number): Promise<Picture | undefined> {
  if (store.scene.tab !== "experiments") return (await figures(store, look))(update);
  const figure = shownFigure(store, await experimentsWording.load(look.language));
  return figure && chartPicture(figure.chart, look.theme);
}

/** Renders `host` again as the store's experiment fills in, which the store itself does not announce. */
export function followExperiment(host: ReactiveControllerHost, store: Store): void {
  let unsubscribe: (() => void) | undefined;
  host.addController({
    hostConnected: () => (unsubscribe = Session.of(store).subscribe(() => host.requestUpdate())),
    hostDisconnected: () => unsubscribe?.(),
  });
}
