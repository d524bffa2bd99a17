// The top of the home page: each child's spellings, words to guess, the pupil's classes, today's word
// and a teacher's open homework.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { HomeworkProgress } from "#common/protocol/class-views";
import { DAY_MS } from "#common/protocol/limits";
import type { Belongings, DailyRecord, GameSummary, SetWordNews } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { dailyGame, goToGame, useToday } from "../../game/start-game";
import { answerTo, api, classApi, fetchClass, toApiError } from "../../net/api";
import { Action } from "../../ui/action";
import { recall } from "../../ui/memory";
import { useLoad, useWhenShown } from "../../ui/use-load";
import { sentences } from "../../ui/wording";
import { ChildButton, fetchChild } from "../at-home/child-button";
import { titleOf } from "../game-titles";
import "./waiting.css";
import type { PublicClass } from "#common/protocol/class-views";
import { Connection } from "../../net/connection";

const CLASSES_ASKED = 8;
const GAMES_LISTENED_TO = 3;
/** How long homework that is unfinished stays news, after it was set or was due. */
const HOMEWORK_NEWS_MS = 10 * DAY_MS;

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

/**
 * The classes that a pupil has signed in to here, less any deleted. `known` is the server's list,
 * in case this browser's storage was cleared.
 */
async function joinedClasses(known: string[] = []): Promise<PublicClass[]> {
  const remembered = recall().classes ?? [];
  const codes = new Set([...known, ...remembered.map(({ code }) => code)]);
  const find = (code: string): Promise<PublicClass | undefined> =>
    fetchClass(code).catch((error) =>
      toApiError(error).failure.code === "not_found"
        ? undefined
        : remembered.find((each) => each.code === code),
    );
  return (await Promise.all([...codes].map(find))).filter((found) => found !== undefined);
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

function isNews({ done, pupils, opens, due, createdAt }: HomeworkProgress): boolean {
  if (opens && new Date(`${opens}T00:00`).getTime() > Date.now()) return false;
  return done < pupils && Date.now() - (due ? Date.parse(due) : createdAt) < HOMEWORK_NEWS_MS;
}

/** Each class's latest homework that some have yet to finish. One class that fails hides no other. */
async function homeworkOf({
  classes,
}: Belongings): Promise<(HomeworkProgress & { className: string; path: string })[]> {
  const latest = classes.slice(-CLASSES_ASKED).map(({ code, name }) =>
    answerTo(classApi.progress.$get({ param: { code } })).then(
      ({ homework }) =>
        homework
          .filter(isNews)
          .slice(-1)
          .map((each) => ({
            ...each,
            className: name,
            path: each.parts ? `/c/${code}` : `/s/${each.code}`,
          })),
      () => [],
    ),
  );
  return (await Promise.all(latest)).flat();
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
  const { value, error, reload } = useLoad(
    () =>
      Promise.all([
        playsDaily ? answerTo(api.daily.$get({ query: { date } })) : undefined,
        mine && homeworkOf(mine),
        joinedClasses(mine?.joined),
        Promise.all(
          mine?.children.map(({ code }) => fetchChild(code).catch(() => undefined)) ?? [],
        ),
      ]),
    `${date} ${Boolean(mine)}`,
  );
  useWhenShown(reload);
  const [record, homework = [], joined = recall().classes ?? [], children = []] = value ?? [];
  useLayoutEffect(() => void ((value || error) && shown()), [value, error]);
  const news = games.flatMap(({ setWord, code, format }) =>
    setWord
      ? {
          code,
          isMyTurn: setWord.kind !== "played",
          text: sentenceOf(setWord, format === "challenge"),
        }
      : [],
  );
  return (
    <div class="waiting">
      {children.map((child) => child && <ChildButton key={child.code} child={child} />)}
      {news
        .sort((a, b) => Number(b.isMyTurn) - Number(a.isMyTurn))
        .map(({ code, isMyTurn, text }) => (
          <a key={code} class={isMyTurn ? "button primary" : "button"} href={`/s/${code}`}>
            {text}
          </a>
        ))}
      {joined.map(({ code, name }) => (
        <a key={code} class="button primary" href={`/c/${code}`}>
          {t`Go to your class`}: {name}
        </a>
      ))}
      {record && <DailyWords {...record} />}
      {homework.map((each) => (
        <a key={each.code} class="button" href={each.path}>
          {each.className} · {titleOf(each)} · {t`${each.done} of ${each.pupils} done`}
        </a>
      ))}
    </div>
  );
}
