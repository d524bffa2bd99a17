import { LOCALES, type Locale } from "#i18n";
import { missCount } from "./round";
import type { Game } from "./state";

/** A person's game of one day's word, as their folder keeps it. It outlasts the game itself. */
export type DailyGame = {
  date: string;
  language: Locale;
  code: string;
  won: 0 | 1;
  /** Null until it is finished, and for a word that release 3 recorded. */
  misses: number | null;
  finishedAt: number | null;
};

/** Undefined unless the game is a day's word, and that is over. */
export function dailyResultOf({ settings, players }: Game): DailyGame | undefined {
  const { date, code } = settings;
  const language = LOCALES.find((locale) => locale === settings.language);
  const round = players[0]?.round;
  if (!date || !language || !round || round.status === "playing") return undefined;
  const won = round.status === "won" ? 1 : 0;
  return { date, language, code, won, misses: missCount(round.moves), finishedAt: round.movedAt };
}
