// Workbooks become tab-separated text, so that their cells meet the same rules as any other table's.
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

import { keepTables, restoreCells } from "./sheet-xml";

export interface Sheet {
  name: string;
  /** Without two rows of two cells, a sheet holds no table. */
  isEmpty: boolean;
  text: string;
}

/** Excel shows 15 digits, so the sum 0.1 + 0.2 is 0.3 to whoever made the sheet. */
const SHOWN_DIGITS = 15;
const SHORT_DIGITS = 12;
/** Progress is told after this many numbers. */
const REPORT_EVERY = 5000;

function numberText(value: number): string {
  const shown = Number(value.toPrecision(SHOWN_DIGITS));
  return String(shown === Number(value.toPrecision(SHORT_DIGITS)) ? shown : value);
}

function cellText(cell: unknown): string {
  if (typeof cell === "number") return numberText(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell === "string") return `"${cell.replaceAll('"', '""').replace(/[\r\n]+/g, " ")}"`;
  const isDate = cell instanceof Date && !Number.isNaN(cell.getTime());
  return isDate ? cell.toISOString().replace("T00:00:00.000Z", "") : "";
}

function tableText(rows: unknown[][]): string {
  const length = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const line = (row: unknown[]): string =>
    row.map(cellText).join("\t") + "\t".repeat(length - (row.length || 1));
  return ["sep=\t", ...rows.map(length > 0 ? line : () => "")].join("\n");
}

const isXml = ({ name }: UnzipFileInfo): boolean => /\.xml(\.rels)?$/.test(name);

/** The archive's files, and what its tables take once unpacked, from its index alone. */
export function indexOf(workbook: Uint8Array): { names: string[]; size: number } {
  const index = { names: [] as string[], size: 0 };
  const add = (part: UnzipFileInfo): boolean => {
    index.names.push(part.name);
    index.size += isXml(part) ? part.originalSize : 0;
    return false;
  };
  unzipSync(workbook, { filter: add });
  return index;
}

export async function parseSheets(workbook: Uint8Array, report?: (share: number) => void): Promise<Sheet[]> {
  const parts = unzipSync(workbook, { filter: isXml });
  const facts = keepTables(parts);
  const total = facts.reduce((sum, { values }) => sum + values, 0);
  let done = 0;
  // The library tells nothing of its progress, but it hands over each number.
  const parseNumber = (text: string): number => {
    if (++done % REPORT_EVERY === 0) report?.(Math.min(1, done / total));
    return Number(text);
  };
  // The library unpacks a large part in a worker of its own, which Node and strict hosts do not allow.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }), { parseNumber });
  return sheets.map(({ sheet, data }, at) => {
    restoreCells(data, facts[at]);
    return {
      name: sheet,
      isEmpty: data.filter((row) => row.filter((cell) => cell !== null).length > 1).length < 2,
      text: tableText(data),
    };
  });
}
