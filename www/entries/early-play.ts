// The still figure's Play button (www/page/still.html). It works before the lab's code has arrived.
import type { PerceptronLab } from "../element";

const findButton = (): HTMLElement | null => document.querySelector(".early-play");
const isPressed = (): boolean => findButton()?.getAttribute("aria-pressed") === "true";
const setPressed = (pressed: boolean): void => findButton()?.setAttribute("aria-pressed", String(pressed));

async function playOnArrival(lab: PerceptronLab): Promise<void> {
  await customElements.whenDefined("perceptron-lab");
  await lab.ready;
  if (!isPressed()) return;
  lab.play();
  // The button has gone with the still figure, so the lab takes the keyboard.
  if (document.activeElement === document.body || document.activeElement === findButton())
    lab.shadowRoot?.querySelector<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
}

function toggle(event: Event): void {
  const lab = findButton()?.closest("perceptron-lab");
  // Once the lab has started, the button is not displayed, and the keys are the lab's.
  if (!lab || findButton()?.getClientRects().length === 0) return;
  event.preventDefault();
  setPressed(!isPressed());
  playOnArrival(lab).catch(withdrawEarlyPlay);
}

export function withdrawEarlyPlay(): void {
  document.documentElement.classList.remove("can-play");
}

export function offerEarlyPlay(): void {
  // Only the lab's own tab has a run to play.
  document.documentElement.classList.toggle("can-play", !/[#&]tab=/.test(location.hash));
  addEventListener("click", (event) => findButton()?.contains(event.target as Node) && toggle(event));
  addEventListener(
    "keydown",
    (event) => event.key === " " && event.target === document.body && toggle(event),
  );
  // A lab that cannot start says so with this event, which does not bubble.
  addEventListener("error", (event) => event instanceof CustomEvent && withdrawEarlyPlay(), {
    capture: true,
  });
}
