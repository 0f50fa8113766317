// For the pages' classic scripts, which run before the modules, and even where those cannot.
import { withdrawEarlyPlay } from "./early-play";

export function afterModulesFail(act: () => void): void {
  addEventListener("DOMContentLoaded", () => customElements.get("perceptron-lab") ?? act());
}

export function showLoadFailure(): void {
  document.querySelector(".load-failure")?.removeAttribute("hidden");
  withdrawEarlyPlay();
  addEventListener("online", () => location.reload());
}

/** The still figure is of the opening scene, so under any other it is only a blurred stand-in. */
export function veilStill(): void {
  document.documentElement.classList.toggle("veiled", location.hash !== "");
}
