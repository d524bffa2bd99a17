import { strFromU8, unzipSync } from "fflate";
import read from "read-excel-file/universal";

const CONTENTS = "xl/workbook.xml";

/** The reader does not say which sheets their owner has hidden, so the workbook's contents are asked. */
export async function sheetsOnShow(file: File): ReturnType<typeof read> {
  const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter: ({ name }) => name === CONTENTS,
  });
  const contents = new DOMParser().parseFromString(
    strFromU8(parts[CONTENTS] ?? new Uint8Array()),
    "text/xml",
  );
  const hidden = Array.from(contents.querySelectorAll('sheet[state$="hidden" i]'), (sheet) =>
    sheet.getAttribute("name"),
  );
  return (await read(file)).filter(({ sheet }) => !hidden.includes(sheet));
}
