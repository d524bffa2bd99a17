import { unwrap } from "../storage/outcome";
import type { Lease } from "./browser";
import type { Arrival, Label } from "./members";

export type FolderStub = ReturnType<Env["FOLDERS"]["get"]>;

/** Who is behind a browser. */
export interface Identity {
  /** Their folder's id. */
  person: string;
  /** The persons that linking has made part of this one. */
  aliases: string[];
  /** Release 1 gave this browser's secret to others too. */
  sharesSecret: boolean;
  hasFolder: boolean;
}

const MOST_MOVES = 20;

/** The person that a browser is until it is linked. */
export function ownPerson(env: Env, browser: string): string {
  return env.FOLDERS.idFromName(browser).toString();
}

export function folderAt(env: Env, person: string): FolderStub {
  return env.FOLDERS.get(env.FOLDERS.idFromString(person));
}

/** Follows the moves that linking browsers has made, asking each folder on the way. */
async function follow<Answer extends { movedTo: string | null }>(
  first: string,
  ask: (person: string) => Promise<Answer>,
): Promise<{ person: string; passed: string[]; answer: Answer }> {
  const passed: string[] = [];
  for (let person = first; passed.length < MOST_MOVES; ) {
    const answer = await ask(person);
    if (!answer.movedTo) return { person, passed, answer };
    passed.push(person);
    person = answer.movedTo;
  }
  throw new Error("A folder has moved too often");
}

export async function openFolder(env: Env, first: string): Promise<FolderStub> {
  const ask = async (person: string) => ({
    movedTo: await unwrap(folderAt(env, person).movedTo()),
  });
  return folderAt(env, (await follow(first, ask)).person);
}

async function admit(env: Env, first: string, arrival: Omit<Arrival, "isOwn">): Promise<Identity> {
  const own = ownPerson(env, arrival.browser);
  let sharesSecret = false;
  const { person, passed, answer } = await follow(first, async (person) => {
    const isOwn = person === own;
    const admitted = await unwrap(folderAt(env, person).admit({ ...arrival, isOwn }));
    sharesSecret ||= isOwn && admitted.sharedBy > 1;
    return admitted;
  });
  return {
    person,
    aliases: [...answer.aliases, ...passed],
    sharesSecret,
    hasFolder: answer.sharedBy > 0,
  };
}

/** Refused if the browser has been signed out. */
export async function identify(env: Env, browser: string, label?: Label): Promise<Identity> {
  const { person, parent } = await unwrap(env.BROWSERS.getByName(browser).look(browser));
  return admit(env, person ?? ownPerson(env, browser), { browser, label, parent });
}

/** The same for a session, which need not ask the folder of a browser that has never been linked. */
export async function identifyPlayer(
  env: Env,
  arrival: Pick<Arrival, "browser" | "game">,
  lease?: Lease,
): Promise<Pick<Identity, "person" | "aliases">> {
  const { browser } = arrival;
  const { person, parent } = await unwrap(env.BROWSERS.getByName(browser).look(browser, lease));
  return person
    ? admit(env, person, { ...arrival, parent })
    : { person: ownPerson(env, browser), aliases: [] };
}

/** Marks a browser as one that is, or may soon be, linked. Its open games look at it again. */
export async function bind(env: Env, browser: string, person: string): Promise<void> {
  await unwrap(env.BROWSERS.getByName(browser).change(browser, { person }));
}

/** Has each game that the browser has open ask again who it is. */
export async function lookAgainAt(env: Env, browser: string): Promise<void> {
  await unwrap(env.BROWSERS.getByName(browser).change(browser));
}

export function hasEnded(env: Env, browser: string): Promise<boolean> {
  return unwrap(env.BROWSERS.getByName(browser).hasEnded());
}
