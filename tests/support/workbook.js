// A minimal .xlsx writer, so that a test can state its sheets in place.
import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DAYS_TO_1970 = 25_569;

function cell(value, place) {
  if (value === null) return "";
  if (value instanceof Date) return `<c r="${place}" s="1"><v>${value / 864e5 + DAYS_TO_1970}</v></c>`;
  if (value.formula) {
    const saved = value.error ?? value.saved ?? "";
    return `<c r="${place}"${value.error ? ' t="e"' : ""}><f>${value.formula}</f><v>${saved}</v></c>`;
  }
  if (typeof value === "string") return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${place}" t="${typeof value === "boolean" ? "b" : "n"}"><v>${Number(value)}</v></c>`;
}

function sheet({ rows = [], merged = [] }) {
  const cells = (row, number) => row.map((value, at) => cell(value, String.fromCharCode(65 + at) + number));
  const body = rows.map((row, at) => `<row r="${at + 1}">${cells(row, at + 1).join("")}</row>`);
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet ${MAIN}><sheetData>${body.join("")}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
}

/**
 * `sheets` maps each name to its rows, or to `{ rows, merged, state, isChart }`. A cell is a number, a string,
 * a boolean, a date, null or `{ formula, saved, error }`.
 */
export function workbook(sheets) {
  const each = (write) =>
    Object.entries(sheets).map(([name, given], at) =>
      write(at + 1, Array.isArray(given) ? { rows: given } : given, name),
    );
  const entries = each(
    (id, { state = "visible" }, name) =>
      `<sheet name="${name}" sheetId="${id}" state="${state}" r:id="r${id}"/>`,
  );
  const links = each((id, { isChart }) => {
    const type = `${RELATIONS}/${isChart ? "chartsheet" : "worksheet"}`;
    return `<Relationship Id="r${id}" Type="${type}" Target="worksheets/sheet${id}.xml"/>`;
  });
  const stylesLink = `<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/>`;
  const parts = [
    [
      "xl/workbook.xml",
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${entries.join("")}</sheets></workbook>`,
    ],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}${stylesLink}</Relationships>`],
    [
      "xl/styles.xml",
      `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ],
    ...each((id, given) => [`xl/worksheets/sheet${id}.xml`, sheet(given)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])));
}
