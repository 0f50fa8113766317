// Apart from the engine's own worker, so that only a workbook pays for the library that reads it.
import { parseSheets } from "./sheets";

self.onmessage = ({ data }: MessageEvent<Uint8Array>): void => {
  parseSheets(data, (share) => self.postMessage(share)).then(
    (sheets) => self.postMessage(sheets),
    () => self.postMessage(undefined),
  );
};
