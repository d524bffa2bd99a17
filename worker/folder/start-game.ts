import { newCode } from "#common/protocol/codes";
import type { View } from "#common/protocol/views";
import { FORMATS } from "../game/formats/index";
import type { PersonId } from "../game/holder";
import type { Opening } from "../game/setup";
import { folderAt, sessionAt } from "../storage/objects";
import { random } from "../storage/tokens";

/** Makes a session under a free code: its own if it has been given one, or else `first`. */
export async function openSession(env: Env, opening: Opening, first?: string): Promise<View> {
  const fresh = (): string => newCode("session", random);
  for (let code = opening.code ?? first ?? fresh(); ; code = fresh()) {
    const view = await sessionAt(env, code).create(code, opening);
    if (view) return view;
  }
}

export async function noteHosted(
  env: Env,
  host: PersonId,
  { code, format, title }: View,
): Promise<void> {
  if (FORMATS[format].isPrivate) return;
  const now = Date.now();
  await folderAt(env, host).noteGames([{ code, format, title, at: now, openedAt: now }]);
}
