const VERSION = 1;

/** An object has no tables until something is stored in it, so a mistyped code leaves nothing. */
export function hasTables(sql: SqlStorage): boolean {
  return sql.exec("SELECT 1 FROM sqlite_schema WHERE name = 'version'").toArray().length > 0;
}

export function createTables(sql: SqlStorage, tables: string): void {
  sql.exec(`${tables}
    CREATE TABLE version (number INTEGER NOT NULL);
    INSERT INTO version VALUES (${VERSION});`);
}
