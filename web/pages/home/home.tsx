import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { languageName } from "#common/text/language-name";
import { LOCALES, locale, t } from "#i18n";
import { Cheer } from "../../game/board/picture";
import { dailyGame, goToGame, playIn, quickGame, startGame } from "../../game/start-game";
import { Packs, usePacks } from "../../game/topics";
import { answerTo, api, fetchBelongings, unreachable } from "../../net/api";
import { preloaded } from "../../net/preloaded";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { lazy } from "../../ui/lazy";
import { opened, useMemory } from "../../ui/memory";
import { Page } from "../../ui/page";
import { useTimeout } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import "./home.css";

declare module "../../ui/memory" {
  interface Memory {
    topicLanguage?: string;
  }
}

const Recent = lazy("Recent", () => import("./recent"));
const Waiting = lazy("Waiting", () => import("./whats-new"));

/** The buttons stay hidden this long at most while `Waiting` loads, so none moves under a finger. */
const PATIENCE_MS = 3_000;

async function join(typed: string): Promise<void> {
  const module = await import("./join").catch(unreachable);
  return module.join(typed);
}

function Play(): JSX.Element {
  const { pack, inPlaceOf } = preloaded.ownWords ?? {};
  return (
    <section class="stack play">
      <h1>{t`Can you guess the word?`}</h1>
      <div class="ways">
        <Action
          kind="primary"
          run={() => startGame(pack ? { pack, clues: false } : {})}
        >{t`Play`}</Action>
        <p>{t`The classic game, alone or in turns`}</p>
        <Action run={() => dailyGame().then(goToGame)}>{t`Today’s word`}</Action>
        <p>{t`One a day, the same for everyone`}</p>
        <Action run={() => quickGame().then(goToGame)}>{t`Quick game`}</Action>
        <p>{t`How many can you win in a row?`}</p>
        <a class="button" href="/challenge">{t`Challenge someone`}</a>
        <p>{t`Send them a word of your own`}</p>
      </div>
      {inPlaceOf && (
        <Action kind="quiet" run={() => startGame({})}>
          {playIn(inPlaceOf)}
        </Action>
      )}
    </section>
  );
}

function Topics(): JSX.Element {
  const [{ topicLanguage: language = locale }, change] = useMemory();

  return (
    <section class="stack part words">
      <div class="row">
        <h2>{t`Levels and topics`}</h2>
        <select
          aria-label={t`Language of the words`}
          value={language}
          onChange={({ currentTarget }) => change({ topicLanguage: currentTarget.value })}
        >
          {LOCALES.map((each) => (
            <option key={each} value={each}>
              {languageName(each)}
            </option>
          ))}
        </select>
      </div>
      <Packs packs={usePacks(language)} play={(pack) => quickGame(pack).then(goToGame)} />
    </section>
  );
}

export function Home(): JSX.Element {
  const { value: mine, error } = useLoad(fetchBelongings);
  const { joined, classes, challenges, hasPlayedDaily, hasChildren } = useMemory()[0];
  // From this browser's storage alone, so it is known before the server answers.
  const isKnownHere = Boolean(joined || classes || hasPlayedDaily || hasChildren);
  const hasThings =
    mine &&
    (mine.browsers > 1 ||
      mine.days > 0 ||
      Object.values(mine).some((held) => Array.isArray(held) && held.length > 0));
  const isKnown = Boolean(isKnownHere || hasThings);
  const recent = useLoad(
    async () =>
      isKnown
        ? answerTo(api.recent.$post({ json: { sessions: opened(), challenges } }))
        : undefined,
    isKnown,
  );
  const [isSettled, setSettled] = useState(!isKnownHere);
  useEffect(() => void (isKnownHere && Waiting.preload()), []);
  useTimeout(PATIENCE_MS, () => setSettled(true));
  // Someone who has only ever pressed Play is spared the download of `Recent`, until they ask.
  const [isAsked, setAsked] = useState(false);
  const games = recent.value?.games ?? [];
  const showsRecent =
    isAsked || games.some(({ format }) => format !== "turns") || mine?.classes[0] || mine?.files[0];
  return (
    <Page>
      {Boolean((mine || error) && (recent.value || recent.error)) && (
        <Waiting
          mine={mine}
          games={recent.value?.games}
          shown={() => setSettled(true)}
          changed={recent.reload}
        />
      )}
      <div class={isSettled ? "home" : "home unsettled"}>
        <Cheer picture="gallows" maxGuesses={6} />
        <Play />
        <section class="stack part">
          <Ask
            name="code"
            label={t`Have a game or class code?`}
            button={t`Join`}
            field={{ autocapitalize: "characters", placeholder: "WDJB-MJHT" }}
            submit={join}
          />
        </section>
        <Topics />
        <section class="stack part">
          <h2>{t`For a parent`}</h2>
          <p>{t`Type in this week’s spellings. Your child hears each word and writes it, and you see which ones need more practice.`}</p>
          <a class="button" href="/spellings">{t`Practise spellings`}</a>
        </section>
        <section class="stack part">
          <h2>{t`For a teacher`}</h2>
          <p>{t`Race the whole class on your own words, or set spelling homework that marks itself.`}</p>
          <a class="button" href="/host">{t`Host a game`}</a>
        </section>
      </div>
      {mine && showsRecent && <Recent mine={mine} first={recent} />}
      <footer class="centre small">
        {!showsRecent && games[0] && <Action run={() => setAsked(true)}>{t`Recent games`}</Action>}
        <p class="row">
          <a href="/classes">{t`Classes`}</a>
          {locale === "en" && <a href="/host?scheme=en-year-1">{t`Spelling scheme`}</a>}
          <a href="/host?format=teams">{t`Teams on a whiteboard`}</a>
          {!!mine?.lists.length && <a href="/lists">{t`My lists`}</a>}
          <a href="/results">{t`Result files`}</a>
          <a href="/device">{t`Use on another device`}</a>
          {isKnown && <a href="/device">{t`Forget this browser`}</a>}
        </p>
        <p>{t`No accounts, no ads.`}</p>
      </footer>
    </Page>
  );
}
