import { strFromU8, unzipSync } from "fflate";
import read from "read-excel-file/universal";
import { LIMITS } from "../../../worker/common/limits";
import { refusal } from "../../../worker/common/refusal";

const CONTENTS = "xl/workbook.xml";
/** The address of a cell that has something in it. */
const FILLED_CELL = /<(?:\w+:)?c\s(?=[^<>]*[^/<>]>)[^<>]*?\br="([A-Z]{1,3})(\d+)"/g;
/** The reader fills in every empty cell up to the farthest one. */
const CELLS_SPANNED = 1_000_000;

function assertCompact(sheet: string): void {
  let [columns, rows] = [0, 0];
  for (const [, letters = "", row] of sheet.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    [columns, rows] = [Math.max(columns, column), Math.max(rows, Number(row))];
  }
  if (columns * rows <= CELLS_SPANNED) return;
  throw columns > LIMITS.listColumns
    ? refusal("tooManyColumns", { limit: LIMITS.listColumns })
    : refusal("tooManyRows", { limit: LIMITS.listRows });
}

/** The workbook's XML by path. Its size is added up before any of it is unpacked. */
function partsOf(bytes: Uint8Array): Map<string, string> {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      size += name.endsWith(".xml") ? originalSize : 0;
      return false;
    },
  });
  if (size > LIMITS.unpackedBytes)
    throw refusal("workbookTooFull", { limit: LIMITS.unpackedBytes });
  const parts = unzipSync(bytes, { filter: ({ name }) => name.endsWith(".xml") });
  return new Map(Object.entries(parts).map(([path, part]) => [path, strFromU8(part)]));
}

/** The reader does not say which sheets their owner has hidden, so the workbook's contents are asked. */
export async function sheetsOnShow(file: File): ReturnType<typeof read> {
  const parts = partsOf(new Uint8Array(await file.arrayBuffer()));
  for (const [path, xml] of parts) if (path.includes("worksheets/")) assertCompact(xml);
  const contents = new DOMParser().parseFromString(parts.get(CONTENTS) ?? "", "text/xml");
  const hidden = Array.from(contents.querySelectorAll('sheet[state$="hidden" i]'), (sheet) =>
    sheet.getAttribute("name"),
  );
  // A sheet that is only a chart comes with no data.
  return (await read(file)).filter(({ sheet, data }) => data && !hidden.includes(sheet));
}
