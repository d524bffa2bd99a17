import type { JSX } from "preact";
import { locale, t } from "#i18n";
import type { PackName } from "../../worker/common/packs";
import { startGame } from "../game/start-game";
import { Action } from "../ui/action";
import "./topics.css";

const WORDS_EACH = 5;

type Topic = [pack: PackName, title: string, picture: string];

const own = locale === "es" || locale === "fr" || locale === "de" ? (`${locale}-` as const) : "";

const IN_ENGLISH_ONLY: Topic[] = [
  ["countries", t`Countries`, "🌍"],
  ["space", t({ message: "Space", context: "topic" }), "🚀"],
  ["music", t`Music`, "🎸"],
  ["jobs", t`Jobs`, "🚒"],
];
const TOPICS: Topic[] = [
  [`${own}animals`, t`Animals`, "🦊"],
  [`${own}food`, t`Food`, "🍕"],
  [`${own}sports`, t`Sports`, "⚽"],
  [`${own}nature`, t`Nature`, "🌳"],
  ...(own ? [[`${own}school`, t`School`, "🎒"] satisfies Topic] : IN_ENGLISH_ONLY),
];

export function Topics(): JSX.Element {
  return (
    <fieldset class="topics" style={{ "--across": own ? 5 : 4 }}>
      <legend>
        {own || locale === "en"
          ? t`Or pick a topic: five words each, with clues`
          : t`Or pick a topic: five English words each, with clues`}
      </legend>
      {TOPICS.map(([pack, title, picture]) => (
        <Action
          key={pack}
          run={() => startGame({ pack, countEach: WORDS_EACH, rules: "forgiving", shuffle: true })}
        >
          <span aria-hidden="true">{picture}</span>
          {title}
        </Action>
      ))}
    </fieldset>
  );
}
