import type { JSX } from "preact";
import { UserError } from "#common/protocol/errors";
import { t } from "#i18n";
import { Action } from "./action";
import type { Sheet } from "./write-workbook";

export function download(file: Blob | string, filename: string): void {
  const href = file instanceof Blob ? URL.createObjectURL(file) : file;
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

interface DownloadProps {
  name: string;
  sheets(): Sheet[];
  kind?: "primary" | "quiet";
}

/** The workbook is made in the page, which has the reader's language, by code that is fetched on the press. */
export function DownloadWorkbook({ name, sheets, kind }: DownloadProps): JSX.Element {
  const run = async (): Promise<void> => {
    const { workbookOf } = await import("./write-workbook").catch(() =>
      Promise.reject(new UserError(t`This part did not load. Check your connection.`)),
    );
    download(await workbookOf(sheets()), `${name}.xlsx`);
  };
  return <Action kind={kind} run={run}>{t`Download for Excel`}</Action>;
}
