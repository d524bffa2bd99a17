/** At three bytes a code unit, this much text fits SQLite's 2 MB row. */
export const ROW_UNITS = 600_000;

/** Every key is a rowid, so a write is one row with no index beside it. */
export function jsonTable(name: string): string {
  return `CREATE TABLE ${name} (id INTEGER PRIMARY KEY, json TEXT NOT NULL);`;
}

type Row = { id: number; json: string };

/** The items as JSON arrays, in as few pieces as each fit a row. */
export function rowsOf(items: unknown[]): { json: string; length: number }[] {
  if (items.length === 0) return [];
  const json = JSON.stringify(items);
  if (json.length <= ROW_UNITS || items.length === 1) return [{ json, length: items.length }];
  const perRow = Math.ceil(items.length / Math.ceil(json.length / ROW_UNITS));
  const starts = Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) => row * perRow);
  return starts.flatMap((start) => rowsOf(items.slice(start, start + perRow)));
}

/** Records of one shape, each under a number. */
export class Records<Value> {
  constructor(
    protected readonly sql: SqlStorage,
    protected readonly table: string,
  ) {}

  get(id: number): Value {
    const row = this.sql.exec<Row>(`SELECT json FROM ${this.table} WHERE id = ?`, id).one();
    return JSON.parse(row.json);
  }

  ids(): number[] {
    const rows = this.sql.exec<Row>(`SELECT id FROM ${this.table} ORDER BY id`);
    return Array.from(rows, ({ id }) => id);
  }

  all(): Value[] {
    const rows = this.sql.exec<Row>(`SELECT json FROM ${this.table} ORDER BY id`);
    return Array.from(rows, ({ json }) => JSON.parse(json));
  }

  delete(id: number): void {
    this.sql.exec(`DELETE FROM ${this.table} WHERE id = ?`, id);
  }

  put(id: number, value: Value): void {
    this.putJson(id, JSON.stringify(value));
  }

  protected putJson(id: number, json: string): void {
    const query = `INSERT INTO ${this.table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`;
    this.sql.exec(query, id, json);
  }
}

/** A list of any length. Items that are written together share a row, under the last one's number. */
export class Sequence<Item> extends Records<Item[]> {
  get length(): number {
    const query = `SELECT max(id) AS id FROM ${this.table}`;
    return this.sql.exec<{ id: number | null }>(query).one().id ?? 0;
  }

  /** Writes `items` after the first `count`, in as few rows as hold them. */
  write(count: number, items: Item[]): void {
    let written = count;
    for (const { json, length } of rowsOf(items)) {
      written += length;
      this.putJson(written, json);
    }
  }

  /** Changes items where they are. `change` gives back the same item to leave it. */
  changeEach(change: (item: Item) => Item): void {
    for (const id of this.ids()) {
      const items = this.get(id);
      const changed = items.map(change);
      if (changed.some((item, at) => item !== items[at])) this.put(id, changed);
    }
  }

  replace(items: Item[]): void {
    this.sql.exec(`DELETE FROM ${this.table}`);
    this.write(0, items);
  }

  /** A row at a time. */
  *after(count: number): Generator<Item> {
    const query = `SELECT id, json FROM ${this.table} WHERE id > ? ORDER BY id`;
    for (const { id, json } of this.sql.exec<Row>(query, count)) {
      const items: Item[] = JSON.parse(json);
      yield* items.slice(Math.max(0, count - id + items.length));
    }
  }
}
