import { adoptStyles } from "lit";

import type { Store } from "../state/store";
import { themeStyles } from "../ui/styles/themes";

/** An element that gives the lab's colours and type to panels which stand outside the lab. */
export function themedBox(store: Store, ...panels: HTMLElement[]): HTMLElement {
  const box = document.createElement("div");
  const root = box.attachShadow({ mode: "open" });
  adoptStyles(root, [themeStyles]);
  const themed = root.appendChild(document.createElement("div"));
  themed.append(...panels);
  themed.dataset.theme = store.host.theme;
  store.subscribe((change) => change === "host" && (themed.dataset.theme = store.host.theme));
  return box;
}
