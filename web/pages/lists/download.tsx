import type { JSX } from "preact";
import { t } from "#i18n";
import { csvOf, requireTable } from "../../../worker/common/list-table";
import type { SharedList } from "../../../worker/common/protocol";
import { Action } from "../../ui/action";

export function DownloadList({ name, table, language }: Omit<SharedList, "entries">): JSX.Element {
  const download = (): void => {
    // The byte-order mark tells Excel that the text is UTF-8.
    const csv = new Blob(["\ufeff", csvOf(requireTable(table, language), language)], {
      type: "text/csv",
    });
    const link = {
      href: URL.createObjectURL(csv),
      download: `${name || t({ message: "words", context: "filename" })}.csv`,
    };
    Object.assign(document.createElement("a"), link).click();
  };
  return <Action kind="quiet" run={download}>{t`Download as CSV`}</Action>;
}
