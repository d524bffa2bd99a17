import { DurableObject } from "cloudflare:workers";
import { LIMITS } from "../common/limits";
import { requireList } from "../common/lists/read";
import type { Belongings, RecentSession, SavedList } from "../common/protocol";
import { Refusal } from "../common/refusal";
import { preamble } from "../game/result-file";
import { attempt, type Outcome, unwrap } from "../storage/outcome";
import { newToken } from "../storage/tokens";
import { deadShareLink, type FileSummary, noSuchFile, type ResultFile } from "./files";
import { type Parcel, sendAll, takeIn } from "./move";
import { openFolder } from "./open-folder";
import { Drawers } from "./store";

const RETRY_MS = 60_000;

type Inventory = Omit<Belongings, "files"> & { files: FileSummary[] };
type FileName = Pick<FileSummary, "name" | "share">;
type FileRef = { name: string } | { share: string };

function beingLinked(): Refusal {
  return new Refusal("unavailable", "This browser is being linked to another. Try again.");
}

function noSuchList(): Refusal {
  return new Refusal("not_found", "This browser has no list of that name.");
}

/** One browser's result files, lists and sessions. It is the only writer of its files. */
export class Folder extends DurableObject<Env> {
  private readonly drawers = new Drawers(this.ctx.storage.sql, () => this.env.RESULTS);

  /** Commits at once, and with the alarm that will carry the change into KV. */
  private async change<Value>(work: (drawers: Drawers) => Value): Promise<Value> {
    const value = this.ctx.storage.transactionSync(() => {
      this.drawers.create();
      if (this.drawers.owner.movedTo) throw beingLinked();
      this.drawers.touch();
      return work(this.drawers);
    });
    await this.setAlarm();
    return value;
  }

  /** Reading counts as use, but makes no folder for a browser that has none. */
  private read<Value>(work: (drawers: Drawers) => Value): Value | undefined {
    if (!this.drawers.exist) return undefined;
    this.drawers.touch();
    return work(this.drawers);
  }

  private async setAlarm(): Promise<void> {
    const { owner, blocks, expiresAt } = this.drawers;
    const due = owner.movedTo ? Date.now() + RETRY_MS : (blocks.nextDue() ?? expiresAt);
    const set = await this.ctx.storage.getAlarm();
    if (set === null || due < set) await this.ctx.storage.setAlarm(due);
  }

  private file(ref: FileRef): ResultFile {
    const file = this.read(({ files }) =>
      "name" in ref ? files.named(ref.name) : files.sharedAs(ref.share),
    );
    if (file) return file;
    throw "name" in ref ? noSuchFile() : deadShareLink();
  }

  inventory(): Inventory {
    const held = this.read(({ files, shelf, owner: { browsers } }) => ({
      files: files.list(),
      lists: shelf.listNames(),
      sessions: shelf.sessions(),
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
      const { name, blocks } = this.file(ref);
      return { name, text: preamble(name) + (await this.drawers.blocks.read(blocks)) };
    });
  }

  deleteFile(name: string): Promise<Outcome<void>> {
    return attempt(() => this.change(({ files }) => files.delete(this.file({ name }))));
  }

  revoke(name: string): Promise<Outcome<FileName>> {
    return attempt(() =>
      this.change(({ files }) => {
        const file = { ...this.file({ name }), share: newToken() };
        files.put(file);
        return { name: file.name, share: file.share };
      }),
    );
  }

  list(name: string): Promise<Outcome<SavedList>> {
    return attempt(() => {
      const list = this.read(({ shelf }) => shelf.list(name));
      if (!list) throw noSuchList();
      return list;
    });
  }

  putList(name: string, list: SavedList): Promise<Outcome<void>> {
    return attempt(() => {
      requireList(list.words, list);
      return this.change(({ shelf }) => {
        shelf.assertRoomForList(name);
        shelf.putList(name, list);
      });
    });
  }

  deleteList(name: string): Promise<Outcome<void>> {
    return attempt(() =>
      this.change(({ shelf }) => {
        if (!shelf.list(name)) throw noSuchList();
        shelf.deleteList(name);
      }),
    );
  }

  rememberSession(session: RecentSession): Promise<Outcome<void>> {
    return attempt(() => this.change(({ shelf }) => shelf.putSession(session)));
  }

  /** A session that expires is no sign that anyone uses the folder. */
  forgetSession(code: string): void {
    if (this.drawers.exist) this.drawers.shelf.deleteSession(code);
  }

  /** A browser whose claim is resent is counted once. */
  welcome(browser: string): Promise<Outcome<void>> {
    return attempt(() =>
      this.change((drawers) => {
        const { browsers, lastLinked } = drawers.owner;
        if (browser !== lastLinked)
          drawers.updateOwner({ browsers: browsers + 1, lastLinked: browser });
      }),
    );
  }

  dismiss(): void {
    this.read((drawers) =>
      drawers.updateOwner({ browsers: Math.max(1, drawers.owner.browsers - 1) }),
    );
  }

  /** Being passed through keeps a forwarding address alive, but is no use of a folder's contents. */
  movedTo(): string | null {
    const movedTo = this.drawers.exist ? this.drawers.owner.movedTo : null;
    if (movedTo) this.drawers.touch();
    return movedTo;
  }

  /** From the moment it is marked as moved the folder takes no write, and its alarm sees the move through. */
  moveTo(targetId: string): Promise<Outcome<void>> {
    return attempt(async () => {
      if (!this.drawers.exist) return;
      const target = this.env.FOLDERS.get(this.env.FOLDERS.idFromString(targetId));
      const [theirs, ours] = [await target.inventory(), this.inventory()];
      const tooMany = (kind: "files" | "lists", most: number): boolean =>
        theirs[kind].length + ours[kind].length > most;
      if (tooMany("files", LIMITS.files) || tooMany("lists", LIMITS.savedLists)) {
        const message = `Together the browsers have over ${LIMITS.files} files or ${LIMITS.savedLists} lists. Delete some first.`;
        throw new Refusal("limit", message);
      }
      await this.change((drawers) => drawers.updateOwner({ movedTo: targetId }));
      // Two folders must not move into each other.
      if (await target.movedTo()) {
        this.drawers.updateOwner({ movedTo: null });
        throw beingLinked();
      }
      await sendAll(this.drawers, target);
    });
  }

  takeIn(parcel: Parcel): Promise<Outcome<void>> {
    return attempt(() => this.change((drawers) => takeIn(drawers, parcel)));
  }

  override async alarm(): Promise<void> {
    const { drawers, ctx, env } = this;
    if (!drawers.exist) return;
    const { files, blocks } = drawers;
    const { movedTo } = drawers.owner;
    if (movedTo) {
      const moved = await attempt(async () =>
        sendAll(drawers, await openFolder(env, env.FOLDERS.idFromString(movedTo))),
      );
      if ("failure" in moved) return ctx.storage.setAlarm(Date.now() + RETRY_MS);
    }
    const expired = (): boolean => drawers.expiresAt <= Date.now();
    if (expired()) files.deleteAll();
    await blocks.work();
    const due = blocks.nextDue();
    await (due === null && expired()
      ? ctx.storage.deleteAll()
      : ctx.storage.setAlarm(due ?? drawers.expiresAt));
  }
}
