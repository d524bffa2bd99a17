import { DurableObject } from "cloudflare:workers";
import { filesMeantBy } from "../common/filenames";
import { LIMITS } from "../common/limits";
import { requireList } from "../common/lists/read";
import type { Belongings, RecentSession, SavedList } from "../common/protocol";
import { refusal } from "../common/refusal";
import { preamble } from "../game/result-file";
import { Alarm, atStartOfDay } from "../storage/alarm";
import { attempt, logError, type Outcome, unwrap } from "../storage/outcome";
import { newToken } from "../storage/tokens";
import type { FileSummary, ResultFile } from "./files";
import { type Belonging, sendAll, takeIn } from "./move";
import { openFolder } from "./open-folder";
import { Store } from "./store";

const RETRY_MS = 60_000;

type Inventory = Omit<Belongings, "files"> & { files: FileSummary[] };
type FileName = Pick<FileSummary, "name" | "share">;
type FileRef = { name: string } | { share: string };

/** One browser's result files, lists and sessions. It is the only writer of its files. */
export class Folder extends DurableObject<Env> {
  private readonly store = new Store(this.ctx.storage, () => this.env.RESULTS);
  private readonly upkeep = new Alarm(this.ctx);

  /** Commits at once, and with the alarm that will carry the change into KV. */
  private async change<Value>(work: (store: Store) => Value): Promise<Value> {
    const value = this.ctx.storage.transactionSync(() => {
      this.store.create();
      if (this.store.owner.movedTo) throw refusal("beingLinked");
      this.store.touch();
      return work(this.store);
    });
    await this.upkeep.ringBy(this.nextUpkeep());
    return value;
  }

  /** Reading counts as use, but makes no folder for a browser that has none. */
  private read<Value>(work: (store: Store) => Value): Value | undefined {
    if (!this.store.exists) return undefined;
    this.noteUse();
    return work(this.store);
  }

  /** A read must work on a day when no row can be written. */
  private noteUse(): void {
    try {
      this.store.touch();
    } catch (error) {
      logError(error);
    }
    this.upkeep.restore(() => this.nextUpkeep());
  }

  private nextUpkeep(): number {
    const { owner, blocks, expiresAt } = this.store;
    const moving = owner.movedTo && !this.store.isEmpty;
    return moving ? Date.now() + RETRY_MS : (blocks.nextDue() ?? atStartOfDay(expiresAt));
  }

  private file(ref: FileRef): ResultFile {
    const file = this.read(({ files }) =>
      "name" in ref ? files.named(ref.name) : files.sharedAs(ref.share),
    );
    if (file) return file;
    throw refusal("name" in ref ? "noSuchFile" : "deadShareLink");
  }

  inventory(): Inventory {
    const held = this.read(({ files, lists, games, owner: { browsers } }) => ({
      files: files.list(),
      lists: lists.names(),
      sessions: games.recent(),
      browsers,
    }));
    return held ?? { files: [], lists: [], sessions: [], browsers: 1 };
  }

  save(
    name: string,
    code: string,
    browser: string,
    id?: string,
  ): Promise<Outcome<FileName & { added: number }>> {
    const current = (): ResultFile | undefined => this.read(({ files }) => files.named(name));
    return attempt(async () => {
      for (;;) {
        const saved = current()?.marks[code]?.saved ?? 0;
        const block = await unwrap(
          this.env.SESSIONS.getByName(code).blockToSave(browser, saved, name),
        );
        const file = current();
        const mark = file?.marks[code];
        // Another save or a delete came in while the session was asked.
        if ((mark?.saved ?? 0) !== saved) continue;

        const resent = id !== undefined && id === mark?.id;
        if (file && (resent || block.rounds === 0)) {
          return { name: file.name, share: file.share, added: resent ? mark.added : 0 };
        }
        const appended = await this.change(({ files }) => files.append(name, code, id, block));
        return { name: appended.name, share: appended.share, added: block.rounds };
      }
    });
  }

  download(ref: FileRef): Promise<Outcome<{ name: string; text: string }>> {
    return attempt(async () => {
      const meant =
        "name" in ref &&
        this.read(({ files }) => filesMeantBy(ref.name).find((name) => files.named(name)));
      const { name, blocks } = this.file(meant ? { name: meant } : ref);
      return { name, text: preamble(name) + (await this.store.blocks.read(blocks)) };
    });
  }

  deleteFile(name: string): Promise<Outcome<void>> {
    return attempt(() => {
      const file = this.file({ name });
      return this.change(({ files }) => files.delete(file));
    });
  }

  revoke(name: string): Promise<Outcome<FileName>> {
    return attempt(async () => {
      const file = { ...this.file({ name }), share: newToken() };
      await this.change(({ files }) => files.put(file));
      return { name: file.name, share: file.share };
    });
  }

  list(name: string): Promise<Outcome<SavedList>> {
    return attempt(() => {
      const list = this.read(({ lists }) => lists.named(name));
      if (!list) throw refusal("noSuchList");
      return list;
    });
  }

  putList(name: string, list: SavedList): Promise<Outcome<void>> {
    return attempt(() => {
      requireList(list.words, list);
      return this.change(({ lists }) => {
        lists.assertRoomFor(name);
        lists.put(name, list);
      });
    });
  }

  deleteList(name: string): Promise<Outcome<void>> {
    return attempt(() =>
      this.change(({ lists }) => {
        if (!lists.named(name)) throw refusal("noSuchList");
        lists.delete(name);
      }),
    );
  }

  rememberSession(session: RecentSession): Promise<Outcome<void>> {
    return attempt(() => this.change(({ games }) => games.put(session)));
  }

  /** A session that expires is no sign that anyone uses the folder. */
  forgetSession(code: string): void {
    if (this.store.exists) this.store.games.delete(code);
  }

  /** A browser whose claim is resent is counted once. */
  welcome(browser: string): Promise<Outcome<void>> {
    return attempt(() =>
      this.change((store) => {
        const { browsers, lastLinked } = store.owner;
        if (browser !== lastLinked)
          store.updateOwner({ browsers: browsers + 1, lastLinked: browser });
      }),
    );
  }

  dismiss(): void {
    this.read((store) => store.updateOwner({ browsers: Math.max(1, store.owner.browsers - 1) }));
  }

  /** Being passed through keeps a forwarding address alive, but is no use of a folder's contents. */
  movedTo(): Promise<Outcome<string | null>> {
    return attempt(() => {
      const movedTo = this.store.exists ? this.store.owner.movedTo : null;
      if (movedTo) this.noteUse();
      return movedTo;
    });
  }

  /** From the moment it is marked as moved the folder takes no write, and its alarm sees the move through. */
  moveTo(targetId: string): Promise<Outcome<void>> {
    return attempt(async () => {
      if (!this.store.exists) return;
      const target = this.env.FOLDERS.get(this.env.FOLDERS.idFromString(targetId));
      const [theirs, ours] = [await target.inventory(), this.inventory()];
      const tooMany = (kind: "files" | "lists", most: number): boolean =>
        theirs[kind].length + ours[kind].length > most;
      if (tooMany("files", LIMITS.files) || tooMany("lists", LIMITS.savedLists)) {
        throw refusal("tooMuchToLink", { files: LIMITS.files, lists: LIMITS.savedLists });
      }
      await this.change((store) => store.updateOwner({ movedTo: targetId }));
      // Two folders must not move into each other.
      if (await unwrap(target.movedTo())) {
        this.store.updateOwner({ movedTo: null });
        throw refusal("beingLinked");
      }
      await sendAll(this.store, target);
    });
  }

  takeIn(belonging: Belonging): Promise<Outcome<void>> {
    return attempt(() => this.change((store) => takeIn(store, belonging)));
  }

  override alarm(): Promise<void> {
    const { store, ctx, env } = this;
    const expired = (): boolean => store.expiresAt <= Date.now();
    return this.upkeep.ring(async () => {
      if (!store.exists) return null;
      const { movedTo } = store.owner;
      if (movedTo) {
        const moved = await attempt(async () =>
          sendAll(store, await openFolder(env, env.FOLDERS.idFromString(movedTo))),
        );
        if ("failure" in moved) return Date.now() + RETRY_MS;
      }
      if (expired()) ctx.storage.transactionSync(() => store.files.deleteAll());
      await store.blocks.work();
      if (store.blocks.nextDue() !== null || !expired()) return this.nextUpkeep();
      await ctx.storage.deleteAll();
      return null;
    });
  }
}
