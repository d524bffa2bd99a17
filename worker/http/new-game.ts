import { newCode, readCode } from "#common/protocol/codes";
import { DEFAULT_FORMAT } from "#common/protocol/format-defaults";
import { isEveryday } from "#common/protocol/packs";
import { refusal } from "#common/protocol/refusal";
import type { Options, View } from "#common/protocol/views";
import { openSession } from "../folder/games";
import { FORMATS } from "../game/formats/index";
import type { Opening } from "../game/setup";
import type { Caller } from "../identity/caller";
import { unlessRefused } from "../storage/calls";
import { classAt, folderAt, type RemoteClass, sessionAt } from "../storage/objects";
import { random } from "../storage/tokens";
import { callerOf, ownFolderOf, warmUp } from "./caller";
import { noteOpened } from "./code-tries";
import type { AppContext } from "./context";
import { charge } from "./rate-limit";

const GAMES_CARRIED_ON = 3;

export function classNamed(env: Env, typed: string): RemoteClass {
  const code = readCode("session", typed);
  if (!code) throw refusal("noSuchClass");
  return classAt(env, code);
}

/** How far this person's latest games got in `words.txt` or an everyday pack, on whichever of their browsers. */
async function placeInWords(env: Env, caller: Caller, pack: Options["pack"]): Promise<number> {
  const games = await folderAt(env, caller.person).recentGames();
  const latest = games
    .filter(({ format }) => (format ?? DEFAULT_FORMAT) === DEFAULT_FORMAT)
    .slice(0, GAMES_CARRIED_ON);
  const summaries = await Promise.all(
    latest.map(({ code }) => unlessRefused(sessionAt(env, code).summary(caller))),
  );
  const list = pack && isEveryday(pack) ? pack : undefined;
  const inList = summaries.filter((summary) => summary?.wordIndexIn === list);
  return Math.max(0, ...inList.map((summary) => summary?.wordIndex ?? 0));
}

/** Two requests for a game are one if they have the same path, class and `id`. */
export function requestWith(
  c: AppContext,
  id: string | undefined,
  forClass: string | undefined,
): string | undefined {
  return id && JSON.stringify([c.req.path, forClass, id]);
}

/** A `request` that comes again is answered with the game that it made. */
export async function newGame(
  c: AppContext,
  given: Omit<Opening, "host">,
  request: string | undefined,
): Promise<View> {
  await charge(c, "new games");
  const { carryOn, startAt = 0, pack, class: forClass } = given.options;
  const fresh = newCode("session", random);
  if (forClass === undefined) warmUp(ownFolderOf(c), sessionAt(c.env, fresh));
  const caller = await callerOf(c);
  const place = carryOn ? Math.max(startAt, await placeInWords(c.env, caller, pack)) : startAt;
  const folder = folderAt(c.env, caller.person);
  const code = request && (await folder.codeFor(request, fresh));
  const options = { ...given.options, startAt: place };
  const opening = { ...given, code, host: caller.person, options };
  const view = await (forClass === undefined
    ? openSession(c.env, opening, fresh)
    : classNamed(c.env, forClass).host(caller, opening));
  noteOpened(c, view.code);
  const [{ format, title }, at] = [view, Date.now()];
  if (!FORMATS[format].isPrivate)
    await folder.noteGames([{ code: view.code, format, title, at, openedAt: at }]);
  return view;
}
