import { firstFree } from "#common/text/names";
import { caseless } from "#common/text/text";
import type { DailyGame } from "../game/daily";
import type { PersonId } from "../game/holder";
import type { ListedBrowser } from "../identity/linked-browsers";
import type { RemoteFolder } from "../storage/objects";
import type { Job } from "./blocks";
import type { ResultFile } from "./files";
import type { KnownGame } from "./games";
import type { NamedList } from "./lists";
import type { Run, Store, TaughtClass } from "./store";

/** One thing on its way between folders. Blocks that are in KV already stay where they are. */
export type Belonging =
  | { file: ResultFile; jobs: Job[] }
  | NamedList
  | { sessions: KnownGame[] }
  | { days: DailyGame[]; runs: Run[] }
  | { aliases: PersonId[]; browsers: ListedBrowser[]; classes: TaughtClass[] };

/** "class.csv" becomes "class (2).csv". */
function freeName(name: string, taken: string[]): string {
  const keys = new Set(taken.map(caseless));
  const withSuffix = (suffix: string): string => name.replace(/(\.txt|\.csv)?$/i, `${suffix}$1`);
  return firstFree(name, (each) => keys.has(caseless(each)), withSuffix);
}

/** Safe to repeat, because a move that was cut short sends some things again. */
export function takeIn(store: Store, belonging: Belonging): void {
  const { files, blocks, lists, games, browsers, classes } = store;
  if ("aliases" in belonging) {
    for (const alias of belonging.aliases) browsers.addAlias(alias);
    for (const listed of belonging.browsers) browsers.put(listed);
    for (const taught of belonging.classes) classes.put(taught);
  } else if ("sessions" in belonging) {
    for (const session of belonging.sessions) games.note(session);
  } else if ("days" in belonging) {
    for (const game of belonging.days) store.noteDay(game);
    // A word or two played on a new device must not replace the person's longer quick game.
    const held = new Set(store.runs.all().map(({ pack }) => pack));
    for (const run of belonging.runs)
      if (!held.has(run.pack)) store.runs.put({ ...run, openedAt: 0 });
  } else if ("list" in belonging) {
    const { list, share } = belonging;
    // Where two lists are the same, each one's link must go on working.
    const isSame = (other?: NamedList): boolean =>
      JSON.stringify(other?.list) === JSON.stringify(list) &&
      (!share || (other?.share ?? share) === share);
    const name = freeName(
      belonging.name,
      lists.names().filter((taken) => !isSame(lists.named(taken))),
    );
    lists.put({ name, list, share: share ?? lists.named(name)?.share ?? null });
  } else if (!files.sharedAs(belonging.file.share)) {
    const taken = files.list().map(({ name }) => name);
    files.put({ ...belonging.file, name: freeName(belonging.file.name, taken) });
    for (const job of belonging.jobs) blocks.put(job);
  }
}

/** Each thing is let go only once the target has it, so a move that is cut short can be run again. */
export async function sendAll(
  { files, blocks, lists, games, browsers, classes, links, days, runs }: Store,
  person: PersonId,
  target: RemoteFolder,
): Promise<void> {
  // Whoever used this browser before may hold its key, and must not get at the other person's things.
  links.delete();
  const people = {
    aliases: [person, ...browsers.aliases()],
    browsers: browsers.all(),
    classes: classes.all(),
  };
  await target.takeIn(people);
  for (const { id } of people.browsers) browsers.delete({ id });
  for (const { code } of people.classes) classes.delete({ code });
  const alone = { days: days.all(), runs: runs.all() };
  if (alone.days.length + alone.runs.length > 0) await target.takeIn(alone);
  for (const { date, language } of alone.days) days.delete({ date, language });
  runs.delete();
  for (const { name } of files.list()) {
    const file = files.named(name);
    if (!file) continue;
    await target.takeIn({ file, jobs: file.blocks.flatMap((key) => blocks.find({ key }) ?? []) });
    files.unlist(name);
    for (const key of file.blocks) blocks.delete({ key });
  }
  for (const name of lists.names()) {
    const list = lists.named(name);
    if (list) await target.takeIn(list);
    lists.delete(name);
  }
  for (let sessions = games.recent(); sessions.length > 0; sessions = games.recent()) {
    await target.takeIn({ sessions });
    for (const { code } of sessions) games.delete({ code });
  }
}
