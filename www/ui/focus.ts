// Keeps the keyboard's place when the control that has the focus is removed, hidden or disabled.

const parentOf = (element: Element): HTMLElement | undefined =>
  element.parentElement ?? ((element.getRootNode() as ShadowRoot).host as HTMLElement | undefined);

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/** Gives the focus to a box that is no control, from which Tab goes on to the controls in and after it. */
export function focusBox(box: HTMLElement): void {
  if (!box.hasAttribute("tabindex") && box.tabIndex < 0) {
    box.tabIndex = -1;
    box.addEventListener("blur", () => box.removeAttribute("tabindex"), { once: true });
  }
  box.focus({ preventScroll: true });
}

/**
 * Runs a render of `host`. If that takes away the focus, the nearest box that is left gets it. A
 * neighbouring button would not do, since a second press of Enter would then set it off.
 */
export function keepFocus(host: Element, render: () => void): void {
  const root = host.shadowRoot;
  const focused = root?.activeElement as HTMLElement | null | undefined;
  if (!root || !focused) return render();
  const boxes: HTMLElement[] = [];
  // A negative tabindex on a shadow host would take all of its controls out of the Tab order.
  for (let box = parentOf(focused); box; box = parentOf(box)) if (!box.shadowRoot) boxes.push(box);
  render();
  if (root.activeElement === focused && !focused.matches(":disabled, [hidden], [hidden] *")) return;
  // A list may only have moved the control.
  focused.focus({ preventScroll: true });
  if (root.activeElement === focused && !focused.matches(":disabled") && isShown(focused)) return;
  const box = boxes.find(isShown);
  if (box) focusBox(box);
}
