// One Scene holds the state of every tab. What leaves the browser is only the part of it that is on screen.
import type { Scene } from "../engine";

type Tab = NonNullable<Scene["tab"]>;

/** Whether the lesson or a worksheet stands in the lab's place, so that the lab's data are hidden. */
export const isReading = ({ tab }: Scene): boolean => tab === "lesson" || tab === "worksheet";

/** A field that is not named here is the lab's, so a new one cannot leak from the lesson. */
function tabsShowing(field: string): Tab[] {
  if (["tab", "heading", "note"].includes(field)) return ["lab", "experiments", "lesson", "worksheet"];
  if (field === "chapter") return ["lesson"];
  return field.startsWith("sheet") ? ["worksheet"] : ["lab", "experiments"];
}

export function sceneOnScreen(scene: Scene): Scene {
  const { tab = "lab" } = scene;
  return Object.fromEntries(Object.entries(scene).filter(([field]) => tabsShowing(field).includes(tab)));
}
