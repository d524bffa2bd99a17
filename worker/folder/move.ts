import type { RecentSession, SavedList } from "../common/protocol";
import { caseless } from "../common/text";
import { unwrap } from "../storage/outcome";
import type { Job } from "./blocks";
import type { ResultFile } from "./files";
import type { Folder } from "./folder";
import type { Drawers } from "./store";

/** One thing on its way between folders. Blocks that are in KV already stay where they are. */
export type Parcel =
  | { file: ResultFile; jobs: Job[] }
  | { name: string; list: SavedList }
  | { sessions: RecentSession[] };

/** "class.csv" becomes "class (2).csv". */
function freeName(name: string, taken: string[]): string {
  const keys = new Set(taken.map(caseless));
  let free = name;
  for (let count = 2; keys.has(caseless(free)); count++) {
    free = name.replace(/(\.txt|\.csv)?$/i, ` (${count})$1`);
  }
  return free;
}

/** A parcel that arrives twice is taken in once. */
export function takeIn({ files, blocks, shelf }: Drawers, parcel: Parcel): void {
  if ("sessions" in parcel) {
    for (const session of parcel.sessions) shelf.putSession(session);
  } else if ("list" in parcel) {
    if (JSON.stringify(shelf.list(parcel.name)) === JSON.stringify(parcel.list)) return;
    shelf.putList(freeName(parcel.name, shelf.listNames()), parcel.list);
  } else if (!files.sharedAs(parcel.file.share)) {
    const taken = files.list().map(({ name }) => name);
    files.put({ ...parcel.file, name: freeName(parcel.file.name, taken) });
    for (const job of parcel.jobs) blocks.enqueue(job);
  }
}

/** Each thing is let go only once the target has it, so a move that is cut short can be run again. */
export async function sendAll(
  { files, blocks, shelf }: Drawers,
  target: DurableObjectStub<Folder>,
): Promise<void> {
  for (const { name } of files.list()) {
    const file = files.named(name);
    if (!file) continue;
    await unwrap(
      target.takeIn({ file, jobs: file.blocks.flatMap((key) => blocks.job(key) ?? []) }),
    );
    files.unlist(name);
    for (const key of file.blocks) blocks.forget(key);
  }
  for (const name of shelf.listNames()) {
    const list = shelf.list(name);
    if (list) await unwrap(target.takeIn({ name, list }));
    shelf.deleteList(name);
  }
  for (let sessions = shelf.sessions(); sessions.length > 0; sessions = shelf.sessions()) {
    await unwrap(target.takeIn({ sessions }));
    for (const { code } of sessions) shelf.deleteSession(code);
  }
}
