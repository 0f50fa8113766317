import type { Scene } from "../engine";
import { isPlainClick } from "../lesson/click";
import type { Store } from "../state/store";
import { withdraw } from "../ui/on-demand";

type Tab = NonNullable<Scene["tab"]>;

/** The header's tabs show the Scene's `tab`, and set it. */
export function followTabs(store: Store, lab: HTMLElement): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[data-tab]")];
  let readings: typeof import("./readings") | undefined;
  const showReading = async (): Promise<void> => {
    readings ??= await import("./readings");
    await readings.showReading(store, lab);
  };
  const stayInLab = (error: unknown): void => withdraw(store, error, { tab: undefined, chapter: undefined });
  const follow = (): void => {
    const { tab = "lab" } = store.scene;
    const marked = tab === "worksheet" ? "lesson" : tab;
    for (const button of tabs) {
      if (button.dataset.tab === marked) button.setAttribute("aria-current", "page");
      else button.removeAttribute("aria-current");
    }
    if (readings || marked === "lesson") showReading().catch(stayInLab);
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
