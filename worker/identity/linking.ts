// Linking and signing out, which each take several objects. Every step may be repeated.
import { newCode, readLinkCode } from "#common/protocol/codes";
import { DEVICE_LINK_MINUTES, LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { PersonId } from "../game/holder";
import { forEachOf } from "../storage/calls";
import { browserAt, folderAt, linkAt, type RemoteFolder } from "../storage/objects";
import { hash, random } from "../storage/tokens";
import { bind, type Caller, endLeasesOf, identify } from "./caller";
import type { Link } from "./links";
import { personNow } from "./person";

/** Takes a browser off its person's list, and gives the links that it had made, which end with it. */
async function unlist(
  env: Env,
  person: PersonId,
  browser: string,
  { keepKey }: { keepKey: boolean },
): Promise<Link[]> {
  const ended = await folderAt(env, person).dismiss(browser, keepKey);
  await forEachOf(ended, ({ id }) => linkAt(env, id).erase());
  return ended;
}

/** Gives the links that end with the browser. They end even if one of its games cannot be told just now. */
export async function signOut(
  env: Env,
  person: PersonId,
  browser: string,
  options: { keepKey: boolean },
): Promise<Link[]> {
  let links: Link[];
  try {
    await browserAt(env, browser).change(browser, { ended: true });
  } finally {
    links = await unlist(env, person, browser, options);
  }
  return links;
}

export async function makeLink(
  env: Env,
  { person, browser, agent }: Caller,
  kind: "device" | "key",
): Promise<{ code: string; expiresAt: number | null }> {
  const code = newCode(kind, random);
  const id = await hash(code);
  const expiresAt = kind === "key" ? null : Date.now() + DEVICE_LINK_MINUTES * 60_000;
  await bind(env, browser, person);
  await linkAt(env, id).pointTo(person, expiresAt);
  const link = { id, madeBy: browser, expiresAt, claimedBy: null };
  const oldKey = await folderAt(env, person).addLink(link, agent);
  if (oldKey) await linkAt(env, oldKey).erase();
  // A sign-out that came meanwhile looked for this browser's links too soon to find this one.
  if (await browserAt(env, browser).hasEnded()) {
    await unlist(env, person, browser, { keepKey: false });
    throw refusal("signedOut");
  }
  return { code, expiresAt };
}

/** The link that a code stands for, and whose things it offers. Refused unless this caller could claim it. */
export async function openLink(
  env: Env,
  typed: string,
  caller: Caller,
): Promise<{ link: Link; owner: PersonId }> {
  const code = readLinkCode(typed);
  const id = code && (await hash(code));
  const maker = id && (await linkAt(env, id).person());
  if (!maker) throw refusal("deadDeviceLink");
  const owner = await personNow(env, maker);
  const link = await folderAt(env, owner).openLink(id, caller.browser, false);
  const unused = link.expiresAt !== null && !link.claimedBy;
  if (unused && (await browserAt(env, link.madeBy).hasEnded())) throw refusal("deadDeviceLink");
  if (unused && owner === caller.person) throw refusal("ownDeviceLink");
  return { link, owner };
}

/**
 * Whether a browser's things move with it, if the request does not say. Things that another browser or
 * key also reaches may belong to someone who forgot to sign out here.
 */
async function bringsByDefault(ours: RemoteFolder, link: Link): Promise<boolean> {
  const { browsers, hasKey } = await ours.inventory();
  if (link.expiresAt === null) return browsers === 1 && !hasKey;
  if (browsers > 1) throw refusal("alreadyLinked");
  return true;
}

async function assertRoomForBoth(...folders: RemoteFolder[]): Promise<void> {
  const held = await Promise.all(folders.map((folder) => folder.inventory()));
  const most = { files: LIMITS.files, lists: LIMITS.savedLists, classes: LIMITS.classes };
  const count = (kind: keyof typeof most | "children"): number =>
    held.reduce((sum, each) => sum + each[kind].length, 0);
  if (
    count("files") > most.files ||
    count("lists") > most.lists ||
    count("classes") + count("children") > most.classes
  )
    throw refusal("tooMuchToLink", most);
}

/**
 * The caller's browser keeps its cookie, and now belongs to the link's owner, who is returned. With `bring`,
 * its things and the browsers that it was linked to come along.
 */
export async function claimLink(
  env: Env,
  typed: string,
  caller: Caller,
  bring?: boolean,
): Promise<PersonId> {
  const { browser, agent } = caller;
  const { link, owner } = await openLink(env, typed, caller);
  const [ours, theirs] = [folderAt(env, caller.person), folderAt(env, owner)];
  if (owner !== caller.person) {
    const brings = bring ?? (await bringsByDefault(ours, link));
    if (brings) await assertRoomForBoth(ours, theirs);
    await theirs.openLink(link.id, browser, true);
    await (brings ? ours.moveTo(owner) : unlist(env, caller.person, browser, { keepKey: true }));
  }
  await bind(env, browser, owner);
  // This puts it on the owner's list of browsers.
  await identify(env, { browser, agent });

  const others = (await theirs.browsers()).listed.filter(({ id }) => id !== browser);
  await forEachOf(others, ({ id }) => endLeasesOf(env, id));
  // A computer that wipes its cookies comes back as a new browser each day, so the list must make room.
  await forEachOf(others.slice(LIMITS.linkedBrowsers - 1), ({ id }) =>
    signOut(env, owner, id, { keepKey: true }),
  );
  return owner;
}
