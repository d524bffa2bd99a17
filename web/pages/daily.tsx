import type { JSX } from "preact";
import { LOCALES, t } from "#i18n";
import { dailyGame } from "../game/start-game";
import { Page } from "../ui/page";
import { useLoad } from "../ui/use-load";

/** The link that people share. It replaces itself with the visitor's own game, so Back skips it. */
export function Daily(): JSX.Element {
  const shared = new URLSearchParams(location.search).get("in");
  const language = LOCALES.find((each) => each === shared);
  const { placeholder } = useLoad(async () =>
    location.replace(`/s/${(await dailyGame({ language })).code}`),
  );
  return <Page title={t`Today’s word`}>{placeholder}</Page>;
}
