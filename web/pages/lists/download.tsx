import type { JSX } from "preact";
import { csvOf, requireTable } from "../../../worker/common/list-table";
import type { SharedList } from "../../../worker/common/protocol";
import { Action } from "../../ui/action";

export function DownloadList({ name, table, language }: Omit<SharedList, "entries">): JSX.Element {
  const download = (): void => {
    // The byte-order mark tells Excel that the text is UTF-8.
    const csv = new Blob(["\ufeff", csvOf(requireTable(table, language), language)], {
      type: "text/csv",
    });
    const link = { href: URL.createObjectURL(csv), download: `${name || "words"}.csv` };
    Object.assign(document.createElement("a"), link).click();
  };
  return (
    <Action kind="quiet" run={download}>
      Download as CSV
    </Action>
  );
}
