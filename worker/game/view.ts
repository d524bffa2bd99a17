import { isEveryday } from "#common/protocol/packs";
import { refusal } from "#common/protocol/refusal";
import { isDealtByHost } from "#common/protocol/rules";
import type { GameSummary, PlayerView, View } from "#common/protocol/views";
import { hasOpened } from "./calendar";
import { classView, inClassOrder, isForPupil, pupilIn } from "./class-seats";
import { FORMATS, formatOf } from "./formats/index";
import { type Holder, isTeacher, NOBODY, pupilHolder } from "./holder";
import { playerOf, playersOf, roster } from "./players";
import { removedPlayers } from "./removal";
import { assertAdmitted, blankSeat, seatOf } from "./seats";
import { type Game, lastPlayedAt, type Player, type Seat, type World } from "./state";

const NAMES_IN_SUMMARY = 4;

function titleFor({ settings }: Game, { host }: Seat): Pick<View, "title" | "topic"> {
  return host || settings.class
    ? { title: settings.title ?? undefined, topic: settings.topic }
    : {};
}

/** Sent only for lists that the next game carries on from. For any other it would give the open word away. */
function wordIndexOf({ settings, progress }: Game): Pick<View, "wordIndex" | "wordIndexIn"> {
  const { list, shuffle, format, startAt } = settings;
  const wordIndex = startAt + progress.dealt;
  if (shuffle) return {};
  if (list === "default") return { wordIndex };
  return format === "turns" && isEveryday(list) ? { wordIndex, wordIndexIn: list } : {};
}

/** A line in the recent games of someone who has a seat. */
export function summaryFor(game: Game, seat: Seat, world: World): GameSummary {
  const { code, format } = game.settings;
  const players =
    seat.host || formatOf(game).resultsArePublic ? roster(game).filter(({ name }) => name) : [];
  return {
    code,
    format,
    ...titleFor(game, seat),
    className: game.progress.classList?.name,
    names: players.slice(0, NAMES_IN_SUMMARY).map(({ name }) => name),
    players: players.length,
    playedAt: lastPlayedAt(game),
    setWord: formatOf(game).setWordNews?.({ game, seat, world }),
    ...wordIndexOf(game),
  };
}

/** The players that the seat can go on as, even in a locked game. */
function ownPlayers(game: Game, { players, removedPlayers }: Seat): Player[] {
  const left = playersOf(game, removedPlayers).filter(
    ({ left, typedName, mergedInto }) => left && typedName && !mergedInto,
  );
  return [...playersOf(game, players), ...left];
}

function describeByRound({ round }: Player): Pick<PlayerView, "state"> {
  return { state: round?.status === "playing" ? "playing" : "waiting" };
}

function playersForHost(game: Game): PlayerView[] {
  const describe = formatOf(game).describe?.(game) ?? describeByRound;
  const { class: tie, format } = game.settings;
  const players = tie && !isDealtByHost(format) ? inClassOrder(game, roster(game)) : roster(game);
  return players.map((each) => ({ id: each.id, name: each.name, ...describe(each) }));
}

/** All that one browser may see of a game. Every answer and every frame is built here. */
export function viewFor(game: Game, holder: Holder, world: World): View {
  const { settings, progress } = game;
  const format = formatOf(game);
  const seat = seatOf(game, holder);
  assertAdmitted(seat);
  const you = playerOf(game, seat.player);

  const { title, topic } = titleFor(game, seat);
  const common = {
    code: settings.code,
    title,
    topic,
    class: classView(game, seat),
    next: progress.next ?? undefined,
    rules: settings.rules,
    prompt: settings.prompt,
    capitals: settings.capitals,
    maxGuesses: settings.maxGuesses,
    language: settings.language,
    picture: settings.picture,
    hints: settings.hints ? undefined : (false as const),
    wordCount: settings.wordCount,
    hasEnd: settings.hasEnd || undefined,
    countEach: settings.countEach ?? undefined,
    ...wordIndexOf(game),
    locked: progress.locked,
    ended: progress.ended,
    isHost: seat.host,
    you: you
      ? {
          id: you.id,
          name: you.name,
          won: you.won,
          isTwin: you.isTwin || undefined,
          looksAtWords: you.looksAtWords || undefined,
        }
      : null,
    nameRemoved:
      (!you && !seat.host && playerOf(game, seat.removedPlayers.at(-1))?.left === false) ||
      undefined,
    namesHere: ownPlayers(game, seat).map(({ name }) => name),
    resultCount:
      seat.host || format.resultsArePublic ? game.finishedCount - progress.erased : undefined,
    players: seat.host ? playersForHost(game) : undefined,
    untouched: format.untouched?.(game),
    removed: seat.host ? removedPlayers(game) : undefined,
  };
  return Object.assign(common, format.view({ game, seat, world }));
}

/** What anyone who has the link is told before opening it. */
export type Preview = Pick<View, "picture" | "language"> & { from?: string };

export function previewOf(game: Game, world: World): Preview {
  const news = formatOf(game).setWordNews?.({ game, seat: blankSeat(0, NOBODY), world });
  const { picture, language } = game.settings;
  return { picture, language, from: news?.kind === "waits" ? news.from : undefined };
}

/** A stranger is kept out of a group's homework too, since any pupil can sign out and be one. */
function isHidden(game: Game, holder: Holder, now: number): boolean {
  const opens = game.settings.class?.opens;
  if (isTeacher(holder)) return false;
  if (opens && !hasOpened(opens.date, opens.timeZone, now)) return true;
  if (!game.progress.classList?.audience) return false;
  const pupil = pupilIn(game, holder);
  return !pupil || !isForPupil(game, pupil.id);
}

/** A practice opens only for its pupil, homework for those whom it is set, and a solo game for its player. */
export function assertMayOpen(game: Game, holder: Holder, now: number): void {
  const { class: tie, date } = game.settings;
  if (tie?.practiceOf && holder !== pupilHolder(tie.practiceOf))
    throw refusal("othersPractice", { classCode: tie.code });
  if (tie?.isAtHome && !pupilIn(game, holder) && !isTeacher(holder))
    throw refusal("othersSpellings");
  if (tie && isHidden(game, holder, now)) throw refusal("notYourHomework", { classCode: tie.code });
  if (formatOf(game).isPrivate && !game.seats.get(holder)?.host)
    throw refusal("othersGame", { isDaily: date !== undefined });
}

/** For a page that polls in place of a socket: the parts of a view whose change it must hear at once, or soon. */
export function newsIn(view: View): { urgent: unknown; soon?: unknown } {
  if (FORMATS[view.format].sendsEveryGuess) {
    // A wait counts down by itself, so only its start and its end are news.
    const withoutWaits = (key: string, value: unknown): unknown =>
      key === "skippableIn" ? typeof value === "number" : value;
    return { urgent: JSON.stringify(view, withoutWaits) };
  }
  // A player's own moves are answered, and classmates' progress can wait.
  const { ended, locked, next, finale, nameRemoved, you, isHost } = view;
  const word = "race" in view && [view.race.open, view.race.board?.number, view.race.sitsOut];
  return {
    urgent: [word, ended, locked, next, finale, nameRemoved, you?.id, you?.name, view.class?.pupil],
    soon: isHost ? view : undefined,
  };
}
