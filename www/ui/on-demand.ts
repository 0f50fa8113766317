// Parts of the lab that are downloaded when they are first wanted, and what happens if they cannot be.
import { nothing } from "lit";
import { until } from "lit/directives/until.js";

import type { Scene } from "../engine";
import { isLoadError } from "../engine/errors";
import type { Notice } from "../state/notice";
import type { Store } from "../state/store";

/** Removes the notice if it is still this one, and is about a missing part. */
function dismissLoadError(store: Store, notice: Notice | undefined): void {
  if (notice === store.notice && notice && "error" in notice && isLoadError(notice.error))
    store.notify(undefined);
}

/** Once a download has worked, an earlier message about the connection is out of date. */
async function download(store: Store, load: () => Promise<unknown>): Promise<void> {
  const { notice } = store;
  await load();
  dismissLoadError(store, notice);
}

/** Runs something that begins with an `import()`. A failure becomes the notice. */
export function attempt(store: Store, action: () => Promise<unknown>): void {
  download(store, action).catch((error: unknown) => store.notify({ error }));
}

/** For a download that a render asks for: the notice causes another render, which would fail and tell again. */
export function tellOnce(store: Store, error: unknown): void {
  if (!(store.notice && "error" in store.notice)) store.notify({ error });
}

/** Takes back a choice whose part did not arrive, so that its control names what is really on screen. */
export function withdraw(store: Store, error: unknown, before: Partial<Scene>): void {
  const fields = Object.keys(before) as (keyof Scene)[];
  if (fields.some((field) => store.scene[field] !== before[field])) store.look(before);
  tellOnce(store, error);
}

/** Removes the message about a missing part. Every panel then renders, and asks again for what it lacks. */
export function tryAgain(store: Store): void {
  dismissLoadError(store, store.notice);
  store.announce("host");
}

/** Renders `content` once the module that defines `tag` has arrived. If it cannot, the scene takes `otherwise`. */
export function whenLoaded(
  store: Store,
  tag: string,
  load: () => Promise<unknown>,
  content: unknown,
  otherwise: Partial<Scene> = {},
): unknown {
  if (customElements.get(tag)) return content;
  const failed = (error: unknown): unknown => {
    withdraw(store, error, otherwise);
    return nothing;
  };
  return until(download(store, load).then(() => content, failed));
}
