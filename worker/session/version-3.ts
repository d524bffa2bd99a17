// The step from version 2's sessions to version 3's.

export function toVersion3(sql: SqlStorage): void {
  sql.exec("ALTER TABLE visitors RENAME TO leases");
  // A clue's masked form is worked out when it is shown.
  sql.exec(`
    UPDATE players SET json = json_remove(json, '$.round.safeClue') WHERE json LIKE '%"safeClue"%';
    UPDATE parts SET json = json_remove(
      json, '$.stage.blank.safeClue', '$.stage.round.safeClue',
      '$.stage.previous.round.safeClue', '$.stage.setPlayed.round.safeClue'
    ) WHERE json LIKE '%"safeClue"%';`);
}
