import type { Scene } from "../engine";
import { isPlainClick } from "../lesson/click";
import type { Store } from "../state/store";
import { attempt } from "../ui/on-demand";

type Tab = NonNullable<Scene["tab"]>;

/** The header's tabs show the Scene's `tab`, and set it. */
export function followTabs(store: Store, lab: HTMLElement): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[data-tab]")];
  let hasLeftLab = false;
  const follow = (): void => {
    const { tab = "lab" } = store.scene;
    const marked = tab === "worksheet" ? "lesson" : tab;
    for (const button of tabs) {
      if (button.dataset.tab === marked) button.setAttribute("aria-current", "page");
      else button.removeAttribute("aria-current");
    }
    hasLeftLab ||= marked === "lesson";
    if (hasLeftLab) attempt(store, async () => (await import("./readings")).showReading(store, lab));
  };
  for (const button of tabs) {
    button.addEventListener("click", (event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      store.playback.pause();
      const tab = button.dataset.tab as Tab;
      store.look({ tab: tab === "lab" ? undefined : tab, chapter: undefined });
    });
  }
  store.subscribe((change) => ["run", "view", "host"].includes(change) && follow());
  follow();
}
