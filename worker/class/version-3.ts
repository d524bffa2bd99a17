// The step from version 2's classes to version 3's. Classes came with version 2, so it is their first.

type Try = [pupil: number, outcome: string, day: number, isRetry?: true];

interface Game {
  id: number;
  code: string;
  format: string;
  createdAt: number;
  wordCount: number;
  state: string;
  started: number[];
  news: number;
  received: number;
}

/**
 * Version 2 counted a pupil's first try at each word, so a word that was in a game twice counted once.
 * Now every try counts unless it is marked. Homework is tried again only after all its words are done.
 * Where a word was there twice and was also tried again, the marking is a guess.
 */
function upgradeTries(
  sql: SqlStorage,
  { id, format, wordCount }: Game,
): { tried: Set<number>; isGuess: boolean } {
  const rows = sql
    .exec<{ part: number; json: string }>("SELECT part, json FROM tries WHERE game = ?", id)
    .toArray();
  const parts = rows.map(({ part, json }): [number, { tries: Try[] }[]] => [
    part,
    JSON.parse(json),
  ]);
  const triesBy = new Map<number, number>();
  for (const { tries } of parts.flatMap(([, words]) => words))
    for (const [pupil] of tries) triesBy.set(pupil, (triesBy.get(pupil) ?? 0) + 1);

  for (const [part, words] of format === "homework" ? parts : []) {
    const retries = words.flatMap(({ tries }) => {
      const seen = new Set<number>();
      return tries.filter(([pupil]) => {
        const isRepeat = seen.has(pupil);
        seen.add(pupil);
        return isRepeat && (triesBy.get(pupil) ?? 0) > wordCount;
      });
    });
    for (const retry of retries) retry[3] = true;
    if (retries.length > 0)
      sql.exec(
        "UPDATE tries SET json = ? WHERE game = ? AND part = ?",
        JSON.stringify(words),
        id,
        part,
      );
  }
  const hasRetries =
    format === "homework" && [...triesBy.values()].some((count) => count > wordCount);
  const hasRepeats = parts.flatMap(([, words]) => words).length < wordCount;
  return { tried: new Set(triesBy.keys()), isGuess: hasRetries && hasRepeats };
}

export function toVersion3(sql: SqlStorage): void {
  sql.exec("CREATE TABLE last_words (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
  const rows = sql.exec<{ json: string }>("SELECT json FROM games ORDER BY id");
  const games = Array.from(rows, ({ json }): Game => JSON.parse(json));
  for (const game of games) {
    const { tried, isGuess } = upgradeTries(sql, game);
    // Joining used to make a mark.
    const started = game.started.filter((pupil) => tried.has(pupil));
    // A session that is still there is asked again: for its rules and picture, for the pupils who are on
    // their first word, and for exactly which tries were later ones.
    const canBeAsked = game.state !== "expired";
    const json = JSON.stringify({
      ...game,
      started,
      news: game.news + Number(canBeAsked),
      received: isGuess && canBeAsked ? 0 : game.received,
      activeAt: game.createdAt,
    });
    sql.exec("UPDATE games SET json = ? WHERE id = ?", json, game.id);
  }

  const races = games.filter(({ format }) => format === "race");
  const race = races.pop();
  const racesToClose = races.filter(({ state }) => state === "open").map(({ code }) => code);
  const lastRace = race ? { code: race.code, since: race.createdAt } : null;
  const register = JSON.parse(sql.exec<{ json: string }>("SELECT json FROM register").one().json);
  const staff = { colleagues: [], lastTeacherId: 1, invitations: [], leavers: [] };
  const upgraded = { ...register, lastRace, racesToClose, ...staff };
  sql.exec("UPDATE register SET json = ?", JSON.stringify(upgraded));
}
