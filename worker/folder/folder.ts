import { DurableObject } from "cloudflare:workers";
import { filesMeantBy } from "../common/filenames";
import type { Belongings, GivenList, KeptList, SharedList } from "../common/protocol";
import { refusal } from "../common/refusal";
import { preamble } from "../game/result-file";
import { attempt, type Outcome, unlessRowsAreSpent, unwrap } from "../storage/outcome";
import { newToken } from "../storage/tokens";
import type { TaughtClass } from "./classes";
import type { FileSummary, ResultFile } from "./files";
import type { Games, KnownGame } from "./games";
import { opened, shown, toStore, versionOf } from "./kept-list";
import type { Link } from "./links";
import type { NamedList } from "./lists";
import { LiveFolder } from "./live-folder";
import type { Arrival, Label, Member } from "./members";
import { type Belonging, sendAll, takeIn } from "./move";
import { folderAt } from "./open-folder";

type Inventory = Omit<Belongings, "files" | "wordsLanguage"> & { files: FileSummary[] };
type FileName = Pick<FileSummary, "name" | "share">;
type FileRef = { name: string } | { share: string };

/** One person's result files, lists, games, classes and browsers. It is the only writer of its files. */
export class Folder extends DurableObject<Env> {
  private readonly live = new LiveFolder(this.ctx, this.env, () => this.env.RESULTS);
  private readonly store = this.live.store;

  private file(ref: FileRef): ResultFile {
    const file = this.live.read(({ files }) =>
      "name" in ref ? files.named(ref.name) : files.sharedAs(ref.share),
    );
    if (file) return file;
    throw refusal("name" in ref ? "noSuchFile" : "deadShareLink");
  }

  inventory(): Inventory {
    const held = this.live.read(({ files, lists, games, classes, members, links }) => ({
      files: files.list(),
      lists: lists.names(),
      sessions: games.hosted(),
      classes: classes.all().map(({ code, name }) => ({ code, name })),
      browsers: members.count(),
      hasKey: links.key() !== undefined,
    }));
    return held ?? { files: [], lists: [], sessions: [], classes: [], browsers: 1, hasKey: false };
  }

  save(
    name: string,
    code: string,
    browser: string,
    id?: string,
  ): Promise<Outcome<FileName & { added: number }>> {
    const current = (): ResultFile | undefined => this.live.read(({ files }) => files.named(name));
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
        const appended = await this.live.change(({ files }) => files.append(name, code, id, block));
        return { name: appended.name, share: appended.share, added: block.rounds };
      }
    });
  }

  download(ref: FileRef): Promise<Outcome<{ name: string; text: string }>> {
    return attempt(async () => {
      const meant =
        "name" in ref &&
        this.live.read(({ files }) => filesMeantBy(ref.name).find((name) => files.named(name)));
      const { name, blocks } = this.file(meant ? { name: meant } : ref);
      return { name, text: preamble(name) + (await this.store.blocks.read(blocks)) };
    });
  }

  deleteFile(name: string): Promise<Outcome<void>> {
    return attempt(() => {
      const file = this.file({ name });
      return this.live.change(({ files }) => files.delete(file));
    });
  }

  revoke(name: string): Promise<Outcome<FileName>> {
    return attempt(async () => {
      const file = { ...this.file({ name }), share: newToken() };
      await this.live.change(({ files }) => files.put(file));
      return { name: file.name, share: file.share };
    });
  }

  private keptList(name: string): NamedList {
    const kept = this.live.read(({ lists }) => lists.named(name));
    if (!kept) throw refusal("noSuchList");
    return kept;
  }

  list(name: string): Promise<Outcome<{ list: KeptList; version: string; share: string | null }>> {
    return attempt(async () => {
      const kept = this.keptList(name);
      return {
        list: opened(kept.name, kept.list),
        version: await versionOf(kept.list),
        share: kept.share,
      };
    });
  }

  sharedList(share: string): Promise<Outcome<SharedList>> {
    return attempt(() => {
      const kept = this.live.read(({ lists }) => lists.sharedAs(share));
      if (!kept) throw refusal("deadShareLink");
      return shown(opened(kept.name, kept.list));
    });
  }

  /** Gives the list's new version. */
  putList(name: string, given: GivenList): Promise<Outcome<string>> {
    return attempt(async () => {
      const old = this.live.read(({ lists }) => lists.named(name));
      const isWhole = old && given.table && given.words !== undefined;
      const list = toStore(given, isWhole ? opened(old.name, old.list) : undefined);
      const version = await versionOf(list);
      if (old && given.version && ![given.version, version].includes(await versionOf(old.list)))
        throw refusal("listChanged", { name: old.name });
      await this.live.change(({ lists }) => lists.keep(name, list, given.replace));
      return version;
    });
  }

  /** Gives the list's link, which is made if there is none, or ends it. */
  shareList(name: string, isShared: boolean): Promise<Outcome<string | null>> {
    return attempt(async () => {
      const kept = this.keptList(name);
      const share = isShared ? (kept.share ?? newToken()) : null;
      if (share !== kept.share)
        await this.live.change(({ lists }) => lists.put({ ...kept, share }));
      return share;
    });
  }

  deleteList(name: string): Promise<Outcome<void>> {
    return attempt(() =>
      this.live.change(({ lists }) => {
        if (!lists.named(name)) throw refusal("noSuchList");
        lists.delete(name);
      }),
    );
  }

  noteGames(known: Parameters<Games["note"]>[0][]): Promise<Outcome<void>> {
    return attempt(() =>
      this.live.change(({ games }) => known.forEach((game) => void games.note(game))),
    );
  }

  recentGames(): Promise<Outcome<KnownGame[]>> {
    return attempt(() => this.live.read(({ games }) => games.recent()) ?? []);
  }

  /** A session that expires is no sign that anyone uses the folder. */
  forgetSession(code: string): void {
    if (!this.store.exists) return;
    this.store.games.delete(code);
    this.store.requests.forget(code);
  }

  codeFor(request: string, fresh: string): Promise<Outcome<string>> {
    return attempt(() => this.live.change(({ requests }) => requests.codeFor(request, fresh)));
  }

  addClass(taught: TaughtClass): Promise<Outcome<string>> {
    return attempt(() => this.live.change(({ classes }) => classes.add(taught)));
  }

  renameClass(code: string, name: string | null): Promise<Outcome<void>> {
    return attempt(() => {
      if (this.store.exists) this.store.classes.rename(code, name);
    });
  }

  /** Notes that one of this person's browsers has called, if there is a folder to note it in. */
  admit(
    arrival: Arrival,
  ): Promise<Outcome<{ movedTo: string | null; sharedBy: number; aliases: string[] }>> {
    return attempt(() => {
      const admitted = this.live.read(({ owner: { movedTo, sharedBy }, members, games }) => {
        if (members.isSpent(arrival.browser)) throw refusal("signedOut");
        unlessRowsAreSpent(() => {
          if (movedTo) return;
          members.note(arrival, sharedBy);
          if (arrival.game) games.note({ ...arrival.game, openedAt: Date.now() });
        });
        return { movedTo, sharedBy, aliases: members.aliases() };
      });
      return admitted ?? { movedTo: null, sharedBy: 0, aliases: [] };
    });
  }

  browsers(): Promise<Outcome<{ members: Member[]; keyMadeBy?: string }>> {
    return attempt(
      () =>
        this.live.read(({ members, links }) => ({
          members: members.all(),
          keyMadeBy: links.key()?.madeBy,
        })) ?? { members: [] },
    );
  }

  /** Gives the key that this one ends, if any. */
  addLink(link: Link, label?: Label): Promise<Outcome<string | undefined>> {
    return attempt(() =>
      this.live.change(({ links, members, owner }) => {
        const ended = link.expiresAt === null ? links.key()?.id : undefined;
        members.note({ browser: link.madeBy, label, isOwn: false }, owner.sharedBy);
        links.put(link);
        return ended;
      }),
    );
  }

  /** With `claim`, no other browser can use a device link afterwards. */
  openLink(id: string, browser: string, claim: boolean): Promise<Outcome<Link>> {
    return attempt(() => {
      const link = this.live.read(({ links }) => links.open(id, browser));
      if (!link) throw refusal("deadDeviceLink");
      if (claim && link.expiresAt !== null) this.store.links.put({ ...link, claimedBy: browser });
      return link;
    });
  }

  /** Takes a browser off the list, and gives the links that end with it. */
  dismiss(browser: string, keepKey: boolean): Promise<Outcome<Link[]>> {
    return attempt(
      () =>
        this.live.read(({ members, links }) => {
          members.delete(browser);
          return links.endMadeBy(browser, keepKey);
        }) ?? [],
    );
  }

  /** Being passed through keeps a forwarding address alive, but is no use of a folder's contents. */
  movedTo(): Promise<Outcome<string | null>> {
    return attempt(() => {
      const movedTo = this.store.exists ? this.store.owner.movedTo : null;
      if (movedTo) this.live.noteUse();
      return movedTo;
    });
  }

  /** From the moment it is marked as moved the folder takes no write, and its alarm sees the move through. */
  moveTo(person: string): Promise<Outcome<void>> {
    return attempt(async () => {
      const target = folderAt(this.env, person);
      await this.live.change((store) => store.setMovedTo(person));
      // Two folders must not move into each other.
      if (await unwrap(target.movedTo())) {
        this.store.setMovedTo(null);
        throw refusal("beingLinked");
      }
      await sendAll(this.store, this.ctx.id.toString(), target);
    });
  }

  takeIn(belonging: Belonging): Promise<Outcome<void>> {
    return attempt(() => this.live.change((store) => takeIn(store, belonging)));
  }

  override alarm(): Promise<void> {
    return this.live.ring();
  }
}
