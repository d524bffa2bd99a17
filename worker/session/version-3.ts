// The step from version 2's sessions to version 3's.

const PARTS = { settings: 1, progress: 2, newsCollected: 3 };

interface Player {
  id: number;
  pupil: number | null;
  away: boolean;
  removed: boolean;
  round: {
    number: number;
    moves: unknown[];
    status: string;
    movedAt: number;
    stop?: string;
    safeClue?: string;
  } | null;
}

function part<Value>(sql: SqlStorage, id: number): Value {
  return JSON.parse(
    sql.exec<{ json: string }>("SELECT json FROM parts WHERE id = ?", id).one().json,
  );
}

function put(sql: SqlStorage, table: string, id: number, value: unknown): void {
  // A clue's masked form is now worked out when it is shown.
  const json = JSON.stringify(value, (key, each) => (key === "safeClue" ? undefined : each));
  sql.exec(`UPDATE ${table} SET json = ? WHERE id = ?`, json, id);
}

function hasMoved({ round }: Pick<Player, "round">): boolean {
  if (!round) return false;
  return (
    round.number > 1 ||
    round.moves.length > 0 ||
    (round.status !== "playing" && round.stop !== "closed")
  );
}

/** A class's race notes each pupil's devices, which until now only its leases knew. */
function noteDevices(sql: SqlStorage): void {
  sql.exec(`
    UPDATE seats SET json = json_set(json, '$.devices', json((
      SELECT json_group_array(browser) FROM leases WHERE holder = seats.json ->> 'holder'
    ))) WHERE json ->> 'holder' LIKE 'pupil %'`);
}

/** The host's seat was a person's, who is given back. It is now that of the class's first teacher. */
function seatTheTeacher(sql: SqlStorage): string | undefined {
  const query = "SELECT id, json ->> 'holder' AS holder FROM seats WHERE json ->> 'host'";
  const [seat] = sql.exec<{ id: number; holder: string }>(query).toArray();
  if (!seat) return undefined;
  sql.exec("UPDATE seats SET json = json_set(json, '$.holder', 'teacher 1') WHERE id = ?", seat.id);
  sql.exec("UPDATE leases SET holder = 'teacher 1' WHERE holder = ?", seat.holder);
  return seat.holder;
}

export function toVersion3(sql: SqlStorage): void {
  sql.exec("ALTER TABLE visitors RENAME TO leases");
  const rows = sql.exec<{ json: string }>("SELECT json FROM players");
  const players = Array.from(rows, ({ json }): Player => JSON.parse(json));
  // Whether a player is there now follows from the seats. Only why one was taken out is kept.
  for (const { away, ...player } of players)
    put(sql, "players", player.id, {
      ...player,
      left: away && player.removed && !hasMoved(player),
    });

  const settings = part<{ class: { practiceOf: number | null } | null; format: string }>(
    sql,
    PARTS.settings,
  );
  const progress = part<{ next: string | null }>(sql, PARTS.progress);
  // A class wrote its newest game here, whatever that was. It now keeps its live race itself.
  put(sql, "parts", PARTS.progress, settings.class ? { ...progress, next: null } : progress);
  if (!settings.class) return;

  // Only spelling now takes a word off a pupil's list. The wins so far still do, and so does a practice
  // that has begun, which would otherwise be for nothing.
  const winsTeachUntil = settings.class.practiceOf
    ? Number.MAX_SAFE_INTEGER
    : Math.max(0, ...players.map(({ round }) => round?.movedAt ?? 0));
  const tie = { ...settings.class, madeBy: seatTheTeacher(sql) };
  put(sql, "parts", PARTS.settings, { ...settings, class: tie, winsTeachUntil });
  if (settings.format === "race") noteDevices(sql);
  // A game's count of news included everyone who had joined, and now only pupils who have moved.
  const uncounted = players.filter((player) => !player.pupil || !hasMoved(player)).length;
  put(sql, "parts", PARTS.newsCollected, part<number>(sql, PARTS.newsCollected) - uncounted);
}
