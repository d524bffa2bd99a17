import { strFromU8, unzipSync } from "fflate";
import read from "read-excel-file/universal";
import { LIMITS } from "../../../worker/common/limits";
import { refusal } from "../../../worker/common/refusal";

const CONTENTS = "xl/workbook.xml";

/** The reader does not say which sheets their owner has hidden, so the workbook's contents are asked. */
export async function sheetsOnShow(file: File): ReturnType<typeof read> {
  let unpacked = 0;
  const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter: ({ name, originalSize }) => {
      unpacked += name.endsWith(".xml") ? originalSize : 0;
      if (unpacked > LIMITS.unpackedBytes)
        throw refusal("workbookTooFull", { limit: LIMITS.unpackedBytes });
      return name === CONTENTS;
    },
  });
  const contents = new DOMParser().parseFromString(
    strFromU8(parts[CONTENTS] ?? new Uint8Array()),
    "text/xml",
  );
  const hidden = Array.from(contents.querySelectorAll('sheet[state$="hidden" i]'), (sheet) =>
    sheet.getAttribute("name"),
  );
  // A sheet that is only a chart comes with no data.
  return (await read(file)).filter(({ sheet, data }) => data && !hidden.includes(sheet));
}
