import type { JSX } from "preact";
import { MyLists } from "./my-lists";
import { OneList } from "./one-list";
import { SharedListPage } from "./shared-list";

/** The pages at `/lists`, and a colleague's list at `/list/FOLDER/SHARE`. */
export function Lists(): JSX.Element {
  const query = new URLSearchParams(location.search);
  if (!location.pathname.startsWith("/lists")) return <SharedListPage />;
  return query.has("list") || query.has("new") ? <OneList name={query.get("list")} /> : <MyLists />;
}
