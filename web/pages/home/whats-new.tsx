// The top of the home page: what waits in a class, words to guess, and today's word.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Belongings, DailyRecord, GameSummary, SetWordNews } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { dailyGame, goToGame, useToday } from "../../game/start-game";
import { answerTo, api, unreachable } from "../../net/api";
import { Connection } from "../../net/connection";
import { Action } from "../../ui/action";
import { recall } from "../../ui/memory";
import { useWhenShown } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import { sentences } from "../../ui/wording";
import "./whats-new.css";

const GAMES_LISTENED_TO = 3;

function sentenceOf(news: SetWordNews, isChallenge: boolean): string {
  if (news.kind !== "played") {
    const { from } = news;
    if (news.kind === "owed")
      return from ? t`It is your turn to send ${from} a word.` : t`Send one back`;
    return from
      ? t`${from} has set you a word. It is your turn!`
      : t`Someone has set you a word. It is your turn!`;
  }
  const { word, status, incorrectCount } = news;
  const name = news.name || t`The other player`;
  if (status === "playing") return t`${name} is guessing your word.`;
  return sentences(
    status === "won"
      ? t`${name} got your word “${word}”, with ${plural(incorrectCount, { one: "# miss", other: "# misses" })}.`
      : t`${name} did not get your word “${word}”.`,
    !isChallenge && t`It is your turn!`,
  );
}

/** Listens to the games in which a word goes back and forth, and calls `changed` when one has been set or played. */
function useNewTurns(codes: string[], changed: () => void): void {
  useEffect(() => {
    const connections = codes.map((code) => {
      let seen: string | undefined;
      const hear = (): void => {
        const { view } = connection.feed;
        const now =
          view &&
          `${view.round?.number} ${view.round?.status} ${"turns" in view && view.turns.setWord?.mine}`;
        if (seen && now !== seen) changed();
        seen = now;
      };
      const connection: Connection = new Connection(code, hear, []);
      return connection;
    });
    return () => connections.forEach(({ feed }) => void feed.close());
  }, [codes.join()]);
}

function DailyWords({ isFinished, streak, lastStreak, yesterday }: DailyRecord): JSX.Element {
  return (
    <>
      {!isFinished && (
        <Action kind="primary" run={() => dailyGame().then(goToGame)}>
          {sentences(
            t`Today’s word is waiting.`,
            streak > 0 && t`Your streak is ${plural(streak, { one: "# day", other: "# days" })}.`,
            streak === 0 &&
              lastStreak > 1 &&
              t`Your last streak was ${plural(lastStreak, { one: "# day", other: "# days" })}.`,
          )}
        </Action>
      )}
      {yesterday && (
        <Action run={() => dailyGame(yesterday).then(goToGame)}>{t`Play yesterday’s word`}</Action>
      )}
    </>
  );
}

interface WaitingProps {
  mine?: Belongings;
  games?: GameSummary[];
  /** Called once there is nothing more to come. */
  shown(): void;
  /** Reloads `games`. */
  changed(): void;
}

export function Waiting({ mine, games = [], shown, changed }: WaitingProps): JSX.Element {
  const date = useToday();
  const listened = games.filter(({ format, setWord }) => format === "challenge" || setWord);
  useNewTurns(
    listened.slice(0, GAMES_LISTENED_TO).map(({ code }) => code),
    changed,
  );
  useWhenShown(changed);
  const playsDaily = mine?.days || recall().hasPlayedDaily;
  const inClasses = [mine?.children, mine?.classes, mine?.joined, recall().classes].some(
    (each) => each?.length,
  );
  const daily = useLoad(
    async () => (playsDaily ? answerTo(api.daily.$get({ query: { date } })) : null),
    `${date} ${Boolean(mine)}`,
  );
  const classes = useLoad(
    async () =>
      inClasses && (await import("./class-buttons").catch(unreachable)).classButtons(mine),
    `${date} ${Boolean(mine)}`,
  );
  useWhenShown(daily.reload);
  useWhenShown(classes.reload);
  const isAllHere = [daily, classes].every(({ value, error }) => value !== undefined || error);
  useLayoutEffect(() => void (isAllHere && shown()), [isAllHere]);
  const news = games.flatMap(({ setWord, code, format }) => {
    if (!setWord) return [];
    const text = sentenceOf(setWord, format === "challenge");
    return { code, text, isMyTurn: setWord.kind !== "played" };
  });
  return (
    <div class="waiting">
      {classes.value}
      {news
        .sort((a, b) => Number(b.isMyTurn) - Number(a.isMyTurn))
        .map(({ code, isMyTurn, text }) => (
          <a key={code} class={isMyTurn ? "button primary" : "button"} href={`/s/${code}`}>
            {text}
          </a>
        ))}
      {daily.value && <DailyWords {...daily.value} />}
    </div>
  );
}
