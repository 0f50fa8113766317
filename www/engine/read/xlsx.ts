// The entry to the xlsx library. It is loaded on demand, and imports nothing of the engine.
import { type Sheet, indexOf, parseSheets } from "./sheets";
import workerSource from "./sheets-worker?script";

export { indexOf };

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** This much XML is parsed within a few frames. */
const WORKER_BYTES = 500_000;

/** Undefined where there are no workers, or the worker could not read it. */
async function parseInWorker(
  workbook: Uint8Array,
  { signal, onProgress }: Watch,
): Promise<Sheet[] | undefined> {
  const address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const answer = new Promise<Sheet[] | undefined>((resolve, reject) => {
    worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Sheet[] | number | undefined>): void =>
      typeof data === "number" ? onProgress?.(data) : resolve(data);
    worker.onerror = reject;
    signal?.addEventListener("abort", reject);
    worker.postMessage(workbook);
  });
  const sheets = await answer.catch(() => undefined);
  worker?.terminate();
  URL.revokeObjectURL(address);
  return sheets;
}

export async function readSheets(workbook: Uint8Array, watch: Watch): Promise<Sheet[]> {
  const sheets = indexOf(workbook).size > WORKER_BYTES ? await parseInWorker(workbook, watch) : undefined;
  watch.signal?.throwIfAborted();
  return sheets ?? parseSheets(workbook, watch.onProgress);
}
