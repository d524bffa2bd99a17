// A person is known by their folder's id. Linking moves one folder into another, and the first keeps
// a forwarding address.

import type { PersonId } from "../game/holder";
import { folderAt, type RemoteFolder } from "../storage/objects";

const MOST_MOVES = 20;

export function personWith(folder: DurableObjectId): PersonId {
  return folder.toString() as PersonId;
}

/** The person that a browser is until it is linked. */
export function ownPerson(env: Env, browser: string): PersonId {
  return personWith(env.FOLDERS.idFromName(browser));
}

/** Asks each folder in turn, until one has not moved. `passed` are those that had. */
export async function followMoves<Answer extends { movedTo: PersonId | null }>(
  first: PersonId,
  ask: (person: PersonId) => Promise<Answer>,
): Promise<{ person: PersonId; passed: PersonId[]; answer: Answer }> {
  const passed: PersonId[] = [];
  for (let person = first; passed.length < MOST_MOVES; ) {
    const answer = await ask(person);
    if (!answer.movedTo) return { person, passed, answer };
    passed.push(person);
    person = answer.movedTo;
  }
  throw new Error("A folder has moved too often");
}

/** For an id that was stored or shared some time ago: who that person is now. */
export async function personNow(env: Env, then: PersonId): Promise<PersonId> {
  const ask = async (person: PersonId) => ({ movedTo: await folderAt(env, person).movedTo() });
  return (await followMoves(then, ask)).person;
}

/** The folder that holds that person's things now. */
export async function folderNow(env: Env, then: PersonId): Promise<RemoteFolder> {
  return folderAt(env, await personNow(env, then));
}
