import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural, t } from "#i18n";
import { FOLDER_DAYS, SESSION_DAYS } from "../../worker/common/limits";
import type { Belongings, GameSummary, SetWordNews } from "../../worker/common/protocol";
import { givenTitle } from "../../worker/common/titles";
import { forgetClass } from "../game/class/remembered";
import { api, toApiError } from "../net/api";
import { Action } from "../ui/action";
import { opened, recall } from "../ui/memory";
import { useLoad } from "../ui/use-load";
import { dayOf, someOf } from "../ui/wording";
import { ClassLinks } from "./class/class-links";
import { FORMAT_NAMES } from "./format-names";
import { KeyOffer } from "./key-offer";
import "../ui/cards.css";
import "./recent.css";

const SHOWN_AT_FIRST = 5;

function Game(game: GameSummary): JSX.Element {
  const { code, format, className, names, players, playedAt } = game;
  const title = givenTitle(game);
  const who = someOf(names, names.length, players);
  const name = FORMAT_NAMES[format];
  // A class's game is called what its class's page calls it.
  const label = title ?? ((!className && who) || name);
  const details = [className ?? (title && who), label !== name && name, dayOf(playedAt)];
  return (
    <li>
      <a href={`/s/${code}`}>{label}</a>
      <span class="small">{details.filter(Boolean).join(" · ")}</span>
    </li>
  );
}

function sentenceOf(news: SetWordNews): string {
  if (news.kind === "waits")
    return news.from
      ? t`${news.from} has set you a word. It is your turn!`
      : t`Someone has set you a word. It is your turn!`;
  const { name, word, status, incorrectCount } = news;
  if (status === "playing") return t`${name} is guessing your word.`;
  return status === "won"
    ? t`${name} got your word “${word}”, with ${plural(incorrectCount, { one: "# miss", other: "# misses" })}. It is your turn!`
    : t`${name} did not get your word “${word}”. It is your turn!`;
}

function News({ code, setWord }: GameSummary): JSX.Element | null {
  return setWord ? (
    <a class="button primary news" href={`/s/${code}`}>
      {sentenceOf(setWord)}
    </a>
  ) : null;
}

/** The list of games, and the news of words that were set in them. */
function useGames(): [list: JSX.Element, news: JSX.Element[]] {
  const pageAt = (skip: number) => api("post", "/recent", { json: { sessions: opened(), skip } });
  const first = useLoad(() => pageAt(0));
  const [later, setLater] = useState<NonNullable<typeof first.value>[]>([]);
  const pages = first.value ? [first.value, ...later] : [];
  const byCode = new Map(pages.flatMap((page) => page.games).map((game) => [game.code, game]));
  const games = [...byCode.values()].sort((a, b) => b.playedAt - a.playedAt);
  const next = pages[pages.length - 1]?.next ?? null;
  // A game that has been opened meanwhile has moved to the front.
  const more = async (skip: number): Promise<void> =>
    setLater([...later, ...(await Promise.all([0, skip].map(pageAt)))]);
  const list = (
    <section class="card stack">
      <h2>{t`Recent games`}</h2>
      {!first.value && first.placeholder}
      {first.value && games.length === 0 && next === null && <p>{t`None yet.`}</p>}
      <ul class="lines roomy">
        {games.map((game) => (
          <Game key={game.code} {...game} />
        ))}
      </ul>
      {next !== null && <Action kind="quiet" run={() => more(next)}>{t`Show more`}</Action>}
      <p class="small">{t`A game is deleted after ${SESSION_DAYS} days without play.`}</p>
    </section>
  );
  return [list, games.map((game) => <News key={game.code} {...game} />)];
}

/** Those that a pupil has signed in to here, less any that have since been deleted. */
function useJoinedClasses(): { code: string; name: string }[] {
  const [joined, setJoined] = useState(recall().classes ?? []);
  useEffect(() => {
    for (const { code } of joined)
      api("get", "/classes/:code", { param: { code } }).catch((error) => {
        if (toApiError(error).failure.code !== "not_found") return;
        forgetClass(code);
        setJoined(recall().classes ?? []);
      });
  }, []);
  return joined;
}

export function Recent(mine: Belongings): JSX.Element {
  const { classes, files } = mine;
  const joined = useJoinedClasses();
  const [games, news] = useGames();
  return (
    <>
      {news}
      <div class="columns recent">
        {joined.length > 0 && (
          <section class="card stack">
            <h2>{t`Go to your class`}</h2>
            {joined.map(({ code, name }) => (
              <a key={code} class="button primary" href={`/c/${code}`}>
                {name}
              </a>
            ))}
          </section>
        )}
        {classes.length > 0 && (
          <section class="card stack">
            <h2>{t`Your classes`}</h2>
            <ClassLinks classes={classes} />
          </section>
        )}
        {games}
        {files.length > 0 && (
          <section class="card stack">
            <h2>{t`Recent files`}</h2>
            <ul class="lines">
              {files.slice(0, SHOWN_AT_FIRST).map(({ filename, url, rounds }) => (
                <li key={filename}>
                  <a href={url}>{filename}</a>
                  <span class="small">{plural(rounds, { one: "# round", other: "# rounds" })}</span>
                </li>
              ))}
            </ul>
            <p class="small">
              {t`Files stay until you delete them, or for ${FOLDER_DAYS} days after your last visit.`}
            </p>
          </section>
        )}
        <KeyOffer mine={mine} />
      </div>
      <p class="centre small">
        <a href="/device">{t`Forget this browser`}</a>
      </p>
    </>
  );
}
