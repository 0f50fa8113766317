// How every field reads numbers. The decimal mark is a point, as the page writes it in all its languages.
// Files have a reader of their own in Rust, which can learn a decimal comma from the other cells.

export type Fault =
  "empty" | "notANumber" | "decimalComma" | "ambiguousCommas" | "strayThousands" | "outOfRange" | "notACount";

/** Why some text gives no value. `typed` is the part at fault. */
export class Unreadable {
  readonly fault: Fault;
  readonly typed: string;

  constructor(fault: Fault, typed: string) {
    this.fault = fault;
    this.typed = typed;
  }
}

export type Reader<Value> = (typed: string) => Value | Unreadable;

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([, ])\d{3}(\1\d{3})*(\.\d*)?$/;
const ONE_COMMA = /^[+-]?\d+,\d+$/;
/** Such as the 000 of 1,000, which nobody writes as a number of its own. */
const THOUSANDS_PART = /^0\d\d(\.\d*)?$/;
const FULL_WIDTH_OFFSET = 0xfee0;

/** The same text in ASCII. Unicode's NFKC would go too far: it turns 10² into 102. */
export const narrowed = (typed: string): string =>
  typed
    .replace(/[！-～]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[−‐-—﹣]/g, "-")
    .replaceAll("。", ".")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** Reads −1.5, １２, 1e-3, 5,200 or 5 200. */
export function readNumber(typed: string): number | Unreadable {
  const text = narrowed(typed);
  const refuse = (fault: Fault): Unreadable => new Unreadable(fault, typed.trim());
  if (text === "") return refuse("empty");
  const plain = GROUPED.test(text) ? text.replace(/[, ]/g, "") : text;
  if (!PLAIN.test(plain)) return refuse(ONE_COMMA.test(text) ? "decimalComma" : "notANumber");
  const value = Number(plain);
  const hasVanished = value === 0 && /^[^e]*[1-9]/i.test(plain);
  return Number.isFinite(value) && !hasVanished ? value : refuse("outOfRange");
}

const countFrom = (value: number, typed: string): number | Unreadable =>
  value >>> 0 === value ? value : new Unreadable("notACount", typed.trim());

/** Reads a whole number from 0 to 2³² − 1. */
export function readCount(typed: string): number | Unreadable {
  const value = readNumber(typed);
  return value instanceof Unreadable ? value : countFrom(value, typed);
}

function allOf<Value>(readings: (Value | Unreadable)[]): Value[] | Unreadable {
  return readings.find((reading) => reading instanceof Unreadable) ?? (readings as Value[]);
}

/** A word's commas may separate items (1,3,2) or thousands (1,000). It is read where only one of these fits. */
function itemsOf(word: string, standsAlone: boolean): string[] | Unreadable {
  const parts = word.split(",");
  const canBeSeveral = !parts.some((part) => THOUSANDS_PART.test(part));
  if (parts.length === 1) return canBeSeveral ? parts : new Unreadable("strayThousands", word);
  if (GROUPED.test(word) === canBeSeveral) return new Unreadable("ambiguousCommas", word);
  if (!canBeSeveral) return [word];
  // In "0,5 1,5" something else separates the items, so the commas may be decimal marks.
  return !standsAlone && ONE_COMMA.test(word) ? new Unreadable("decimalComma", word) : parts;
}

/** Reads a list such as `(−1, 0.5, 2)`, `1 3 3` or `10, 100, 1,000`. Empty text is an empty list. */
export function readNumbers(typed: string): number[] | Unreadable {
  // A full-width comma is as wide as a comma and a space, and is used in place of both.
  const bracketed = narrowed(typed.replaceAll("，", ", ")).split(/[()[\]{}【】]/);
  const items = allOf(
    bracketed.flatMap((list) => {
      const words = list.split(/[ ;、]|,(?= |$)|^,/).filter(Boolean);
      return words.map((word) => itemsOf(word, words.length === 1));
    }),
  );
  return items instanceof Unreadable ? items : allOf(items.flat().filter(Boolean).map(readNumber));
}

/** Reads a list of whole numbers from 0 to 2³² − 1. */
export function readCounts(typed: string): number[] | Unreadable {
  const values = readNumbers(typed);
  return values instanceof Unreadable
    ? values
    : allOf(values.map((value) => countFrom(value, String(value))));
}

/** For a field that may be left empty, which then gives `undefined`. */
export const optional =
  <Value>(read: Reader<Value>): Reader<Value | undefined> =>
  (typed) =>
    narrowed(typed) === "" ? undefined : read(typed);
