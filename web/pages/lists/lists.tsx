import type { JSX } from "preact";
import { t } from "#i18n";
import { SheetPage } from "../../ui/sheet-page";
import { useListener } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import { blankForm, listIn, useDraft } from "../host/draft";
import { OwnList, openDraft, openKept } from "../host/own-lists";
import { hasUnsavedRows } from "./keep-list";
import { MyLists } from "./my-lists";
import { SharedListPage } from "./shared-list";

/** One list to work on, with no game to make: the kept one of this name, or a new one. */
function OneList({ name }: { name: string | null }): JSX.Element {
  const props = useDraft(blankForm);
  const list = listIn(props.draft);
  const { placeholder } = useLoad(async () => {
    if (!list) await (name ? openKept(props, name) : openDraft(props));
  });
  const hasChanges = props.draft.lists.some(
    (each) => hasUnsavedRows(each) && (each === list || each.id === list?.follows),
  );
  useListener("beforeunload", (event) => hasChanges && event.preventDefault());
  const title = list?.keptAs ?? (list ? t`New list` : (name ?? ""));
  const query = new URLSearchParams({ list: list?.keptAs ?? "" });
  return (
    <SheetPage title={title}>
      {list ? <OwnList {...props} /> : placeholder}
      <div class="row">
        {list?.keptAs && !hasChanges && (
          <>
            <a class="button primary" href={`/set?${query}`}>{t`Set homework`}</a>
            <a class="button" href={`/host?${query}`}>{t`Host a game with it`}</a>
          </>
        )}
        <a href="/lists">{t`My lists`}</a>
      </div>
    </SheetPage>
  );
}

/** The pages at `/lists`, and a colleague's list at `/list/FOLDER/SHARE`. */
export function Lists(): JSX.Element {
  const query = new URLSearchParams(location.search);
  if (!location.pathname.startsWith("/lists")) return <SharedListPage />;
  return query.has("list") || query.has("new") ? <OneList name={query.get("list")} /> : <MyLists />;
}
