import type { ClassChange, ClassNews, PupilsClass } from "#common/protocol/class-views";
import { CLASS_DAYS, DAY_MS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { nameKey } from "#common/text/names";
import { endLeasesOf } from "../identity/caller";
import { folderNow } from "../identity/person";
import { Alarm, atStartOfDay } from "../storage/alarm";
import { forEachOf } from "../storage/calls";
import { logError } from "../storage/faults";
import { type RemoteFolder, sessionAt } from "../storage/objects";
import { type Errand, Outbox, without } from "../storage/outbox";
import { Sockets } from "../storage/sockets";
import { ClassGames } from "./class-games";
import { NewGames } from "./new-games";
import {
  type ClassRecord,
  changed,
  groupCalled,
  knownGroup,
  knownPupil,
  liveRaceOf,
  type Pupil,
  pupilOn,
  withLiveRace,
  withNewRevision,
} from "./record";
import { personsOf } from "./staff";
import { Store } from "./store";
import { newsView, pupilsView } from "./views";

/** One extra day, because `usedAt` is updated only once a day. */
function expiryOf({ usedAt }: ClassRecord): number {
  return usedAt + (CLASS_DAYS + 1) * DAY_MS;
}

function isOver(record: ClassRecord): boolean {
  return record.deleted || expiryOf(record) <= Date.now();
}

/** A class in memory, kept in step with its storage, its games, its sockets and its alarm. */
export class LiveClass {
  readonly store: Store;
  readonly games: ClassGames;
  readonly newGames: NewGames;
  readonly sockets: Sockets<ClassNews>;
  readonly alarm: Alarm;
  private readonly outbox: Outbox;
  /** By browser: how often it was signed out or linked since the class woke. It goes in its stamp. */
  private readonly changesOf = new Map<string, number>();
  private firstCatchUp: Promise<void> | undefined;
  private loaded: ClassRecord | undefined;

  constructor(
    ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.store = new Store(ctx.storage);
    this.alarm = new Alarm(ctx);
    this.games = new ClassGames(this.store, env, () => this.stored ?? this.record);
    this.newGames = new NewGames(this.store, env, () => this.record);
    this.outbox = new Outbox(this.alarm, [
      { owed: () => this.games.behind(), tell: (code: string) => this.games.tell(code) },
      this.errand("racesToClose", (code) =>
        sessionAt(env, code).closeWord(this.stored?.lastRace?.since ?? 0),
      ),
      this.errand("leavers", async (person) =>
        (await folderNow(env, person)).forgetClass(this.stored?.code ?? ""),
      ),
      this.errand("signedOut", (browser) => endLeasesOf(env, browser)),
    ]);
    this.sockets = new Sockets(ctx, {
      viewFor: (browser) => {
        const news = newsView(this.record, this.store.markedGames(), browser);
        return { ...news, stamp: [news.stamp, this.changesOf.get(browser) ?? []].flat().join() };
      },
      priorityOf: (browser) => (pupilOn(this.record, browser) ? 1 : 0),
    });
  }

  /** Calls `tell` for each item of a list in the class's record, and then takes the item off. */
  private errand<List extends "racesToClose" | "leavers" | "signedOut">(
    list: List,
    tell: (item: ClassRecord[List][number]) => Promise<unknown>,
  ): Errand<ClassRecord[List][number]> {
    return {
      owed: () => this.stored?.[list] ?? [],
      tell,
      heard: (items) => {
        const { stored } = this;
        if (stored) this.put({ ...stored, [list]: without<string>(stored[list], items) });
      },
    };
  }

  /** The stored record, even if the class is deleted or has expired, and waits to be erased. */
  get stored(): ClassRecord | undefined {
    this.loaded ??= this.store.record();
    return this.loaded;
  }

  get record(): ClassRecord {
    const record = this.stored;
    if (record) this.alarm.restore(() => Date.now());
    if (!record || isOver(record)) throw refusal("noSuchClass");
    return record;
  }

  async begin(record: ClassRecord): Promise<void> {
    this.put(record);
    await this.alarm.ringBy(atStartOfDay(expiryOf(record)));
  }

  /** Use is noted once a day, to spare rows. */
  noteUse(): void {
    const { record } = this;
    if (Date.now() - record.usedAt > DAY_MS) this.put({ ...record, usedAt: Date.now() });
  }

  /** `alongside` runs in the same transaction. */
  put(record: ClassRecord, alongside?: () => void): void {
    const before = this.stored;
    if (record === before) return;
    this.loaded = record;
    try {
      this.store.write(() => {
        this.store.putRecord(record);
        alongside?.();
        if (before && record.pupils.length < before.pupils.length) this.games.forgetDeletedPupils();
      });
    } catch (error) {
      this.loaded = before;
      throw error;
    }
    this.sockets.updateSoon();
  }

  /** The change stands even if another object cannot be told of it just now. */
  putAndTell(record: ClassRecord, alongside?: () => void): Promise<void> {
    this.put(record, alongside);
    return this.catchUp();
  }

  /** Sends what the outbox owes. Call it after making a game too, as the class may have changed meanwhile. */
  catchUp(): Promise<void> {
    return this.outbox.send().catch(logError);
  }

  async viewFor(pupil: Pupil): Promise<PupilsClass> {
    // An upgrade may have changed whom a game is for, and a pupil must not be offered one that would refuse them.
    this.firstCatchUp ??= this.catchUp();
    await this.firstCatchUp;
    const tally = await this.games.tally(pupil);
    // They may have changed group while the games were asked.
    const now = this.record.pupils.find(({ id }) => id === pupil.id) ?? pupil;
    return pupilsView(this.record, now, tally, this.store.games());
  }

  /** This browser's pupil, who is refused while they have a test to finish. */
  async pupilOutOfTest(browser: string): Promise<Pupil> {
    const pupil = pupilOn(this.record, browser);
    if (!pupil) throw refusal("notInClass");
    if ((await this.viewFor(pupil)).testToDo) throw refusal("testFirst");
    return knownPupil(this.record, pupil.id);
  }

  /** A pupil keeps homework that they have begun, so the old group's games are checked before the move. */
  async movePupil(change: Extract<ClassChange, { type: "move-pupil" }>): Promise<void> {
    const pupil = knownPupil(this.record, change.pupil);
    await this.games.findBegunBy(pupil);
    // A group that has been empty may still have homework.
    const group = groupCalled([...this.record.pupils, ...this.store.games()], change.group) ?? null;
    await this.putAndTell(changed(this.record, { ...change, group }));
    // The pupil may have begun a game just before it was told of the move.
    if (await this.games.findBegunBy(pupil)) await this.putAndTell(withNewRevision(this.record));
  }

  /** Games name their groups too. Taking another group's name would hand each the other's homework. */
  async renameGroup(change: Extract<ClassChange, { type: "rename-group" }>): Promise<void> {
    const { record, store } = this;
    const next = changed(record, change);
    if (next === record) return;
    const old = knownGroup(record, change.group);
    const taken = [...record.pupils, ...store.games()].find(
      ({ group }) => group && group !== old && nameKey(group) === nameKey(change.name),
    );
    if (taken) throw refusal("groupExists", { group: change.name });
    const renamed = (group: string): string => (group === old ? change.name : group);
    await this.putAndTell(next, () => {
      for (const game of store.games()) {
        const { group, except } = game;
        if (group === old || except?.includes(old))
          store.putGame({ ...game, group: group && renamed(group), except: except?.map(renamed) });
      }
    });
  }

  /** A new stamp makes that browser's pages ask again what they may show. */
  noteChangeOf(browser: string): void {
    this.changesOf.set(browser, (this.changesOf.get(browser) ?? 0) + 1);
    this.sockets.updateFor(browser);
  }

  isLive(code: string): boolean {
    const { stored, store } = this;
    return stored !== undefined && liveRaceOf(stored, store.games())?.code === code;
  }

  /** Has the pupils' pages follow a race that was just made or dealt a word. */
  async makeLive(code: string): Promise<void> {
    const game = this.store.gameWith(code);
    if (!game) return;
    const wasLive = this.isLive(code);
    this.store.putGame({ ...game, activeAt: Date.now() });
    if (wasLive) return;
    this.put(withLiveRace(this.record, { code, since: Date.now() }));
    this.sockets.updateNow();
    await this.catchUp();
  }

  inTeachersFolders(
    record: ClassRecord,
    call: (folder: RemoteFolder) => Promise<void>,
  ): Promise<void> {
    return forEachOf(personsOf(record), async (person) => call(await folderNow(this.env, person)));
  }

  ring(): Promise<void> {
    return this.alarm.ring(async () => {
      const record = this.stored;
      if (!record) return null;
      const over = isOver(record);
      if (over && !record.deleted) this.put({ ...record, pupils: [], deleted: true });
      await this.outbox.deliver();
      if (!over) {
        await this.games.collect();
        return atStartOfDay(expiryOf(record));
      }
      await this.inTeachersFolders(record, (folder) => folder.forgetClass(record.code));
      await this.store.erase();
      this.loaded = undefined;
      return null;
    });
  }
}
