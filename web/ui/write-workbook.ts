import write from "write-excel-file/universal";
import { distinct } from "#common/text/names";

/** A `share` is from 0 to 1, and shows as a percentage. */
type Cell = string | number | { share: number } | undefined;

export interface Sheet {
  name: string;
  headings: string[];
  rows: Cell[][];
}

const WIDTH = { least: 8, most: 40 };
/** A longer heading wraps. */
const HEADING_WIDTH = 16;
/** Excel's own limit. */
const SHEET_NAME_LENGTH = 31;

function written(cell: Cell): { value: string | number; format?: string } | null {
  if (cell === undefined || cell === "") return null;
  if (typeof cell === "object") return { value: cell.share, format: "0%" };
  // "@" is the text format, so Excel never runs a string as a formula, even after an edit.
  return { value: cell, format: typeof cell === "string" ? "@" : undefined };
}

function widthOf({ headings, rows }: Sheet, column: number): number {
  const longest = rows.reduce(
    (most, { [column]: cell }) => Math.max(most, typeof cell === "string" ? cell.length : 0),
    Math.min(headings[column]?.length ?? 0, HEADING_WIDTH),
  );
  return Math.min(WIDTH.most, Math.max(WIDTH.least, longest + 2));
}

export function workbookOf(sheets: Sheet[]): Promise<Blob> {
  return write(
    sheets.map((sheet) => ({
      sheet: sheet.name.slice(0, SHEET_NAME_LENGTH),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
      columns: sheet.headings.map((_, column) => ({ width: widthOf(sheet, column) })),
      data: [
        distinct(sheet.headings).map((value) => ({
          value,
          format: "@",
          fontWeight: "bold" as const,
          wrap: true,
        })),
        ...sheet.rows.map((row) => row.map(written)),
      ],
    })),
  ).toBlob();
}
