// Telling a workbook from text, and finding the sheet to read.
import { isLabError } from "../errors";
import { checkFileSize } from "../wasm/core.js";
import { type Content, bytesOf, headOf } from "./bytes";
import { fileError } from "./errors";
import { refuseOtherArchives } from "./formats";
import type { Sheet } from "./sheets";
import type { Watch } from "./xlsx";

const ZIP = "PK\x03\x04";
const COMPOUND_FILE = "\xd0\xcf\x11\xe0";

/** A Blob cannot change, so choosing its columns and then reading it unpacks it once. */
const unpacked = new WeakMap<Blob, Sheet[]>();

/** A workbook's sheets, or undefined for any other file. */
export async function sheetsOf(content: Content, watch: Watch): Promise<Sheet[] | undefined> {
  if (typeof content === "string") return undefined;
  const head = await headOf(content);
  if (head.startsWith(COMPOUND_FILE)) throw fileError({ code: "old-workbook" });
  if (!head.startsWith(ZIP)) return undefined;
  if (!(content instanceof Blob)) return unpack(content, watch);
  unpacked.set(content, unpacked.get(content) ?? (await unpack(await bytesOf(content), watch)));
  return unpacked.get(content);
}

async function unpack(workbook: Uint8Array, watch: Watch): Promise<Sheet[]> {
  const { readSheets, indexOf } = await import("./xlsx");
  try {
    const { names, size } = indexOf(workbook);
    refuseOtherArchives(names);
    checkFileSize(size);
    return await readSheets(workbook, watch);
  } catch (error) {
    watch.signal?.throwIfAborted();
    const isNamed = isLabError(error) && ["file-too-large", "unread-format"].includes(error.code);
    throw isNamed ? error : fileError({ code: "bad-workbook" });
  }
}

/** The sheet with this name or number; without either, the only one that holds a table. */
export function chooseSheet(all: Sheet[], wanted?: string | number): Sheet {
  const filled = all.filter(({ isEmpty }) => !isEmpty);
  if (wanted === undefined && filled.length > 1) {
    throw fileError({ code: "choose-sheet", sheets: filled.map(({ name }) => name) });
  }
  const named = all.find(
    ({ name }) => typeof wanted === "string" && name.toLowerCase() === wanted.toLowerCase(),
  );
  const sheet = wanted === undefined ? (filled[0] ?? all[0]) : (named ?? all[Number(wanted) - 1]);
  if (sheet) return sheet;
  throw fileError({ code: "no-such-sheet", sheet: String(wanted ?? 1), sheets: all.map(({ name }) => name) });
}
