import { refusal } from "#common/protocol/refusal";
import type { Caller } from "../identity/caller";
import { browserAt, folderAt } from "../storage/objects";
import type { LiveClass } from "./live-class";
import { type ClassRecord, signedOut, withNewRevision } from "./record";
import { type Joiner, teacherIdOf, withColleague } from "./staff";

/** The folder may be full, so it is asked first. The link is checked again afterwards, as it may have been used meanwhile. */
export async function admitColleague(
  live: LiveClass,
  env: Env,
  { person, browser }: Caller,
  given: Omit<Joiner, "person">,
): Promise<void> {
  const joined = (): ClassRecord => withColleague(live.record, { ...given, person }, Date.now());
  const hasJoined = (): boolean =>
    live.stored !== undefined && teacherIdOf(live.stored, person) !== undefined;
  const { code, name } = joined();
  const { madeBy } = live.record.invitations.find(({ id }) => id === given.invitation) ?? {};
  if (madeBy && (await browserAt(env, madeBy).hasEnded())) throw refusal("deadTeacherLink");
  const folder = folderAt(env, person);
  await folder.addClass({ code, name, isAtHome: 0 });
  try {
    // A browser that was signed in as a pupil is one no longer.
    if (!hasJoined()) await live.putAndTell(withNewRevision(signedOut(joined(), browser)));
  } catch (error) {
    if (!hasJoined()) await folder.forgetClass(code);
    throw error;
  }
}
