import { newCode } from "../common/codes";
import type { View } from "../common/protocol";
import type { Opening } from "../game/setup";
import { unwrap } from "../storage/outcome";
import { random } from "../storage/tokens";
import { folderAt } from "./open-folder";

/** Makes a session under a free code. */
export async function openSession(env: Env, opening: Opening): Promise<View> {
  const fresh = (): string => newCode("session", random);
  for (let code = opening.code ?? fresh(); ; code = fresh()) {
    const view = await unwrap(env.SESSIONS.getByName(code).create(code, opening));
    if (view) return view;
  }
}

export async function noteHosted(
  env: Env,
  host: string,
  { code, format, title }: View,
): Promise<void> {
  const now = Date.now();
  await unwrap(folderAt(env, host).noteGames([{ code, format, title, at: now, openedAt: now }]));
}
