// Linking and signing out, which each take several objects. Every step may be repeated.
import { newCode, readLinkCode } from "../common/codes";
import { DEVICE_LINK_MINUTES, LIMITS } from "../common/limits";
import { Refusal, refusal } from "../common/refusal";
import { forEachOf, unwrap } from "../storage/outcome";
import { hash, random } from "../storage/tokens";
import type { Link } from "./links";
import type { Label } from "./members";
import {
  bind,
  type FolderStub,
  folderAt,
  hasEnded,
  identify,
  lookAgainAt,
  openFolder,
} from "./open-folder";

export interface Linker {
  person: string;
  browser: string;
  label: Label;
}

async function dismiss(
  env: Env,
  person: string,
  browser: string,
  keepKey: boolean,
): Promise<Link[]> {
  const ended = await unwrap(folderAt(env, person).dismiss(browser, keepKey));
  await forEachOf(ended, ({ id }) => env.DEVICE_LINKS.getByName(id).erase());
  return ended;
}

/** Gives the links that end with the browser. They end even if one of its games cannot be told just now. */
export async function signOut(
  env: Env,
  person: string,
  browser: string,
  { keepKey }: { keepKey: boolean },
): Promise<Link[]> {
  const ending = await env.BROWSERS.getByName(browser).change(browser, { ended: true });
  const links = await dismiss(env, person, browser, keepKey);
  if ("failure" in ending) throw new Refusal(ending.failure);
  return links;
}

export async function makeLink(
  env: Env,
  { person, browser, label }: Linker,
  kind: "device" | "key",
): Promise<{ code: string; expiresAt: number | null }> {
  const code = newCode(kind, random);
  const id = await hash(code);
  const expiresAt = kind === "key" ? null : Date.now() + DEVICE_LINK_MINUTES * 60_000;
  await bind(env, browser, person);
  await env.DEVICE_LINKS.getByName(id).pointTo(person, expiresAt);
  const ended = await unwrap(
    folderAt(env, person).addLink({ id, madeBy: browser, expiresAt, claimedBy: null }, label),
  );
  if (ended) await env.DEVICE_LINKS.getByName(ended).erase();
  // A sign-out that came meanwhile has looked for this browser's links already.
  if (await hasEnded(env, browser)) {
    await dismiss(env, person, browser, false);
    throw refusal("signedOut");
  }
  return { code, expiresAt };
}

export async function openLink(
  env: Env,
  typed: string,
  { person, browser }: Linker,
): Promise<{ link: Link; folder: FolderStub }> {
  const code = readLinkCode(typed);
  const id = code && (await hash(code));
  const owner = id && (await unwrap(env.DEVICE_LINKS.getByName(id).person(code)));
  if (!owner) throw refusal("deadDeviceLink");
  const folder = await openFolder(env, owner);
  const link = await unwrap(folder.openLink(id, browser, false));
  const unused = link.expiresAt !== null && !link.claimedBy;
  if (unused && (await hasEnded(env, link.madeBy))) throw refusal("deadDeviceLink");
  if (unused && folder.id.toString() === person) throw refusal("ownDeviceLink");
  return { link, folder };
}

/** What can be reached in another way may be someone else's, so it comes along only when asked for. */
async function bringsByDefault(ours: FolderStub, link: Link): Promise<boolean> {
  const { browsers, hasKey } = await ours.inventory();
  if (link.expiresAt === null) return browsers === 1 && !hasKey;
  if (browsers > 1) throw refusal("alreadyLinked");
  return true;
}

async function assertRoomForBoth(...folders: FolderStub[]): Promise<void> {
  const held = await Promise.all(folders.map((folder) => folder.inventory()));
  const most = { files: LIMITS.files, lists: LIMITS.savedLists, classes: LIMITS.classes };
  const tooMany = (kind: keyof typeof most): boolean =>
    held.reduce((sum, each) => sum + each[kind].length, 0) > most[kind];
  if (tooMany("files") || tooMany("lists") || tooMany("classes"))
    throw refusal("tooMuchToLink", most);
}

/** The browser keeps its secret, and becomes the link's person. With `bring`, so do its things and its partners. */
export async function claimLink(
  env: Env,
  typed: string,
  linker: Linker,
  bring?: boolean,
): Promise<FolderStub> {
  const { browser, label } = linker;
  const { link, folder } = await openLink(env, typed, linker);
  const person = folder.id.toString();
  const ours = folderAt(env, linker.person);
  if (person !== linker.person) {
    const brings = bring ?? (await bringsByDefault(ours, link));
    if (brings) await assertRoomForBoth(ours, folder);
    await unwrap(folder.openLink(link.id, browser, true));
    await (brings ? unwrap(ours.moveTo(person)) : dismiss(env, linker.person, browser, true));
  }
  await bind(env, browser, person);
  await identify(env, browser, label);

  const others = (await unwrap(folder.browsers())).members.filter(({ id }) => id !== browser);
  await forEachOf(others, ({ id }) => lookAgainAt(env, id));
  // A computer that wipes its cookies comes back as a new browser each day.
  await forEachOf(others.slice(LIMITS.linkedBrowsers - 1), ({ id }) =>
    signOut(env, person, id, { keepKey: true }),
  );
  return folder;
}
