// A person's games: making one, and their folder's list of them.

import { newCode } from "#common/protocol/codes";
import type { RecentSession, View } from "#common/protocol/views";
import type { Opening } from "../game/setup";
import { sessionAt } from "../storage/objects";
import { Rows } from "../storage/rows";
import { random } from "../storage/tokens";

const GAMES_LISTED = 400;

/** `at` is when this person made it, and null for one that they only joined. */
export type KnownGame = {
  code: string;
  format: RecentSession["format"] | null;
  title: string | null;
  at: number | null;
  openedAt: number;
};

export class Games extends Rows<KnownGame> {
  hosted(): RecentSession[] {
    const query =
      "SELECT code, format, title, at FROM sessions WHERE at NOT NULL ORDER BY at DESC LIMIT ?";
    return this.sql.exec<Required<RecentSession>>(query, GAMES_LISTED).toArray();
  }

  recent(): KnownGame[] {
    const query = "SELECT * FROM sessions ORDER BY openedAt DESC LIMIT ?";
    return this.sql.exec<KnownGame>(query, GAMES_LISTED).toArray();
  }

  /** Adds to what is known of it. */
  note(game: Pick<KnownGame, "code" | "openedAt"> & Partial<KnownGame>): void {
    const { code, format = null, title = null, at = null, openedAt } = game;
    const query = `
      INSERT INTO sessions VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET
      format = coalesce(format, ?2), title = coalesce(title, ?3), at = coalesce(at, ?4), openedAt = max(openedAt, ?5)`;
    this.sql.exec(query, code, format, title, at, openedAt);
  }
}

/** Makes a session under a free code: its own if it has been given one, or else `first`. */
export async function openSession(env: Env, opening: Opening, first?: string): Promise<View> {
  const fresh = (): string => newCode("session", random);
  for (let code = opening.code ?? first ?? fresh(); ; code = fresh()) {
    const view = await sessionAt(env, code).create(code, opening);
    if (view) return view;
  }
}
