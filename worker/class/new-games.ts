// Makes a class's games: one at a time, or weeks of homework at once.

import type { NewTest, Weeks } from "#common/protocol/class-views";
import { LIMITS } from "#common/protocol/limits";
import { Refusal, refusal } from "#common/protocol/refusal";
import { isSpellingHomework, showsWordsUnlessTold } from "#common/protocol/rules";
import type { View } from "#common/protocol/views";
import { openSession } from "../folder/games";
import { hasOpened } from "../game/calendar";
import { type Opening, topicOf } from "../game/setup";
import { CALLS_AT_ONCE } from "../storage/calls";
import { failureOf } from "../storage/faults";
import { sessionAt } from "../storage/objects";
import { assertDatesInOrder, classListFor, columnWith, partFor, termsOf, todayOf } from "./columns";
import { type ClassRecord, knownGroup } from "./record";
import type { Store } from "./store";
import type { GameRecord } from "./tries";
import { digestOf, earlierColumn, missingGames, namedWeeks, type Planned } from "./weeks";

/** The columns that a request has set, and how many of their games are new. */
export type Setting = { columns: string[]; made: number };

type Made = { view: View; game: Omit<GameRecord, "id"> };

export class NewGames {
  /** Weeks are set one request at a time, so that a second press sees what the first has made. */
  private setting: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly env: Env,
    private readonly record: () => ClassRecord,
  ) {}

  private assertRoomFor(count: number): void {
    if (this.store.markedGames().length + count > LIMITS.classGames)
      throw refusal("tooManyClassGames", { limit: LIMITS.classGames });
  }

  private async make({ opening, place }: Planned): Promise<Made> {
    const record = this.record();
    const { isInHostsFolder, practiceOf = null, ...audience } = place;
    const { due = null, title = null, opens, showWords } = opening.options;
    const planned = { ...audience, title, due, opens, createdAt: Date.now(), started: [] };
    const classList = classListFor(planned, [...this.store.partsOf(place.column), planned], record);
    const madeBy = (isInHostsFolder && opening.host) || undefined;
    const tie = {
      code: record.code,
      due,
      opens: termsOf(planned, record).opens,
      practiceOf,
      madeBy,
      isTest: place.testOf ? (true as const) : undefined,
      isAtHome: record.isAtHome,
    };
    const view = await openSession(this.env, { ...opening, class: tie, classList });

    const { code, format, rules, picture, language, wordCount } = view;
    const isOnShow =
      format === "homework" && !practiceOf && (showWords ?? showsWordsUnlessTold(view));
    const entries = isOnShow ? await sessionAt(this.env, code).wordsSet() : undefined;
    const words =
      entries &&
      [...new Set(entries.map(({ word }) => word))].sort(new Intl.Collator(language).compare);
    const game: Made["game"] = {
      ...planned,
      ...{ code, format, rules, picture, language, wordCount, words, practiceOf },
      topic: topicOf(opening),
      activeAt: Date.now(),
      state: "open",
      received: 0,
      // A practice begins before it is listed here, so its first news may have been ignored.
      news: practiceOf ? 1 : 0,
      revision: classList.revision,
    };
    return { view, game };
  }

  /** Adds the game to the class. If this fails nobody learns its code, and the session simply expires. */
  private list({ game }: Made): void {
    if (this.store.gameWith(game.code)) return;
    if (!game.practiceOf) this.assertRoomFor(1);
    this.store.putGame({ ...game, id: (this.store.games().at(-1)?.id ?? 0) + 1 });
  }

  private async open(planned: Planned): Promise<View> {
    const made = await this.make(planned);
    this.list(made);
    return made.view;
  }

  openPractice(opening: Opening, practiceOf: number): Promise<View> {
    return this.open({ opening, place: { practiceOf } });
  }

  openGame(opening: Opening): Promise<View> {
    const { group, opens, due } = opening.options;
    const resent = this.store.gameWith(opening.code ?? "");
    if (!resent) this.assertRoomFor(1);
    assertDatesInOrder(opens, due);
    const like = resent ?? this.store.gameWith(opening.follows ?? "");
    const audience = like
      ? { group: like.group, except: like.except }
      : { group: group && knownGroup(this.record(), group) };
    // A sequel must not show the words sooner than the homework that it follows.
    const isComing = !hasOpened(like?.opens, this.record().timeZone, Date.now());
    const kept = like && {
      showWords: like.words !== undefined || like.testOf !== undefined,
      opens: isComing ? like.opens : opens,
    };
    const options = { ...opening.options, ...kept };
    const place: Planned["place"] = { ...audience, isInHostsFolder: true };
    return this.open({ opening: { ...opening, options }, place });
  }

  /** Lists the games in order, and stops at the first failure, so that a retry can carry on from there. */
  private async makeAll(planned: Planned[]): Promise<void> {
    this.assertRoomFor(planned.length);
    for (let start = 0; start < planned.length; start += CALLS_AT_ONCE) {
      const batch = planned.slice(start, start + CALLS_AT_ONCE).map((each) => this.make(each));
      for (const outcome of await Promise.allSettled(batch)) {
        if (outcome.status === "rejected") throw outcome.reason;
        this.list(outcome.value);
      }
    }
  }

  private async setMissing(weeks: Weeks, base: Opening): Promise<Setting> {
    const named = await namedWeeks(weeks);
    const plan = (): Planned[][] =>
      named.map((week) => missingGames(week, base, this.store.games(), this.record()));
    const planned = plan().flat();
    await this.makeAll(planned).catch((error: unknown) => {
      const set = plan().filter(({ length }) => length === 0).length;
      const failure = failureOf(error);
      const isPassing = failure.key === "internal" || failure.key === "interrupted";
      throw isPassing ? refusal("partlySet", { set, weeks: named.length }) : new Refusal(failure);
    });
    const games = this.store.games();
    const columns = named.flatMap((week) => [
      week.column,
      ...earlierColumn(week, games).flatMap(({ column }) => column ?? []),
    ]);
    return { columns, made: planned.length };
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.setting.then(work);
    this.setting = done.catch(() => undefined);
    return done;
  }

  setWeeks(weeks: Weeks, base: Opening): Promise<Setting> {
    return this.inTurn(() => this.setMissing(weeks, base));
  }

  /** Makes a test for each group's part of a homework. A resent request makes only those it lacks. */
  setTest({ id, game }: NewTest, base: Pick<Opening, "host" | "teacher">): Promise<Setting> {
    return this.inTurn(async () => {
      const [record, homework] = [this.record(), columnWith(this.store.markedGames(), game)];
      const [first] = homework;
      if (!isSpellingHomework(first)) throw refusal("notSpellingHomework");
      const column = await digestOf(JSON.stringify([id, first.column ?? first.code]));
      const tested = this.store.partsOf(column).map(({ testOf }) => testOf);
      const terms = { title: first.title ?? undefined, due: todayOf(record) };
      const plan = async (part: GameRecord): Promise<Planned> => {
        const { code: testOf, group, except } = part;
        const test = await sessionAt(this.env, testOf).testOfWords();
        const pupils = record.pupils.flatMap((pupil) =>
          partFor(pupil, homework, record) === part ? pupil.id : [],
        );
        return {
          opening: { ...test, ...base, options: { ...test.options, ...terms } },
          place: { column, group, except, testOf, pupils },
        };
      };
      const planned = await Promise.all(
        homework.filter(({ code }) => !tested.includes(code)).map(plan),
      );
      await this.makeAll(planned);
      return { columns: [column], made: planned.length };
    });
  }

  /** Gives the game's code. A request that is resent with the same `id` makes no second game. */
  setOnce(id: string, { opening, place }: Planned): Promise<string> {
    return this.inTurn(async () => {
      const column = await digestOf(id);
      const [made] = this.store.partsOf(column);
      return (made ?? (await this.open({ opening, place: { ...place, column } }))).code;
    });
  }
}
