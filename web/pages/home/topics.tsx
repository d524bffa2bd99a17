import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { locale, t } from "#i18n";
import { languageName } from "../../../worker/common/language-name";
import type { PackName } from "../../../worker/common/packs";
import { startGame } from "../../game/start-game";
import { Action } from "../../ui/action";
import { recall, remember } from "../../ui/memory";
import "./topics.css";

const WORDS_EACH = 5;

type Topic = [pack: PackName, title: string, picture: string];

const LANGUAGES = ["en", "es", "fr", "de"] as const;

type TopicLanguage = (typeof LANGUAGES)[number];

declare module "../../ui/memory" {
  interface Memory {
    topicLanguage?: TopicLanguage;
  }
}

const IN_ENGLISH_ONLY: Topic[] = [
  ["countries", t`Countries`, "🌍"],
  ["space", t({ message: "Space", context: "topic" }), "🚀"],
  ["music", t`Music`, "🎸"],
  ["jobs", t`Jobs`, "🚒"],
];

function topicsIn(language: TopicLanguage): Topic[] {
  const own = language === "en" ? "" : (`${language}-` as const);
  return [
    [`${own}animals`, t`Animals`, "🦊"],
    [`${own}food`, t`Food`, "🍕"],
    [`${own}sports`, t`Sports`, "⚽"],
    [`${own}nature`, t`Nature`, "🌳"],
    ...(own ? [[`${own}school`, t`School`, "🎒"] satisfies Topic] : IN_ENGLISH_ONLY),
  ];
}

export function Topics(): JSX.Element {
  const [language, setLanguage] = useState(
    recall().topicLanguage ?? LANGUAGES.find((each) => each === locale) ?? "en",
  );
  const choose = (topicLanguage: TopicLanguage = language): void => {
    remember({ topicLanguage });
    setLanguage(topicLanguage);
  };
  return (
    <div class="topics" style={{ "--across": language === "en" ? 4 : 5 }}>
      <label>
        {t`Or a topic, in:`}
        <select
          value={language}
          onChange={({ currentTarget }) => choose(LANGUAGES[currentTarget.selectedIndex])}
        >
          {LANGUAGES.map((each) => (
            <option key={each} value={each}>
              {languageName(each)}
            </option>
          ))}
        </select>
      </label>
      {topicsIn(language).map(([pack, title, picture]) => (
        <Action
          key={pack}
          run={() => startGame({ pack, countEach: WORDS_EACH, rules: "forgiving", shuffle: true })}
        >
          <span aria-hidden="true">{picture}</span>
          {title}
        </Action>
      ))}
    </div>
  );
}
