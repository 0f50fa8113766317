// The tabs that stand in the lab's place: the lesson and the worksheets. The lab is only hidden.
import { LessonTab } from "../lesson/tab";
import type { Store } from "../state/store";
import "../ui/worksheet/worksheet";
import { bannerFor } from "./banner";

let lesson: LessonTab | undefined;
let worksheet: HTMLElement | undefined;
let banner: HTMLElement | undefined;
let shown: HTMLElement | undefined;
/** How far each had been scrolled when it was left. */
const places = new Map<HTMLElement, number>();

function swap(from: HTMLElement, to: HTMLElement): void {
  if (from === to) return;
  const hadFocus = from.contains(document.activeElement);
  places.set(from, scrollY);
  [from.hidden, to.hidden] = [true, false];
  if (!to.isConnected) from.parentElement?.append(to);
  scrollTo(0, places.get(to) ?? 0);
  if (hadFocus)
    document.querySelector<HTMLElement>("[data-tab][aria-current]")?.focus({ preventScroll: true });
  shown = to;
}

export async function showReading(store: Store, lab: HTMLElement): Promise<void> {
  const { tab } = store.scene;
  if (tab === "worksheet" || tab === "lesson") {
    banner ??= bannerFor(store);
    if (!banner.isConnected) lab.after(banner);
  } else banner?.remove();
  if (tab === "worksheet") {
    worksheet ??= Object.assign(document.createElement("pl-worksheet"), { store });
    return swap(shown ?? lab, worksheet);
  }
  if (tab !== "lesson") return swap(shown ?? lab, lab);
  lesson ??= new LessonTab(store);
  swap(shown ?? lab, lesson.element);
  await lesson.follow();
}
