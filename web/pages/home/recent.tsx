import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAY_MS, SESSION_DAYS } from "#common/protocol/limits";
import { givenTitle } from "#common/protocol/packs";
import type { Belongings, GameSummary } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { answerTo, api } from "../../net/api";
import { Action } from "../../ui/action";
import { opened } from "../../ui/memory";
import type { Loaded } from "../../ui/use-load";
import { dayOf, someOf } from "../../ui/wording";
import { ClassLinks } from "../class/class-links";
import { FORMAT_NAMES } from "../game-titles";
import "../../ui/cards.css";
import "./recent.css";

const FILES_SHOWN = 5;
/** How long before a game is deleted its line says so. */
const NOTICE_MS = 14 * DAY_MS;

function Game(game: GameSummary): JSX.Element {
  const { code, format, className, names, players, playedAt } = game;
  const title = givenTitle(game);
  const who = someOf(names, names.length, players);
  const name = FORMAT_NAMES[format];
  // A class's game is called what its class's page calls it.
  const label = title ?? ((!className && who) || name);
  const goesAt = playedAt + SESSION_DAYS * DAY_MS;
  const details = [
    className ?? (title && who),
    label !== name && name,
    dayOf(playedAt),
    goesAt - Date.now() < NOTICE_MS && t`deleted on ${dayOf(goesAt)}, unless it is played`,
  ];
  return (
    <li>
      <a href={`/s/${code}`}>{label}</a>
      <span class="small">{details.filter(Boolean).join(" · ")}</span>
    </li>
  );
}

type GamesPage = { games: GameSummary[]; next: number | null };

interface RecentProps {
  mine: Belongings;
  /** The first page of games, which the home page has asked for already. */
  first: Loaded<GamesPage | undefined>;
}

function Games({ first }: Pick<RecentProps, "first">): JSX.Element | null {
  const pageAt = (skip: number) =>
    answerTo(api.recent.$post({ json: { sessions: opened(), skip } }));
  const [later, setLater] = useState<GamesPage[]>([]);
  const pages = first.value ? [first.value, ...later] : [];
  const byCode = new Map(pages.flatMap((page) => page.games).map((game) => [game.code, game]));
  const games = [...byCode.values()].sort((a, b) => b.playedAt - a.playedAt);
  const next = pages[pages.length - 1]?.next ?? null;
  if (first.value && games.length === 0 && next === null) return null;
  // Fetch the first page again too: a game that was opened meanwhile has moved there, and would be
  // missed.
  const more = async (skip: number): Promise<void> =>
    setLater([...later, ...(await Promise.all([0, skip].map(pageAt)))]);
  return (
    <section class="card stack">
      <h2>{t`Recent games`}</h2>
      {!first.value && first.placeholder}
      <ul class="lines roomy">
        {games.map((game) => (
          <Game key={game.code} {...game} />
        ))}
      </ul>
      {next !== null && <Action kind="quiet" run={() => more(next)}>{t`Show more`}</Action>}
    </section>
  );
}

export function Recent({ mine: { classes, files }, first }: RecentProps): JSX.Element {
  return (
    <div class="columns recent">
      {classes.length > 0 && (
        <section class="card stack">
          <h2>{t`Your classes`}</h2>
          <ClassLinks classes={classes} />
        </section>
      )}
      <Games first={first} />
      {files.length > 0 && (
        <section class="card stack">
          <h2>{t`Recent files`}</h2>
          <ul class="lines">
            {files.slice(0, FILES_SHOWN).map(({ filename, url, rounds }) => (
              <li key={filename}>
                <a href={url}>{filename}</a>
                <span class="small">{plural(rounds, { one: "# round", other: "# rounds" })}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
