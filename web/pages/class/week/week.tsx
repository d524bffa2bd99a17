// What a teacher needs to teach a week's words: a page to project, sheets to print, and a test to read out.

import "./week.css";
import type { JSX } from "preact";
import type { TeachersClass } from "#common/protocol/class-views";
import { t } from "#i18n";
import { useLoad } from "../../../ui/use-load";
import { titleOf } from "../../game-titles";
import { wordsSetWith } from "../taught-class";
import { Dictation, Sheets } from "./on-paper";
import { Projected } from "./projected";

const VIEWS = [
  ["board", t`On the board`, Projected],
  ["sheets", t`Sheets to print`, Sheets],
  ["test", t`Test on paper`, Dictation],
] as const;

export function Week({ taught }: { taught: TeachersClass }): JSX.Element {
  const asked = new URLSearchParams(location.search);
  const game = asked.get("game") ?? "";
  const { value: parts, placeholder } = useLoad(() => wordsSetWith(taught, game));
  if (!parts) return placeholder;
  const [shown, , View] = VIEWS.find(([name]) => name === asked.get("view")) ?? VIEWS[0];
  return (
    <div class="week">
      <nav class="row no-print" aria-label={titleOf(parts[0].game)}>
        {VIEWS.map(([view, name]) => (
          <a
            key={view}
            href={`?${new URLSearchParams({ game, view })}`}
            aria-current={view === shown}
          >
            {name}
          </a>
        ))}
        <a href={`/c/${taught.code}`}>{t`Back to ${taught.name}`}</a>
      </nav>
      <View {...{ taught, parts }} title={titleOf(parts[0].game)} />
    </div>
  );
}
