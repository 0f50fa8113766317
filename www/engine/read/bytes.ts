// A file's bytes: read from the disk, and unpacked if they are gzipped.
import { isLabError } from "../errors";
import { checkFileSize } from "../wasm/core.js";
import { fileError } from "./errors";

export type Content = string | Uint8Array | Blob;

/** Enough to hold the signature of any format. */
const HEAD_BYTES = 512;

export const sizeOf = (content: Content): number => (content instanceof Blob ? content.size : content.length);

/** A browser refuses a file that was saved again, moved or deleted after it was chosen. */
export async function bytesOf(content: Uint8Array | Blob): Promise<Uint8Array> {
  if (!(content instanceof Blob)) return content;
  try {
    return new Uint8Array(await content.arrayBuffer());
  } catch (error) {
    throw error instanceof DOMException ? fileError({ code: "file-changed" }) : error;
  }
}

/** The start of a file, with one character for each byte. */
export async function headOf(content: Content): Promise<string> {
  const head = content.slice(0, HEAD_BYTES);
  return typeof head === "string" ? head : String.fromCharCode(...(await bytesOf(head)));
}

export const isGzip = (head: string): boolean => head.startsWith("\x1f\x8b");

/** It gives up as soon as the result passes the limit on a file's size. */
export async function gunzip(packed: Uint8Array | Blob, signal?: AbortSignal): Promise<Blob> {
  const source = new Blob([(await bytesOf(packed)) as BlobPart]).stream();
  const reader = source.pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  try {
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      signal?.throwIfAborted();
      checkFileSize((size += next.value.length));
      parts.push(next.value);
    }
    return new Blob(parts);
  } catch (error) {
    reader.cancel().catch(() => undefined);
    signal?.throwIfAborted();
    throw isLabError(error) && error.code === "file-too-large" ? error : fileError({ code: "bad-gzip" });
  }
}
