import { isSpelling } from "#common/protocol/rules";
import { hasOpened } from "../game/calendar";
import { decoded, forEachOf } from "../storage/calls";
import { sessionAt } from "../storage/objects";
import { classListFor, isForAll, termsOf } from "./columns";
import { condensed } from "./learning";
import type { ClassRecord, Pupil } from "./record";
import type { Store } from "./store";
import type { Tally } from "./tally";
import { daysIn, type GameRecord, type GameTries, onlyOf, withNews } from "./tries";

/**
 * A class's dealings with its sessions. A session only says that it has news; the class then asks for
 * the rounds after those that it holds, so however often either is repeated each round arrives once.
 */
export class ClassGames {
  constructor(
    private readonly store: Store,
    private readonly env: Env,
    private readonly record: () => ClassRecord,
  ) {}

  private pupilIds(): Set<number> {
    return new Set(this.record().pupils.map(({ id }) => id));
  }

  /** The stored tries, plus any that the session has not handed over yet. Nothing is written unless `keep` is set. */
  private async fetch({ code }: GameRecord, keep: boolean): Promise<GameTries | undefined> {
    for (;;) {
      const asked = this.store.gameWith(code);
      if (!asked) return undefined;
      const news = decoded(await sessionAt(this.env, code).news(asked.received, keep));
      const game = this.store.gameWith(code);
      // Another request collected, or the game was deleted, while its session was asked.
      if (game?.received !== asked.received) continue;
      const held = this.store.triesOf({ ...game, news: Math.max(0, game.news - asked.news) });
      const { timeZone } = this.record();
      const whole = news ? onlyOf(this.pupilIds(), withNews(held, news, timeZone)) : held;
      if (keep) this.store.write(() => this.store.putTries(whole));
      return whole;
    }
  }

  collect(games: GameRecord[] = this.store.games().filter(({ news }) => news)): Promise<void> {
    return forEachOf(games, (game) => this.fetch(game, true));
  }

  /** Collects from this pupil's group's open games. True if the pupil turns out to have begun one. */
  async findBegunBy({ id, group }: Pupil): Promise<boolean> {
    const { timeZone } = this.record();
    const asked = this.store
      .games()
      .filter((game) => game.state === "open" && !isForAll(game) && !game.started.includes(id))
      .filter(
        (game) => (game.group ?? group) === group && hasOpened(game.opens, timeZone, Date.now()),
      );
    await this.collect(asked);
    return asked.some(({ code }) => this.store.gameWith(code)?.started.includes(id));
  }

  /** The marks and words to learn as of now, once all news has been stored. */
  async collectedTally(): Promise<Tally> {
    await this.collect();
    return this.store.tally;
  }

  /** The same, or only up to date for one `pupil`. It stores no news, so any number of pupils may ask. */
  async tally(pupil?: Pupil): Promise<Tally> {
    const isForOthers = ({ practiceOf, group, started }: GameRecord, own: Pupil): boolean =>
      practiceOf
        ? practiceOf !== own.id
        : group !== undefined &&
          !started.includes(own.id) &&
          ![own, ...(own.earlier ?? [])].some((then) => then.group === group);
    const { store } = this;
    const fetched: (GameTries | undefined)[] = [];
    await forEachOf(
      store.games().filter((game) => game.news && !(pupil && isForOthers(game, pupil))),
      // No alarm collects a game from release 2, which has no `rules`, so it is stored now.
      async (game) => fetched.push(await this.fetch(game, !game.rules)),
    );
    const { tally } = store;
    const pupils = this.pupilIds();
    for (const held of fetched) {
      if (held && store.gameWith(held.game.code)) tally.note(onlyOf(pupils, held));
    }
    return tally;
  }

  /** Read one game at a time, to spare memory. */
  *spellingTries(): Generator<GameTries> {
    for (const game of this.store.games())
      if (isSpelling(game) || game.practiceOf) yield this.store.triesOf(game);
  }

  /** Takes deleted pupils out of the marks. Their practices go when the sessions are told. */
  forgetDeletedPupils(): void {
    this.store.dropTally();
    const pupils = this.pupilIds();
    for (const game of this.store.games()) {
      const held = this.store.triesOf(game);
      const left = onlyOf(pupils, held);
      if (left !== held) this.store.putTries(left);
    }
  }

  /** A pupil's earlier practices in one language become one record, and their sessions go. */
  async retirePractices(pupil: number, latest: string): Promise<void> {
    const { id: latestId = 0 } = this.store.gameWith(latest) ?? {};
    const earlier = (): GameRecord[] =>
      this.store.games().filter(({ practiceOf, id }) => practiceOf === pupil && id < latestId);
    for (const game of earlier().filter(({ state }) => state !== "expired")) {
      await this.collect([game]);
      await sessionAt(this.env, game.code).deleteWithClass();
      const retired = earlier().filter(
        ({ language, state, code }) =>
          language === game.language && (state === "expired" || code === game.code),
      );
      const [first, ...rest] = retired;
      if (!first) continue;
      const held = retired.map((each) => this.store.triesOf(each));
      const words = condensed(held.flatMap((each) => each.words));
      const days = [...new Set(held.flatMap(daysIn))];
      this.store.write(() => {
        for (const each of rest) this.store.deleteGame(each);
        this.store.putTries({ game: { ...first, state: "expired", news: 0, days }, words });
      });
    }
  }

  /** Its class, or the pupil whose practice it is, has been deleted. */
  private isDoomed({ practiceOf }: GameRecord, { deleted, pupils }: ClassRecord): boolean {
    return deleted || (practiceOf !== null && !pupils.some(({ id }) => id === practiceOf));
  }

  /** The codes of the games that have yet to hear of a change to the class's record. */
  behind(): string[] {
    const record = this.record();
    const isBehind = (game: GameRecord): boolean =>
      this.isDoomed(game, record) || (game.state !== "expired" && game.revision < record.revision);
    return this.store.games().flatMap((game) => (isBehind(game) ? game.code : []));
  }

  /** Sends a game the class's pupils and its own title and dates, or deletes it. */
  async tell(code: string): Promise<void> {
    const [game, record] = [this.store.gameWith(code), this.record()];
    if (!game) return;
    const doomed = this.isDoomed(game, record);
    const session = sessionAt(this.env, code);
    const list = classListFor(game, game.column ? this.store.partsOf(game.column) : [game], record);
    if (game.state !== "expired")
      await (doomed ? session.deleteWithClass() : session.followClass(list, termsOf(game, record)));
    const now = this.store.gameWith(game.code);
    if (now && doomed) this.store.deleteGame(now);
    else if (now) this.store.putGame({ ...now, revision: Math.max(now.revision, list.revision) });
  }
}
