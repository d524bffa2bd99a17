import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { languageName } from "#common/text/language-name";
import { t } from "#i18n";
import { ApiError } from "../../net/api";
import { fetchSharedList } from "../../net/host-calls";
import { Ask } from "../../ui/ask";
import { Page } from "../../ui/page";
import { Notice, SheetPage } from "../../ui/sheet-page";
import { useLoad } from "../../ui/use-load";
import { DownloadList } from "./download";
import { keepList } from "./keep-list";
import { blankDraft, draftOf } from "./list-draft";
import { WordTable } from "./list-table";
import { wordListKind } from "./table-kind";

export function SharedListPage(): JSX.Element {
  const [, , folder = "", share = ""] = location.pathname.split("/");
  const { value: list, placeholder, error } = useLoad(() => fetchSharedList(folder, share));
  const [keptAs, setKeptAs] = useState<string>();
  if (error instanceof ApiError && error.failure.code === "not_found") {
    return (
      <Notice
        title={t`That list is not here`}
      >{t`This share link no longer works. Ask for a new one.`}</Notice>
    );
  }
  if (!list) return <Page>{placeholder}</Page>;

  const keep = async (name: string): Promise<void> =>
    setKeptAs((await keepList({ ...blankDraft(), ...list, name })).keptAs);
  const query = new URLSearchParams(keptAs ? { list: keptAs } : { folder, share });
  return (
    <SheetPage title={list.name}>
      <p>{t`A word list in ${languageName(list.language)} that someone has shared with you.`}</p>
      <WordTable table={draftOf(list).table} kind={wordListKind(list.language)} />
      <div class="row question">
        <a class="button primary" href={`/host?${query}`}>{t`Host a game with it`}</a>
        <DownloadList {...list} />
      </div>
      <Ask
        name="list name"
        label={t`Name your own copy`}
        button={t`Keep a copy`}
        initial={list.name}
        submit={keep}
      />
      <p role="status" class="note">
        {keptAs && t`${keptAs} is kept for this browser.`}{" "}
        {keptAs && <a href="/lists">{t`My lists`}</a>}
      </p>
    </SheetPage>
  );
}
