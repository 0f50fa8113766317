import type { ReadOptions } from "../../engine";
import type { Notice } from "../../state/notice";
import { sameRows } from "../../state/source";
import type { Store } from "../../state/store";
import { importWording } from "../../text/import";
import { intakeOf } from "./intake";

/** A quicker read shows nothing, so that the page does not flicker. */
const PATIENCE_MILLISECONDS = 150;
/** A screen reader speaks each change, so there are few. */
const STEP_PERCENT = 10;

type Control = Required<Pick<ReadOptions, "signal" | "onProgress">>;

/** Runs a read with a notice of its progress. Cancel, other data or another read ends it: the result is then undefined. */
export async function withProgress<Result>(
  store: Store,
  name: string,
  read: (control: Control) => Promise<Result>,
): Promise<Result | undefined> {
  const [intake, reading, { scene }] = [intakeOf(store), new AbortController(), store];
  intake.reading?.abort();
  intake.reading = reading;
  const actions = [{ label: importWording.sentence((text) => text.cancel), perform: () => reading.abort() }];
  let [percent, notice] = [0, undefined as Notice | undefined];
  const show = (): void => {
    notice = { sentence: importWording.sentence((text) => text.reading(name, percent)), actions };
    store.notify(notice);
  };
  const onProgress = (share: number): void => {
    if (share * 100 < percent + STEP_PERCENT) return;
    percent = Math.floor((share * 100) / STEP_PERCENT) * STEP_PERCENT;
    if (notice && store.notice === notice) show();
  };
  const timer = setTimeout(show, PATIENCE_MILLISECONDS);
  const unsubscribe = store.subscribe(() => sameRows(scene, store.scene) || reading.abort());
  try {
    const result = await read({ signal: reading.signal, onProgress });
    return reading.signal.aborted ? undefined : result;
  } catch (error) {
    if (!reading.signal.aborted) throw error;
    return undefined;
  } finally {
    clearTimeout(timer);
    unsubscribe();
    if (notice && store.notice === notice) store.notify(undefined);
  }
}
