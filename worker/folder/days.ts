import type { DailyGame } from "../game/daily";

export const DAYS_TABLE = `
  CREATE TABLE days (
    date TEXT, language TEXT, code TEXT NOT NULL, won INTEGER NOT NULL, finishedAt INTEGER,
    misses INTEGER, PRIMARY KEY (date, language)
  ) WITHOUT ROWID;`;

/** The days' words that a folder's person has begun. */
export class Days {
  constructor(private readonly sql: SqlStorage) {}

  all(): DailyGame[] {
    return this.sql.exec<DailyGame>("SELECT * FROM days ORDER BY date").toArray();
  }

  on(date: string): DailyGame[] {
    return this.sql.exec<DailyGame>("SELECT * FROM days WHERE date = ?", date).toArray();
  }

  datesPlayed(): number {
    const query = "SELECT count(DISTINCT date) AS count FROM days WHERE finishedAt NOT NULL";
    return this.sql.exec<{ count: number }>(query).one().count;
  }

  /** Of two games of one word, as linking may bring together, the first to be finished is kept. */
  note({ date, language, code, won, finishedAt, misses }: DailyGame): void {
    const query = `
      INSERT INTO days VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
      SET code = ?3, won = ?4, finishedAt = ?5, misses = ?6 WHERE ?5 < coalesce(finishedAt, ?5 + 1)`;
    this.sql.exec(query, date, language, code, won, finishedAt, misses);
  }

  delete({ date, language }: DailyGame): void {
    this.sql.exec("DELETE FROM days WHERE date = ? AND language = ?", date, language);
  }
}
