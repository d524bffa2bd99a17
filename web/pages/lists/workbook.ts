// Reads an .xlsx file's cells as Excel shows them. The time taken depends only on how many cells
// are filled, however far apart they are.

import { strFromU8, unzipSync } from "fflate";
import { format, isDateFormat } from "numfmt";
import { PACKAGE } from "#common/protocol/filenames";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";

export interface Worksheet {
  name: string;
  rows: { cells: string[]; isHidden: boolean }[];
}

/** The formats that a workbook names by number alone. Its dates are in the order of the reader's country. */
const BUILT_IN_FORMATS: Record<string, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: new Date(2033, 10, 22)
    .toLocaleDateString(undefined, { calendar: "gregory", numberingSystem: "latn" })
    .replace("2033", "yyyy")
    .replace("11", "mm")
    .replace("22", "dd"),
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "yyyy-mm-dd h:mm",
  45: "mm:ss",
  46: "[h]:mm:ss",
};
const DAYS_FROM_1900_TO_1904 = 1462;

/** A sheet may have a million cells and rows with a style and nothing else. */
const EMPTY_CELL = /<(?:\w+:)?c r="[^<>]*\/>/g;
/** And a formula that shows nothing may be filled far down. */
const BLANK_CELL =
  /<((?:\w+:)?c) r="[^<>]*>(?:<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<\/[\w:]+>))?(?:<(?:\w+:)?v\b[^<>]*(?:\/>|>\s*<\/[\w:]+>))?<\/\1>/g;
const EMPTY_ROW = /<((?:\w+:)?row)\b[^<>]*(?:\/>|><\/\1>)/g;

const isTrue = (element: Element | undefined, name: string): boolean =>
  /^(?:1|true)$/.test(`${element?.getAttribute(name)}`);

function all(within: Document | Element, name: string): Element[] {
  return [...within.getElementsByTagNameNS("*", name)];
}

function parsed(xml: string = "<none/>"): Document {
  const document = new DOMParser().parseFromString(xml, "text/xml");
  if (all(document, "parsererror").length > 0) throw refusal("otherSpreadsheet");
  return document;
}

/** The workbook's XML by path, in small letters. Its size is added up before any of it is unpacked. */
function partsOf(bytes: Uint8Array): Map<string, string> {
  const isRead = (name: string): boolean =>
    /\.(?:xml|rels)$/i.test(name) &&
    !/(?:^|\/)(?:drawings|charts|pivot|calc|customXml)/i.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      size += isRead(name) ? originalSize : 0;
      return false;
    },
  });
  if (size > LIMITS.unpackedBytes)
    throw refusal("workbookTooFull", { limit: LIMITS.unpackedBytes });
  const parts = unzipSync(bytes, { filter: ({ name }) => isRead(name) });
  return new Map(
    Object.entries(parts).map(([path, part]) => [path.toLowerCase(), strFromU8(part)]),
  );
}

/** The parts that this one links to. They may be anywhere, under any name. "" is the package itself. */
function linksOf(
  parts: Map<string, string>,
  path: string,
): { id: string | null; type: string; path: string }[] {
  const links = parts.get(path.replace(/[^/]*$/, "_rels/$&.rels"));
  return all(parsed(links), PACKAGE.link).map((link) => {
    const { pathname } = new URL(link.getAttribute(PACKAGE.target) ?? "", `file:///${path}`);
    const type = link.getAttribute(PACKAGE.type)?.replace(/.*\//, "") ?? "";
    return {
      id: link.getAttribute(PACKAGE.id),
      type,
      path: decodeURI(pathname).slice(1).toLowerCase(),
    };
  });
}

/** `_x000A_` is a line break. */
function unescaped(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[^\P{Cc}\t\n]/gu, "");
}

/** Without the guide to pronunciation that Japanese text may carry. */
function textIn(element: Element): string {
  const runs = all(element, "t").filter(({ parentElement }) => parentElement?.localName !== "rPh");
  return unescaped(runs.map(({ textContent }) => textContent).join(""));
}

function cellReader(
  part: (type: string) => Document,
  contents: Document,
): (cell: Element) => string {
  const strings = all(part("sharedStrings"), "si");
  const styles = part("styles");
  const ownFormats = new Map(
    all(styles, "numFmt").map((each) => [
      each.getAttribute("numFmtId"),
      each.getAttribute("formatCode"),
    ]),
  );
  const formats = all(all(styles, "cellXfs")[0] ?? styles, "xf")
    .map((style) => style.getAttribute("numFmtId") ?? "")
    .map((id) => ownFormats.get(id) ?? BUILT_IN_FORMATS[id]);
  const isFrom1904 = isTrue(all(contents, "workbookPr")[0], "date1904");
  return (cell) => {
    const [type, value] = [cell.getAttribute("t") ?? "n", all(cell, "v")[0]?.textContent ?? ""];
    if (type === "inlineStr") return textIn(cell);
    if (value === "") return "";
    if (type === "s") return textIn(strings[Number(value)] ?? cell);
    if (type === "b") return format("@", value === "1");
    if (type !== "n") return unescaped(value);
    const pattern = formats[Number(cell.getAttribute("s"))] ?? "general";
    const shift =
      isFrom1904 && isDateFormat(pattern) && /[dy]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    return format(pattern, Number(value) + shift, { locale: navigator.language, throws: false });
  };
}

/** "A1" is in column 1. */
function columnOf(cell: Element): number | undefined {
  const letters = cell.getAttribute("r")?.match(/[A-Z]/g);
  return letters?.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

/** Without its empty rows, and its empty and hidden columns. */
function rowsIn(xml: string, shown: (cell: Element) => string): Worksheet["rows"] {
  const sheet = parsed(xml);
  const hidden = all(sheet, "col")
    .filter((columns) => isTrue(columns, "hidden"))
    .map((columns) => ["min", "max"].map((end) => Number(columns.getAttribute(end))));
  const rows = all(sheet, "row").flatMap((row) => {
    const cells = new Map<number, string>();
    let column = 0;
    for (const cell of all(row, "c")) {
      column = columnOf(cell) ?? column + 1;
      const text = shown(cell)
        .replace(/[^\S\n]+/g, " ")
        .trim();
      if (text) cells.set(column, text);
    }
    return cells.size > 0 ? { cells, isHidden: isTrue(row, "hidden") } : [];
  });
  const filled = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))].sort((a, b) => a - b);
  if (filled.length > LIMITS.listColumns)
    throw refusal("tooManyColumns", { limit: LIMITS.listColumns });
  const columns = filled.filter(
    (column) => !hidden.some(([min = 0, max = 0]) => column >= min && column <= max),
  );
  return rows.map(({ cells, isHidden }) => ({
    cells: columns.map((column) => cells.get(column) ?? ""),
    isHidden,
  }));
}

export function visibleSheets(bytes: Uint8Array): Worksheet[] {
  const parts = partsOf(bytes);
  const book =
    linksOf(parts, "").find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
  const [contents, links] = [parsed(parts.get(book) ?? ""), linksOf(parts, book)];
  const part = (wanted: string): Document => {
    const link = links.find(({ type }) => type === wanted);
    return parsed(parts.get(link?.path ?? `xl/${wanted.toLowerCase()}.xml`));
  };
  const sheets = all(contents, "sheet").flatMap((sheet) => {
    const id = [...sheet.attributes].find(({ localName }) => localName === "id")?.value;
    const xml = parts.get(links.find((link) => link.id === id)?.path ?? "");
    if (!xml || /hidden/i.test(`${sheet.getAttribute("state")}`)) return [];
    return {
      name: sheet.getAttribute("name") ?? "",
      xml: xml.replace(EMPTY_CELL, "").replace(BLANK_CELL, "").replace(EMPTY_ROW, ""),
    };
  });
  const countOf = (endTag: RegExp): number =>
    sheets.reduce((sum, { xml }) => sum + xml.split(endTag).length - 1, 0);
  if (countOf(/<\/(?:\w+:)?row>/) > LIMITS.listRows)
    throw refusal("tooManyRows", { limit: LIMITS.listRows });
  if (countOf(/<\/(?:\w+:)?c>/) > LIMITS.workbookCells)
    throw refusal("tooManyCells", { limit: LIMITS.workbookCells });
  const shown = cellReader(part, contents);
  return sheets.map(({ name, xml }) => ({ name, rows: rowsIn(xml, shown) }));
}
