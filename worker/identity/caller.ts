import type { RecentSession } from "#common/protocol/views";
import type { PersonId } from "../game/holder";
import { browserAt, folderAt } from "../storage/objects";
import { followMoves, ownPerson } from "./person";

/** Who has made a request. */
export interface Caller {
  /** The hash of the secret in their cookie, which is all that storage ever sees of it. */
  browser: string;
  /** The User-Agent, only to label the browser in the person's list. */
  agent?: string;
  person: PersonId;
  /** The person's ids from before they linked devices, which older games and classes still hold. */
  aliases: PersonId[];
  /** The codes of the classes that a pupil has signed in to on this browser, the latest first. */
  joined?: string[];
}

/** A game caches who a browser is until this time, or until the browser's object tells it to look again. */
export interface Lease {
  code: string;
  until: number;
  /** `code` is a class's, whose teacher's pages this browser has open. */
  isClass?: true;
}

/** What a folder notes when one of its browsers calls. `game` joins the person's recent games. */
export type Visit = Pick<Caller, "browser" | "agent"> & {
  game?: Pick<RecentSession, "code" | "format">;
};

async function askFolder(env: Env, first: PersonId, visit: Visit): Promise<Caller> {
  const { person, passed, answer } = await followMoves(first, (each) =>
    folderAt(env, each).admit(visit),
  );
  const { browser, agent } = visit;
  return { browser, agent, person, aliases: [...answer.aliases, ...passed] };
}

/** Refused with `signedOut` if the browser has been signed out. */
export async function identify(env: Env, visit: Visit): Promise<Caller> {
  const { browser } = visit;
  const { person, joined } = await browserAt(env, browser).look(browser);
  return { ...(await askFolder(env, person ?? ownPerson(env, browser), visit)), joined };
}

/** The same, but a browser that was never linked has no aliases, so its folder is not asked. */
export async function identifyPlayer(env: Env, visit: Visit, lease?: Lease): Promise<Caller> {
  const { browser } = visit;
  const { person, joined } = await browserAt(env, browser).look(browser, lease);
  if (person) return { ...(await askFolder(env, person, visit)), joined };
  return { browser, person: ownPerson(env, browser), aliases: [], joined };
}

/** Marks a browser as one that is, or may soon be, linked. The games that it has open look at it again. */
export function bind(env: Env, browser: string, person: PersonId): Promise<void> {
  return browserAt(env, browser).change(browser, { person });
}

/** Has each game or class that the browser has open ask again who it is. */
export function endLeasesOf(env: Env, browser: string): Promise<void> {
  return browserAt(env, browser).change(browser);
}
