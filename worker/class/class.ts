import type { Entry } from "#common/lists/entry";
import type {
  Child,
  ChildsWords,
  ClassChange,
  ClassView,
  GameChange,
  HomeworkProgress,
  LastWrote,
  Marks,
  NewTest,
  SetWords,
  TeachersClass,
  Weeks,
} from "#common/protocol/class-views";
import { CHILD } from "#common/protocol/class-views";
import { DEFAULT_CLASS_FORMAT, defaultsFor } from "#common/protocol/format-defaults";
import { DAY_MS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { isDealtByHost } from "#common/protocol/rules";
import type { Rules, View } from "#common/protocol/views";
import { type Holder, pupilHolder, teacherHolder } from "../game/holder";
import type { Opening } from "../game/setup";
import type { Caller, Lease } from "../identity/caller";
import { atStartOfDay } from "../storage/alarm";
import { durableObject, type Encoded, encoded } from "../storage/calls";
import { browserAt, sessionAt } from "../storage/objects";
import { RETRY_MS } from "../storage/outbox";
import { close } from "../storage/sockets";
import { admitColleague } from "./admit-colleague";
import { childView, setChildsWords } from "./at-home";
import { withTermsChanged } from "./columns";
import { lastWrote } from "./last-wrote";
import { LiveClass } from "./live-class";
import { marksCsv, marksOf, progressOf } from "./marks";
import type { Setting } from "./new-games";
import { beginPractice, ofHardestWords } from "./practice";
import {
  type ClassRecord,
  changed,
  type Founding,
  newClassRecord,
  OWNER,
  type Pupil,
  picked,
  pupilOn,
  signedIn,
  signedOut,
  withNewRevision,
  withPlace,
  withPupil,
} from "./record";
import {
  assertOwner,
  teacherIdOf,
  wasRemoved,
  withInvitation,
  withLinksFollowed,
  withoutColleague,
} from "./staff";
import { publicView, teachersGames, teachersView } from "./views";

/** For this long after a teacher opens the class, the class is told if their browser is signed out. */
const TEACHER_LEASE_MS = 7 * DAY_MS;
/** Results are collected in batches to save rows and requests. Reading the marks fetches them at once. */
const GATHER_MS = 5 * 60_000;

type GamesSet = { games: TeachersClass["games"]; made: number };

/** What a class's teachers, pupils and sessions may ask of it. */
class ClassMethods {
  private readonly live: LiveClass;

  constructor(
    ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.live = new LiveClass(ctx, env);
  }

  /** Undefined unless the caller teaches the class. */
  private teacherId(caller: Caller): number | undefined {
    this.live.put(withLinksFollowed(this.live.record, caller));
    return teacherIdOf(this.live.record, caller.person);
  }

  /** Gives the caller's teacher id, or refuses them. */
  private admitTeacher(caller: Caller): number {
    const teacher = this.teacherId(caller);
    if (!teacher)
      throw refusal(wasRemoved(this.live.record, caller) ? "noLongerTeacher" : "notTeacher");
    this.live.noteUse();
    return teacher;
  }

  private teachersView(teacher: number): TeachersClass {
    return teachersView(this.live.record, this.live.store.markedGames(), teacher);
  }

  private async viewFor(caller: Caller): Promise<ClassView> {
    const { live } = this;
    const pupil = pupilOn(live.record, caller.browser);
    const teacher = this.teacherId(caller);
    if (teacher || pupil) live.noteUse();
    if (teacher) return this.teachersView(teacher);
    if (pupil) return live.viewFor(pupil);
    return { ...publicView(live.record), wasRemoved: wasRemoved(live.record, caller) || undefined };
  }

  /** See `warmUp` in `http/caller.ts`. */
  warm(): void {}

  /** Null if the code is another teacher's. */
  async create(code: string, teacher: Caller, given: Founding): Promise<TeachersClass | null> {
    if (!this.live.stored) await this.live.begin(newClassRecord(code, teacher.person, given));
    return this.teacherId(teacher) === OWNER ? this.teachersView(OWNER) : null;
  }

  /** Whether this is its teacher or a pupil, or the browser or its address has the class open. */
  knows(caller: Caller, address: string): boolean {
    const { browser } = caller;
    return (
      this.teacherId(caller) !== undefined ||
      pupilOn(this.live.record, browser) !== undefined ||
      this.live.sockets.reaches(browser, address)
    );
  }

  async view(caller: Caller): Promise<ClassView> {
    if (this.teacherId(caller)) {
      // Rounded to a day, so that the lease is written once a day at most.
      const until = atStartOfDay(Date.now() + TEACHER_LEASE_MS);
      const lease: Lease = { code: this.live.record.code, until, isClass: true };
      await browserAt(this.env, caller.browser).look(caller.browser, lease);
    }
    return this.viewFor(caller);
  }

  /** A teacher's browser has been signed out or linked. */
  lookAgain(browser: string): void {
    this.live.noteChangeOf(browser);
  }

  async change(caller: Caller, change: ClassChange): Promise<TeachersClass> {
    const teacher = this.admitTeacher(caller);
    const { live } = this;
    const { record } = live;
    if (change.type === "move-pupil") await live.movePupil(change);
    else if (change.type === "rename-group") await live.renameGroup(change);
    else await live.putAndTell(changed(live.record, change));
    if (change.type === "rename")
      await live.inTeachersFolders(record, (folder) =>
        folder.renameClass(record.code, live.record.name),
      );
    return this.teachersView(teacher);
  }

  async delete(caller: Caller): Promise<void> {
    assertOwner(this.admitTeacher(caller));
    const { record } = this.live;
    await this.live.putAndTell({ ...record, pupils: [], deleted: true });
    // The alarm erases it, once its games are gone.
    await this.live.alarm.ringBy(Date.now() + RETRY_MS);
    await this.live.inTeachersFolders(record, (folder) => folder.forgetClass(record.code));
  }

  /** `invitation` is the hash of the link's code. */
  async invite(caller: Caller, invitation: string): Promise<void> {
    assertOwner(this.admitTeacher(caller));
    this.live.put(withInvitation(this.live.record, invitation, caller.browser));
  }

  /** Someone who teaches the class already uses up no link. */
  async joinTeachers(caller: Caller, invitation: string, name: string): Promise<ClassView> {
    if (!this.teacherId(caller))
      await admitColleague(this.live, this.env, caller, invitation, name);
    return this.view(caller);
  }

  async removeTeacher(caller: Caller, id: number): Promise<ClassView> {
    const teacher = this.admitTeacher(caller);
    const { record } = this.live;
    if (teacher !== id) assertOwner(teacher);
    await this.live.putAndTell(withNewRevision(withoutColleague(record, id, teacher)));
    return this.viewFor(caller);
  }

  /** A teacher may test a pupil's code: it is checked, but nobody is signed in. */
  private async changePupil(
    caller: Caller,
    decide: (record: ClassRecord) => ClassRecord,
  ): Promise<ClassView> {
    const isTeacher = this.teacherId(caller) !== undefined;
    const next = decide(this.live.record);
    if (!isTeacher) await this.live.putAndTell(next);
    return this.viewFor(caller);
  }

  signIn(caller: Caller, personalCode: string): Promise<ClassView> {
    return this.changePupil(caller, (record) => signedIn(record, caller.browser, personalCode));
  }

  signOut(caller: Caller): Promise<ClassView> {
    return this.changePupil(caller, (record) => signedOut(record, caller.browser));
  }

  async setLooking(caller: Caller, looksAtWords: boolean): Promise<ClassView> {
    const { live } = this;
    const pupil = await live.pupilOutOfTest(caller.browser);
    if (looksAtWords !== Boolean(pupil.looksAtWords))
      live.put(withPupil(live.record, { ...pupil, looksAtWords }));
    live.sockets.updateNow();
    return this.viewFor(caller);
  }

  async pick(caller: Caller, pupil: number): Promise<ClassView> {
    const view = await this.changePupil(caller, (record) => picked(record, caller.browser, pupil));
    const personalCode = pupilOn(this.live.record, caller.browser)?.personalCode;
    return "you" in view ? { ...view, you: { ...view.you, personalCode } } : view;
  }

  private async allMarks(): Promise<Marks> {
    const tally = await this.live.games.collectedTally();
    return marksOf(this.live.record, tally, this.live.store.markedGames());
  }

  async marks(caller: Caller): Promise<Encoded<Marks>> {
    this.admitTeacher(caller);
    return encoded(await this.allMarks());
  }

  async marksFile(caller: Caller): Promise<{ name: string; text: string }> {
    this.admitTeacher(caller);
    const { name, timeZone } = this.live.record;
    return { name: `${name}.csv`, text: marksCsv(await this.allMarks(), timeZone) };
  }

  async progress(caller: Caller): Promise<HomeworkProgress[]> {
    this.admitTeacher(caller);
    const tally = await this.live.games.tally();
    return progressOf(this.live.record, tally, this.live.store.markedGames());
  }

  async lastWrote(caller: Caller): Promise<Encoded<LastWrote>> {
    this.admitTeacher(caller);
    const { games } = this.live;
    const { learning } = await games.collectedTally();
    return encoded(lastWrote(this.live.record.pupils, learning, games.spellingTries()));
  }

  async hardestWordsGame(caller: Caller, rules: Rules | undefined): Promise<Omit<Opening, "host">> {
    this.admitTeacher(caller);
    return ofHardestWords(this.live, rules);
  }

  async host(caller: Caller, opening: Opening): Promise<View> {
    const teacher = this.admitTeacher(caller);
    const { live } = this;
    const { format = DEFAULT_CLASS_FORMAT } = opening.options;
    if (!defaultsFor(format, true).forClass) throw refusal("notForClass");
    const isResent = live.store.gameWith(opening.code ?? "") !== undefined;
    const options = { ...opening.options, format };
    const view = await live.newGames.openGame({ ...opening, teacher, options });
    if (isDealtByHost(format) && !isResent) await live.makeLive(view.code);
    live.sockets.updateNow();
    await live.catchUp();
    return view;
  }

  /** Tells the pupils of the games that `setting` makes, even if it fails part way. */
  private async announce(setting: Promise<Setting>): Promise<GamesSet> {
    const { live } = this;
    const { columns, made } = await setting.finally(() => {
      live.sockets.updateNow();
      return live.catchUp();
    });
    const games = live.store.games();
    // A game for "everyone else" must hear that a group has been given its own.
    if (made > 0 && games.some(({ setAs }) => setAs && columns.includes(setAs)))
      await live.putAndTell(withNewRevision(live.record));
    const set = games.filter(({ column = "" }) => columns.includes(column));
    return { games: teachersGames(set), made };
  }

  async setHomework(caller: Caller, weeks: Weeks): Promise<GamesSet> {
    const teacher = this.admitTeacher(caller);
    const { live } = this;
    const base = { host: caller.person, teacher, options: weeks.options };
    const set = await this.announce(live.newGames.setWeeks(weeks, base));
    live.put(withPlace(live.record, teacher, weeks));
    return set;
  }

  async setTest(caller: Caller, test: NewTest): Promise<GamesSet> {
    const teacher = this.admitTeacher(caller);
    return this.announce(this.live.newGames.setTest(test, { host: caller.person, teacher }));
  }

  async child(caller: Caller, week: string | undefined): Promise<Child> {
    this.admitTeacher(caller);
    return childView(this.live, week);
  }

  /** Gives the new game's code, which is `code` unless that is taken. */
  async setChildsWords(caller: Caller, given: ChildsWords, code: string): Promise<string> {
    const teacher = this.admitTeacher(caller);
    return setChildsWords(this.live, given, { code, host: caller.person, teacher });
  }

  /** Games that were set together share their title and dates. */
  async changeGame(caller: Caller, change: GameChange): Promise<TeachersClass> {
    const teacher = this.admitTeacher(caller);
    const { record, store } = this.live;
    const parts = withTermsChanged(store.markedGames(), change);
    await this.live.putAndTell(withNewRevision(record), () => {
      for (const game of parts) store.putGame(game);
      // Which marks are late may have changed.
      store.dropTally();
    });
    return this.teachersView(teacher);
  }

  practise({ browser }: Caller): Promise<View> {
    return beginPractice(this.live, browser);
  }

  /** Whose seat the caller acts from in the class's games. */
  holderOf(caller: Caller): Holder | undefined {
    const { stored } = this.live;
    if (!stored) return undefined;
    const teacher = teacherIdOf(withLinksFollowed(stored, caller), caller.person);
    if (teacher) return stored.isAtHome ? pupilHolder(CHILD) : teacherHolder(teacher);
    const pupil = pupilOn(stored, caller.browser);
    return pupil && pupilHolder(pupil.id);
  }

  noteDeal(code: string): Promise<void> {
    return this.live.makeLive(code);
  }

  async noteNews(code: string, ended: boolean): Promise<void> {
    const { stored, store, alarm, sockets } = this.live;
    const game = stored && store.gameWith(code);
    if (!game) return;
    const activeAt = this.live.isLive(code) ? Date.now() : game.activeAt;
    store.putGame({ ...game, activeAt, news: game.news + 1, state: ended ? "ended" : game.state });
    if (ended) sockets.updateSoon();
    await alarm.ringBy(Date.now() + (ended ? 0 : GATHER_MS));
  }

  async wordsOf(caller: Caller, code: string): Promise<SetWords> {
    this.admitTeacher(caller);
    const { store } = this.live;
    const game = store.markedGames().find((each) => each.code === code);
    if (!game) throw refusal("noSuchSession");
    const { language, rule } = game;
    const kept = game.state === "expired" ? store.lastWordsOf(game) : undefined;
    return { entries: await sessionAt(this.env, code).wordsToSay(language, kept), language, rule };
  }

  /** Collects the last marks, and keeps the words, of a session that is about to expire. */
  async keepMarksOf(code: string, words: Entry[]): Promise<void> {
    const { stored, store, games } = this.live;
    const asked = stored && store.gameWith(code);
    if (asked) await games.collect([asked]);
    const game = asked && store.gameWith(code);
    if (!game) return;
    store.putGame({ ...game, state: "expired", news: 0, words: undefined });
    if (!game.practiceOf) store.putLastWords(game, words);
  }

  /** Called by a session that its host is deleting. */
  async dropMarksOf(code: string): Promise<void> {
    const { stored, store, sockets } = this.live;
    const game = stored && store.gameWith(code);
    if (game) store.write(() => store.deleteGame(game));
    sockets.updateSoon();
    // A pupil who had begun it, and has since changed group, now gets the new group's game.
    const hasMoved = ({ id, earlier = [] }: Pupil): boolean =>
      game?.started.includes(id) === true && earlier.some(({ until }) => until >= game.createdAt);
    if (game?.column && stored?.pupils.some(hasMoved))
      await this.live.putAndTell(withNewRevision(stored));
  }

  /** Deletes a game and its marks, even if it has expired and has only marks left. */
  async deleteGame(caller: Caller, code: string): Promise<void> {
    this.admitTeacher(caller);
    if (!this.live.store.gameWith(code)) throw refusal("noSuchSession");
    await sessionAt(this.env, code).deleteWithClass();
    await this.dropMarksOf(code);
  }

  alarm(): Promise<void> {
    return this.live.ring();
  }

  fetch(request: Request): Promise<Response> {
    return this.live.sockets.upgrade(request, () => publicView(this.live.record));
  }

  /** A class's socket only listens. */
  webSocketMessage(socket: WebSocket): void {
    close(socket, 1003);
  }

  webSocketClose(socket: WebSocket): void {
    close(socket, 1000);
  }
}

export class Class extends durableObject(ClassMethods) {}
