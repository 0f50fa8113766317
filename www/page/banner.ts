import type { Store } from "../state/store";
import "../ui/heading";
import "../ui/notice-bar";
import { themedBox } from "./themed-box";

/**
 * The scene's heading and the notices, for the tabs that hide the lab. It stays at the top of the window,
 * because a link may open in the middle of the lesson.
 */
export function bannerFor(store: Store): HTMLElement {
  const panels = ["pl-heading", "pl-notice"].map((tag) =>
    Object.assign(document.createElement(tag), { store }),
  );
  const banner = Object.assign(themedBox(store, ...panels), { className: "banner" });
  const leaveRoom = (): void =>
    document.documentElement.style.setProperty("--banner-height", `${banner.offsetHeight}px`);
  new ResizeObserver(leaveRoom).observe(banner);
  return banner;
}
