import Papa from "papaparse";
import { isDocument, isSpreadsheet } from "../../../worker/common/filenames";
import { LIMITS } from "../../../worker/common/limits";
import { Refusal, refusal } from "../../../worker/common/refusal";
import { fitsInBytes } from "../../../worker/common/text";
import { toApiError } from "../../net/api";

export interface Sheet {
  name: string;
  text: string;
}

async function readWorkbook(file: File): Promise<Sheet[]> {
  if (file.size > LIMITS.workbookBytes)
    throw refusal("workbookTooLarge", { limit: LIMITS.workbookBytes });
  const { sheetsOnShow } = await import("./workbook").catch((error) =>
    Promise.reject(toApiError(error)),
  );
  const sheets = await sheetsOnShow(file).catch((error) =>
    Promise.reject(error instanceof Refusal ? error : refusal("otherSpreadsheet")),
  );
  const shown = (cell: unknown): string =>
    cell instanceof Date
      ? cell.toISOString().slice(0, 10)
      : String(cell ?? "").replace(/\s+/g, " ");
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: Papa.unparse(
      data.map((row) => row.map(shown)),
      { delimiter: "\t", newline: "\n" },
    ).trimEnd(),
  }));
}

async function readText(file: File): Promise<Sheet[]> {
  if (isSpreadsheet(file.name)) throw refusal("otherSpreadsheet");
  if (file.size > LIMITS.listBytes) throw refusal("listTooLarge", { limit: LIMITS.listBytes });
  const bytes = await file.arrayBuffer();
  try {
    return [{ name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }];
  } catch {
    throw refusal("notUtf8");
  }
}

/** A file's text, or that of each sheet of a workbook that has something on it. */
export async function sheetsIn(file: File): Promise<Sheet[]> {
  if (file.size === 0) throw refusal("emptyFile");
  if (isDocument(file.name)) throw refusal("documentFile");
  const sheets = await (/\.xls[xm]$/i.test(file.name) ? readWorkbook(file) : readText(file));
  const filled = sheets.filter(({ text }) => /[^\s,;]/.test(text));
  if (filled.length === 0) throw refusal("emptyFile");
  if (filled.some(({ text }) => !fitsInBytes(text, LIMITS.listBytes)))
    throw refusal("listTooLarge", { limit: LIMITS.listBytes });
  return filled;
}
