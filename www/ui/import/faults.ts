// What kind of help each error of reading calls for.
import type { FileError, ReadError } from "../../engine";
import { isLabError } from "../../engine/errors";

type Code = (ReadError | FileError)["code"] | "load-failed";

const CODES = {
  /** The file is fine, and only needs a choice. */
  question: [
    "choose-label",
    "choose-classes",
    "choose-features",
    "choose-sheet",
    "ambiguous-number",
    "maybe-identifier",
    "maybe-dates",
  ],
  encoding: ["wrong-encoding", "not-text"],
  /** The other rows can be read without this one. */
  row: ["ragged-row", "not-a-number", "bad-pair", "undeclared-value", "unseen-class"],
  /** No choice helps: the file itself has to change. */
  file: [
    "file-too-large",
    "file-changed",
    "load-failed",
    "web-page",
    "unread-format",
    "old-workbook",
    "bad-workbook",
    "bad-gzip",
    "bad-list",
    "shortened-list",
    "several-lists",
    "label-count",
    "not-one-label",
    "bad-attribute",
    "multi-label",
    "precomputed-kernel",
  ],
} satisfies Record<string, Code[]>;

/** Other columns, or another way to split them, may get around any error that is not listed. */
export type Fault = keyof typeof CODES | "columns";

export function faultOf(error: unknown): Fault {
  if (!isLabError(error)) return "file";
  const found = Object.entries<string[]>(CODES).find(([, codes]) => codes.includes(error.code));
  return (found?.[0] as Fault | undefined) ?? "columns";
}

/** Whether the error is about the test file that came with a training file. */
export const isTestFault = (error: unknown): boolean => isLabError(error) && "inTestFile" in error;
