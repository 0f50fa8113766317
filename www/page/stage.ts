import { greatest } from "d3-array";

import type { Store } from "../state/store";
import { themedBox } from "./themed-box";

const EDGE_PIXELS = 150;

let stage: HTMLElement | undefined;

/** A themed place for the header's dialogs. Inside the lab they would be hidden whenever the lesson shows. */
export function stageFor(store: Store): HTMLElement {
  return (stage ??= document.body.appendChild(themedBox(store)));
}

/** The store of the lesson's figure that is most in sight. One that shows only its edge does not count. */
export function figureInSight(): Store | undefined {
  const heightInSight = (figure: Element): number => {
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const figures = [...document.querySelectorAll("perceptron-lab")].filter(
    (figure) => figure.closest(".lesson") && heightInSight(figure) > EDGE_PIXELS,
  );
  return greatest(figures, heightInSight)?.store;
}
