// What the workbook library does not tell: which sheets are tables in sight, and which cells only seem empty.
import { strFromU8, strToU8, type Unzipped } from "fflate";

/** The Rust reader knows this text, and refuses a column that has it. */
const UNSAVED_FORMULA = "#UNSAVED!";
const WORKBOOK = "xl/workbook.xml";

type Place = [row: number, column: number];

export interface SheetFacts {
  /** Errors such as #SPILL!, and formulas that were saved without a value. */
  failures: [Place, string][];
  /** Each block of merged cells, by its first and its last cell. */
  merged: [Place, Place][];
  /** How many cells hold a value. */
  values: number;
}

/** The start tags of one name, with or without a namespace prefix. */
const tags = (name: string): RegExp => new RegExp(`<(?:\\w+:)?${name}\\s(?:"[^"]*"|'[^']*'|[^<>"'])*>`, "g");

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? "";
}

/** "B3" is [2, 1]. A sheet has at most 1,048,576 rows and 16,384 columns. */
function placeOf(address = ""): Place {
  const [, letters = "A", digits = "1"] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(digits) - 1, column - 1];
}

function failureOf(tag: string, inside: string): string | undefined {
  const [type, value] = [attribute(tag, "t"), /<(?:\w+:)?v>([^<]+)</.exec(inside)?.[1]];
  if (type === "e") return value;
  // A formula whose result is the empty text has the type "str".
  return value === undefined && type !== "str" && type !== "inlineStr" ? UNSAVED_FORMULA : undefined;
}

function factsOf(xml: string): SheetFacts {
  const failures: SheetFacts["failures"] = [];
  const suspects = /(<(?:\w+:)?c\s[^<>]*>)\s*(<(?:\w+:)?(?:f[\s/>]|v>#)(?:[^<]|<(?!\/?(?:\w+:)?c[\s>]))*)/g;
  for (const [, tag, inside] of xml.matchAll(suspects)) {
    const failure = failureOf(tag, inside);
    if (failure) failures.push([placeOf(attribute(tag, "r")), failure]);
  }
  const merged = [...xml.matchAll(tags("mergeCell"))].map(([tag]): [Place, Place] => {
    const [first, last] = attribute(tag, "ref").split(":");
    return [placeOf(first), placeOf(last)];
  });
  let values = 0;
  for (let at = xml.indexOf("v></"); at >= 0; at = xml.indexOf("v></", at + 1)) values += 1;
  return { failures, merged, values };
}

/**
 * Takes chart sheets and "very hidden" sheets, which no menu can show, off the workbook's list.
 * Returns the facts of the sheets that stay, in order.
 */
export function keepTables(parts: Unzipped): SheetFacts[] {
  const links = [...strFromU8(parts["xl/_rels/workbook.xml.rels"]).matchAll(tags("Relationship"))];
  const worksheets = new Map(
    links
      .filter(([tag]) => attribute(tag, "Type").endsWith("/worksheet"))
      .map(([tag]) => [attribute(tag, "Id"), attribute(tag, "Target")]),
  );
  const facts: SheetFacts[] = [];
  const keep = (tag: string): string => {
    const path = worksheets.get(attribute(tag, "id"));
    if (path === undefined || attribute(tag, "state") === "veryHidden") return tag.replace("sheet", "unread");
    facts.push(factsOf(strFromU8(parts[path.startsWith("/") ? path.slice(1) : `xl/${path}`])));
    return tag;
  };
  const paired = strFromU8(parts[WORKBOOK]).replace(/>\s*<\/(?:\w+:)?sheet>/g, "/>");
  parts[WORKBOOK] = strToU8(paired.replace(tags("sheet"), keep));
  return facts;
}

/** Shows each failure in its cell, and gives a merged cell's value to each row that the cell spans. */
export function restoreCells(rows: unknown[][], { failures, merged }: SheetFacts): void {
  for (const [[row, column], text] of failures) {
    while (rows.length <= row) rows.push([]);
    rows[row][column] = text;
  }
  for (const [[top, column], [bottom]] of merged) {
    for (const row of rows.slice(top + 1, bottom + 1)) row[column] = rows[top][column];
  }
}
