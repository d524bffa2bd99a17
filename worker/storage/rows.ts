type Fields = Record<string, SqlStorageValue>;

/** A table whose columns are the fields of `Row`. A `match` is the values that a row must have. */
export class Rows<Row extends Fields> {
  /** `order` is SQL, for `all`. */
  constructor(
    protected readonly sql: SqlStorage,
    private readonly table: string,
    private readonly order: string = "1",
  ) {}

  private where(start: string, match: Partial<Row>, end: string = ""): Row[] {
    const tests = Object.keys(match).map((column) => `${column} IS ?`);
    const query = `${start} FROM ${this.table} WHERE ${tests.join(" AND ") || "TRUE"} ${end}`;
    return this.sql.exec<Row>(query, ...Object.values(match)).toArray();
  }

  all(match: Partial<Row> = {}): Row[] {
    return this.where("SELECT *", match, `ORDER BY ${this.order}`);
  }

  find(match: Partial<Row>): Row | undefined {
    return this.where("SELECT *", match, "LIMIT 1")[0];
  }

  /** In place of any row that has the same primary key. */
  put(row: Row): void {
    const columns = Object.keys(row);
    const query = `REPLACE INTO ${this.table} (${columns}) VALUES (${columns.map(() => "?")})`;
    this.sql.exec(query, ...Object.values(row));
  }

  /** With no `match`, every row goes. */
  delete(match: Partial<Row> = {}): void {
    this.where("DELETE", match);
  }
}
