// The step from version 2's folders to version 3's: request ids move from three places into one table,
// and the days' words get one.

type Marks = Record<string, { saved: number; id?: string; added: number }>;

function takeSaves(sql: SqlStorage): [string, number][] {
  const query = "SELECT key, contents FROM files ORDER BY updatedAt";
  const files = sql.exec<{ key: string; contents: string }>(query).toArray();
  return files.flatMap(({ key, contents }) => {
    const { marks, ...rest }: { marks: Marks } = JSON.parse(contents);
    const games = Object.entries(marks);
    const plain = Object.fromEntries(games.map(([code, { saved }]) => [code, { saved }]));
    sql.exec(
      "UPDATE files SET contents = ? WHERE key = ?",
      JSON.stringify({ ...rest, marks: plain }),
      key,
    );
    return games
      .filter(([, { id }]) => id !== undefined)
      .map(([code, { id, added }]): [string, number] => [JSON.stringify([key, code, id]), added]);
  });
}

export function toVersion3(sql: SqlStorage, kv: SyncKvStorage): void {
  const receipts = {
    game: kv.get("game codes") ?? [],
    class: [...sql.exec("SELECT request, code FROM classes WHERE request NOT NULL").raw()],
    save: takeSaves(sql).slice(-50),
  };
  kv.delete("game codes");
  sql.exec(`
    ALTER TABLE classes DROP COLUMN request;
    CREATE TABLE receipts (kind TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE days (
      date TEXT, language TEXT, code TEXT NOT NULL, won INTEGER NOT NULL, finishedAt INTEGER,
      PRIMARY KEY (date, language)
    ) WITHOUT ROWID;`);
  for (const [kind, latest] of Object.entries(receipts))
    sql.exec("INSERT INTO receipts VALUES (?, ?)", kind, JSON.stringify(latest));
}
