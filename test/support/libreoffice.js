import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** UTF-8, a file for each sheet, values without their formats, and quotes round text alone. */
const AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true,true,false,false,false,-1";

function cellsOf(line) {
  return Array.from(`,${line}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g), ([, text, number]) => {
    if (text !== undefined) return text.replaceAll('""', '"');
    return number === "" ? null : Number.parseFloat(number) / (number.endsWith("%") ? 100 : 1);
  });
}

/** Each sheet's rows as LibreOffice opens them, by its name. A cell is text, a number or null. */
export async function openInCalc(workbook) {
  const folder = mkdtempSync(join(tmpdir(), "calc-"));
  try {
    writeFileSync(join(folder, "book.xlsx"), workbook);
    const profile = `-env:UserInstallation=file://${folder}/profile`;
    await promisify(execFile)("soffice", [profile, "--convert-to", AS_CSV, "book.xlsx"], {
      cwd: folder,
    });
    const sheets = readdirSync(folder).filter((name) => name.endsWith(".csv"));
    return Object.fromEntries(
      sheets.map((name) => [
        name.slice("book-".length, -".csv".length),
        readFileSync(join(folder, name), "utf8").trimEnd().split("\n").map(cellsOf),
      ]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
