import { html, type TemplateResult } from "lit";

export const linkButton = (label: unknown, press: (event: Event) => void): TemplateResult =>
  html`<button class="link" @click=${press}>${label}</button>`;

/** For a button that removes itself: the second half of a double click would hit the one that takes its place. */
export const onFirstClick =
  (press: () => void) =>
  (event: MouseEvent): void => {
    if (event.detail <= 1) press();
  };

/** One choice in an element of the class `segments`. */
export const segment = (label: string, isChosen: boolean, choose: () => void): TemplateResult =>
  html`<button aria-pressed=${isChosen} @click=${choose}>${label}</button>`;

export function iconButton(
  picture: TemplateResult,
  name: string,
  press: () => void,
  enabled = true,
): TemplateResult {
  return html`<button
    class="icon-button"
    aria-label=${name}
    title=${name}
    ?disabled=${!enabled}
    @click=${press}
  >
    ${picture}
  </button>`;
}
