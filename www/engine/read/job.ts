// The part of reading that may run in a worker: bytes to text, and text to rows.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

import { type Dataset, FileText, type Preview } from "../wasm/core.js";
import { type Content, bytesOf, sizeOf } from "./bytes";
import { blameSecondFile, fileError } from "./errors";

export interface ReadJob {
  content: Content;
  /** A file that holds the labels of the first, or else the rows of the class −1. */
  second?: { content: Content; isLabels: boolean };
  encoding: string;
  options: Parameters<FileText["read"]>[0];
}

type Report = (share: number) => void;

/** The text goes to WebAssembly piece by piece, so that JavaScript never holds a second copy of it. */
const PIECE = 1 << 16;

/** The Encoding Standard's "decode", in which a byte order mark wins over `encoding`. */
function decode(bytes: Uint8Array, encoding: string): string {
  try {
    const text = legacyHookDecode(bytes, encoding);
    // That turns bad bytes into U+FFFD, which a sound file may hold too. Only bad bytes make this throw.
    if (text.includes("\ufffd")) new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text;
  } catch (error) {
    throw fileError({ code: error instanceof RangeError ? "unknown-encoding" : "wrong-encoding", encoding });
  }
}

async function textOf(content: Content, encoding: string): Promise<FileText> {
  const whole = typeof content === "string" ? content : decode(await bytesOf(content), encoding);
  const [text, encoder] = [new FileText(Math.max(whole.length, sizeOf(content))), new TextEncoder()];
  const piece = new Uint8Array(2 * PIECE);
  for (let start = 0, end; start < whole.length; start = end) {
    // Whole lines only, so that no character is parted from its accent.
    end = whole.indexOf("\n", start + PIECE) + 1 || whole.length;
    const lines = whole.slice(start, end);
    // macOS may store "é" as two characters. Latin-1 text cannot, and is spared the work.
    for (let rest = /[\u0100-\uffff]/.test(lines) ? lines.normalize() : lines; rest !== "";) {
      const { read, written } = encoder.encodeInto(rest, piece);
      text.push(piece.subarray(0, written));
      rest = rest.slice(read);
    }
  }
  return text;
}

async function joinedText({ content, second, encoding }: ReadJob): Promise<FileText> {
  const text = await textOf(content, encoding);
  try {
    if (second) text.join(await textOf(second.content, encoding), second.isLabels);
    return text;
  } catch (error) {
    text.free();
    return blameSecondFile(error);
  }
}

export async function readJob(job: ReadJob, report: Report): Promise<Dataset> {
  return (await joinedText(job)).read(job.options, report);
}

export async function previewJob(job: ReadJob, report: Report): Promise<Preview> {
  return (await joinedText(job)).preview(job.options, report);
}
