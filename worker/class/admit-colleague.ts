import { refusal } from "#common/protocol/refusal";
import type { Caller } from "../identity/caller";
import { browserAt, folderAt } from "../storage/objects";
import type { LiveClass } from "./live-class";
import { type ClassRecord, signedOut, withNewRevision } from "./record";
import { teacherIdOf, withColleague } from "./staff";

/** Makes the caller a teacher in the class's record and in their own folder, or in neither. */
export async function admitColleague(
  live: LiveClass,
  env: Env,
  { person, browser }: Caller,
  invitation: string,
  name: string,
): Promise<void> {
  const joined = (): ClassRecord => withColleague(live.record, invitation, person, name);
  const hasJoined = (): boolean => Boolean(live.stored && teacherIdOf(live.stored, person));
  const checked = joined();
  const { madeBy } = live.record.invitations.find(({ id }) => id === invitation) ?? {};
  if (madeBy && (await browserAt(env, madeBy).hasEnded())) throw refusal("deadTeacherLink");
  // The folder may be full, so it is asked first. The link may be used meanwhile, so it is checked again.
  const folder = folderAt(env, person);
  await folder.addClass({ code: checked.code, name: checked.name, isAtHome: 0 });
  try {
    // A browser that was signed in as a pupil is one no longer.
    if (!hasJoined()) await live.putAndTell(withNewRevision(signedOut(joined(), browser)));
  } catch (error) {
    if (!hasJoined()) await folder.forgetClass(checked.code);
    throw error;
  }
}
