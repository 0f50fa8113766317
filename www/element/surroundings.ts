import type { Host } from "../state/host";
import { matchLanguage } from "../text/language";

type Surroundings = Pick<Host, "language" | "theme" | "reducedMotion">;

const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";
/** Long enough for a host's colours to finish their transition to another theme. */
const TRANSITION_MILLISECONDS = 400;

/** Hosts mark their theme in many ways, but on every dark page the inherited text is light. */
function hasLightText(element: Element): boolean {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  // The canvas converts any colour space that the host may use.
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140;
}

/** From `beforeprint` to `afterprint`, so that an element that starts in between has print's colours too. */
let isPrinting = false;

function themeOf(element: Element): Host["theme"] {
  if (isPrinting) return "print";
  const asked = element.getAttribute("theme");
  if (asked === "light" || asked === "dark" || asked === "print") return asked;
  return hasLightText(element) ? "dark" : "light";
}

export function readSurroundings(element: Element): Surroundings {
  const stated = element.closest("[lang]")?.getAttribute("lang") || document.documentElement.lang;
  return {
    language: matchLanguage(stated ? [stated] : navigator.languages),
    theme: themeOf(element),
    reducedMotion: matchMedia(REDUCED_MOTION).matches,
  };
}

/** Reports the host's language, theme and motion setting whenever they may have changed. */
export function watchSurroundings(
  element: Element,
  report: (now: Partial<Host>) => void,
  until: AbortSignal,
): void {
  let settling: ReturnType<typeof setTimeout> | undefined;
  const read = (): void => report(readSurroundings(element));
  const readNowAndLater = (): void => {
    read();
    clearTimeout(settling);
    settling = setTimeout(read, TRANSITION_MILLISECONDS);
  };
  const attributes = new MutationObserver(readNowAndLater);
  for (const root of [document.documentElement, document.body])
    attributes.observe(root, { attributes: true });
  for (const query of ["(prefers-color-scheme: dark)", REDUCED_MOTION]) {
    matchMedia(query).addEventListener("change", readNowAndLater, { signal: until });
  }
  const onPrint = ({ type }: Event): void => {
    isPrinting = type === "beforeprint";
    read();
  };
  for (const type of ["beforeprint", "afterprint"]) addEventListener(type, onPrint, { signal: until });
  until.addEventListener("abort", () => {
    attributes.disconnect();
    clearTimeout(settling);
  });
}

/** Reports whether the element is in sight, or nearly. A hidden slide is not; all of a printed page is. */
export function watchSight(element: Element, report: (visible: boolean) => void, until: AbortSignal): void {
  const sight = new IntersectionObserver((entries) => report(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin: "200px",
  });
  const lookAgain = (): void => {
    sight.disconnect();
    sight.observe(element);
  };
  sight.observe(element);
  addEventListener("beforeprint", () => report(true), { signal: until });
  addEventListener("afterprint", lookAgain, { signal: until });
  until.addEventListener("abort", () => sight.disconnect());
}
