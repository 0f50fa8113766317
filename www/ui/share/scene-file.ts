// A scene as a file of its own: JSON, or one HTML file with the whole lab.
import { builtInScene, singleFile } from "../../address/built-in";
import type { Scene } from "../../engine";
import { loadError } from "../../engine/errors";
import { runJob } from "../../engine/jobs";
import type { Store } from "../../state/store";
import { textFile } from "../export/download";

export function jsonFile(scene: Scene, signal: AbortSignal): Promise<Blob> {
  return runJob("writeScene", scene, { signal });
}

/** Replaces the whole scene, as a step to undo. It throws if the file is not a scene. */
export async function openSceneFile(store: Store, file: Blob): Promise<void> {
  store.replace(await runJob("readScene", file));
}

async function fetchPage(address: URL): Promise<Document> {
  const response = await fetch(address).catch(() => undefined);
  const page = new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
  if (builtInScene(page)) return page;
  throw loadError(address.href);
}

export async function singleHtmlFile(scene: Scene, signal: AbortSignal): Promise<Blob> {
  const page = singleFile ?? (await fetchPage(new URL("perceptron-lab.html", location.href)));
  builtInScene(page)?.setAttribute("content", await runJob("link", scene, { signal }));
  return textFile(`<!doctype html>\n${page.documentElement.outerHTML}`, "text/html");
}
