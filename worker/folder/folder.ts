import { filenameKey, filesMeantBy } from "#common/protocol/filenames";
import { refusal } from "#common/protocol/refusal";
import type {
  Belongings,
  Doubt,
  GivenList,
  KeptList,
  ListSummary,
  QuickRequest,
  SharedList,
} from "#common/protocol/views";
import { nameKey } from "#common/text/names";
import type { DailyGame } from "../game/daily";
import type { PersonId } from "../game/holder";
import { preamble } from "../game/result-file";
import type { Caller, Visit } from "../identity/caller";
import type { ListedBrowser } from "../identity/linked-browsers";
import type { Link } from "../identity/links";
import { personWith } from "../identity/person";
import { durableObject } from "../storage/calls";
import { folderAt, sessionAt } from "../storage/objects";
import { newToken } from "../storage/tokens";
import type { FileSummary, ResultFile } from "./files";
import type { Games, KnownGame } from "./games";
import { entriesOf, opened, shown, toStore, versionOf } from "./kept-list";
import type { NamedList } from "./lists";
import { LiveFolder } from "./live-folder";
import { type Belonging, sendAll, takeIn } from "./move";
import type { Run, Store, TaughtClass } from "./store";

type Inventory = Omit<Belongings, "files" | "joined" | "wordsLanguage"> & { files: FileSummary[] };
export const NOTHING_HELD: Inventory = {
  files: [],
  lists: [],
  sessions: [],
  classes: [],
  children: [],
  days: 0,
  browsers: 1,
  hasKey: false,
};

type FileName = Pick<FileSummary, "name" | "share">;
type FileRef = { name: string } | { share: string };

/** One person's result files, lists, games, classes and browsers. */
class FolderMethods {
  private readonly live: LiveFolder;
  private readonly store: Store;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.live = new LiveFolder(ctx, env, () => this.env.RESULTS);
    this.store = this.live.store;
  }

  /** See `warmUp` in `http/caller.ts`. */
  warm(): void {}

  inventory(): Inventory {
    const held = this.live.read(
      ({ files, lists, games, classes, browsers, links, daysPlayed }) => ({
        files: files.list(),
        lists: lists.names(),
        sessions: games.hosted(),
        classes: classes.all({ isAtHome: 0 }).map(({ code, name }) => ({ code, name })),
        children: classes.all({ isAtHome: 1 }).map(({ code, name }) => ({ code, name })),
        days: daysPlayed,
        browsers: browsers.count(),
        hasKey: links.key() !== undefined,
      }),
    );
    return held ?? NOTHING_HELD;
  }

  private file(ref: FileRef): ResultFile {
    const file = this.live.read(({ files }) =>
      "name" in ref ? files.named(ref.name) : files.sharedAs(ref.share),
    );
    if (file) return file;
    throw refusal("name" in ref ? "noSuchFile" : "deadShareLink");
  }

  /** Appends the game's rounds that the file does not hold yet. */
  async save(
    name: string,
    code: string,
    browser: string,
    id?: string,
  ): Promise<FileName & { added: number }> {
    const current = (): ResultFile | undefined => this.live.read(({ files }) => files.named(name));
    const savedSoFar = (): number => current()?.marks[code]?.saved ?? 0;
    for (;;) {
      const saved = savedSoFar();
      const block = await sessionAt(this.env, code).blockToSave(browser, saved, name);
      // Another save or a delete came in while the session was asked.
      if (savedSoFar() !== saved) continue;

      const request = id === undefined ? id : JSON.stringify([filenameKey(name), code, id]);
      const added = await this.live.change(({ files, receipts }) => {
        const append = (): number => files.append(name, code, block);
        const answer = receipts.once("save", request, append);
        // The file that this request went into before has since been deleted.
        return current() ? answer : append();
      });
      const file = this.file({ name });
      return { name: file.name, share: file.share, added };
    }
  }

  async download(ref: FileRef): Promise<{ name: string; text: string }> {
    const meant =
      "name" in ref &&
      this.live.read(({ files }) => filesMeantBy(ref.name).find((name) => files.named(name)));
    const { name, blocks } = this.file(meant ? { name: meant } : ref);
    return { name, text: preamble(name) + (await this.store.blocks.read(blocks)) };
  }

  deleteFile(name: string): Promise<void> {
    const file = this.file({ name });
    return this.live.change(({ files }) => files.delete(file));
  }

  async revoke(name: string): Promise<FileName> {
    const file = { ...this.file({ name }), share: newToken() };
    await this.live.change(({ files }) => files.put(file));
    return { name: file.name, share: file.share };
  }

  private keptList(name: string): NamedList {
    const kept = this.live.read(({ lists }) => lists.named(name));
    if (!kept) throw refusal("noSuchList");
    return kept;
  }

  async list(name: string): Promise<{ list: KeptList; version: string; share: string | null }> {
    const { name: keptName, list, share } = this.keptList(name);
    return { list: opened(keptName, list), version: await versionOf(list), share };
  }

  lists(): (ListSummary & { share: string | null })[] {
    return (this.live.read(({ lists }) => lists.names()) ?? []).map((name) => {
      const { list, share } = this.keptList(name);
      return { name, language: list.language, size: entriesOf(list).length, share };
    });
  }

  renameList(old: string, name: string): Promise<void> {
    this.keptList(old);
    return this.live.change(({ lists }) => lists.rename(this.keptList(old), name));
  }

  sharedList(share: string): SharedList {
    const kept = this.live.read(({ lists }) => lists.sharedAs(share));
    if (!kept) throw refusal("deadShareLink");
    return shown(opened(kept.name, kept.list));
  }

  async putList(name: string, given: GivenList): Promise<{ version: string; doubts?: Doubt[] }> {
    const old = this.live.read(({ lists }) => lists.named(name));
    const { list, doubts } = toStore(given);
    const version = await versionOf(list);
    if (old && given.version && ![given.version, version].includes(await versionOf(old.list)))
      throw refusal("listChanged", { name: old.name });
    await this.live.change(({ lists }) => lists.keep(name, list, given.replace));
    return { version, doubts };
  }

  /** Gives the secret of the list's share link, or null. */
  async shareList(name: string, isShared: boolean): Promise<string | null> {
    const kept = this.keptList(name);
    const share = isShared ? (kept.share ?? newToken()) : null;
    if (share !== kept.share) await this.live.change(({ lists }) => lists.put({ ...kept, share }));
    return share;
  }

  deleteList(name: string): Promise<void> {
    this.keptList(name);
    return this.live.change(({ lists }) => lists.delete(name));
  }

  noteGames(known: Parameters<Games["note"]>[0][]): Promise<void> {
    return this.live.change(({ games }) => known.forEach((game) => void games.note(game)));
  }

  recentGames(): KnownGame[] {
    return this.live.read(({ games }) => games.recent()) ?? [];
  }

  /** Not counted as a use of the folder, since a game also ends by expiring. */
  forgetSession(code: string): void {
    if (!this.store.exists) return;
    this.store.games.delete({ code });
    this.store.receipts.forget("game", code);
  }

  dailyGames(): DailyGame[] {
    return this.live.read(({ days }) => days.all()) ?? [];
  }

  /** This person's game for `fresh`'s date and language, or else `fresh` itself. */
  async dailyGame(fresh: DailyGame, mayBegin: boolean): Promise<DailyGame> {
    const { date, language } = fresh;
    const known = this.live.read(({ days }) => days.find({ date, language }));
    if (known) return known;
    if (!mayBegin) throw refusal("notToday");
    await this.noteDailyGame(fresh);
    return fresh;
  }

  noteDailyGame(game: DailyGame): Promise<void> {
    return this.live.change((store) => store.noteDay(game));
  }

  forgetDailyGame({ date, language }: DailyGame): Promise<void> {
    return this.live.change(({ days }) => days.delete({ date, language }));
  }

  /** The person's quick game in a pack: by default, the last pack played in that page language. */
  run({ pack: asked, language }: QuickRequest): { pack: string; code?: string } {
    const runs = this.live.read(({ runs }) => runs.all()) ?? [];
    const pack =
      asked ?? runs.find((run) => run.language === language)?.pack ?? `${language}-medium`;
    return { pack, code: runs.find((run) => run.pack === pack)?.code };
  }

  noteRun(run: Run): Promise<void> {
    return this.live.change(({ runs }) => runs.put(run));
  }

  /** The code for a new game: `fresh`, unless this request has been given one before. */
  codeFor(request: string, fresh: string): Promise<string> {
    return this.live.change(({ receipts }) => receipts.once("game", request, () => fresh));
  }

  /** Gives `taught`'s code, unless this request has added a class before. */
  addClass(taught: TaughtClass, request?: string): Promise<string> {
    return this.live.change((store) =>
      store.receipts.once("class", request, () => {
        store.addClass(taught);
        return taught.code;
      }),
    );
  }

  /** Gives the code of the child who is `meant` or has this name. If there is none, adds one. */
  addChild({ code, name }: Omit<TaughtClass, "isAtHome">, meant?: string): Promise<string> {
    return this.live.change((store) => {
      const children = store.classes.all({ isAtHome: 1 });
      const known =
        children.find((child) => child.code === meant) ??
        children.find((child) => nameKey(child.name) === nameKey(name));
      if (!known) store.addClass({ code, name, isAtHome: 1 });
      return known?.code ?? code;
    });
  }

  renameClass(code: string, name: string): void {
    const known = this.store.exists && this.store.classes.find({ code });
    if (known) this.store.classes.put({ ...known, name });
  }

  forgetClass(code: string): void {
    if (!this.store.exists) return;
    this.store.classes.delete({ code });
    this.store.receipts.forget("class", code);
  }

  /** Notes that one of this person's browsers has called, if there is a folder to note it in. */
  admit(visit: Visit): { movedTo: PersonId | null; aliases: PersonId[] } {
    const admitted = this.live.read(({ owner: { movedTo }, browsers, games }) => {
      browsers.assertNotAbandoned(visit.browser);
      if (!movedTo) browsers.note(visit);
      if (!movedTo && visit.game) games.note({ ...visit.game, openedAt: Date.now() });
      return { movedTo, aliases: browsers.aliases() };
    });
    return admitted ?? { movedTo: null, aliases: [] };
  }

  browsers(): { listed: ListedBrowser[]; keyMadeBy?: string } {
    const held = this.live.read(({ browsers, links }) => ({
      listed: browsers.all(),
      keyMadeBy: links.key()?.madeBy,
    }));
    return held ?? { listed: [] };
  }

  /** How many browsers shared this folder's cookie in release 1; 0 if there is no folder. */
  sharersInRelease1(): number {
    return this.store.exists ? this.store.owner.sharedBy : 0;
  }

  noteSharers(shared: string, count: number | "one fewer"): void {
    if (!this.store.exists) return;
    if (count === "one fewer") this.store.browsers.dropSharer(shared);
    else this.store.browsers.setSharers(shared, count);
  }

  /** A person has one key, so a new one ends the old, whose id is returned. */
  addLink(link: Link, agent: Caller["agent"]): Promise<string | undefined> {
    return this.live.change(({ links, browsers }) => {
      const oldKey = link.expiresAt === null ? links.key()?.id : undefined;
      browsers.note({ browser: link.madeBy, agent });
      links.put(link);
      return oldKey;
    });
  }

  /** With `claim`, no other browser can use a device link afterwards. */
  openLink(id: string, browser: string, claim: boolean): Link {
    const link = this.live.read(({ links }) => links.open(id, browser));
    if (!link) throw refusal("deadDeviceLink");
    if (claim && link.expiresAt !== null) this.store.links.put({ ...link, claimedBy: browser });
    return link;
  }

  /** Takes a browser off the list, and gives the links that end with it. */
  dismiss(browser: string, keepKey: boolean): Link[] {
    const ended = this.live.read(({ browsers, links }) => {
      browsers.delete({ id: browser });
      return links.endMadeBy(browser, keepKey);
    });
    return ended ?? [];
  }

  /** Asking keeps a forwarding address from expiring. A folder that has not moved is not kept alive by it. */
  movedTo(): PersonId | null {
    const movedTo = this.store.exists ? this.store.owner.movedTo : null;
    if (movedTo) this.live.noteUse();
    return movedTo;
  }

  /** From the moment it is marked as moved the folder takes no write, and its alarm sees the move through. */
  async moveTo(person: PersonId): Promise<void> {
    const target = folderAt(this.env, person);
    await this.live.change((store) => store.setMovedTo(person));
    // Two folders must not move into each other.
    if (await target.movedTo()) {
      this.store.setMovedTo(null);
      throw refusal("beingLinked");
    }
    // Even a folder that holds nothing has its name to pass on, as an alias.
    await sendAll(this.store, personWith(this.ctx.id), target);
  }

  takeIn(belonging: Belonging): Promise<void> {
    return this.live.change((store) => takeIn(store, belonging));
  }

  alarm(): Promise<void> {
    return this.live.ring();
  }
}

export class Folder extends durableObject(FolderMethods) {}
