export const LIMITS = {
  nameLength: 30,
  filenameLength: 100,
  commandIdLength: 100,
  wordLength: 60,
  clueLength: 200,
  ruleLength: 300,
  otherForms: 10,
  listEntries: 1_000,
  listBytes: 256_000,
  /** Headings and unticked rows too. */
  listRows: 3_000,
  listColumns: 100,
  workbookBytes: 5_000_000,
  /** Of a workbook's cells and styles, which shrink to a tenth or less in its file. */
  unpackedBytes: 10_000_000,
  workbookCells: 30_000,
  builtInWords: 100_000,
  misses: 12,
  teams: 6,
  listedGuesses: 100,
  players: 500,
  /** With more, a socket tells its host only of those who have changed. */
  playersInFrame: 100,
  /** Removed players too. */
  playerRecords: 5_000,
  namesPerBrowser: 40,
  browsers: 2_000,
  rounds: 20_000,
  files: 500,
  fileSaves: 500,
  fileBytes: 10_000_000,
  savedLists: 100,
  linkedBrowsers: 50,
  classes: 50,
  pupils: 200,
  classGames: 500,
  colleagues: 10,
  weeksAtOnce: 60,
  devicesPerPupil: 10,
  wordsToPractise: 10,
  listNameLength: 60,
  /** Of a week, a group or a kind in a list. */
  partNameLength: 100,
  sessionsInClaim: 50,
  sockets: 2_000,
  socketsPerBrowser: 10,
  /** Any name, title or filename as it is sent. Normalizing far more would take quadratic time. */
  labelBytes: 5_000,
  commandBytes: 8_000,
  // JSON may spell a list's bytes out as escapes, up to three times as long.
  bodyBytes: 1_000_000,
} as const;

export const IDLE_SECONDS = 60;
/** How often a page pings its socket. */
export const HEARTBEAT_MS = 10_000;
export const SESSION_DAYS = 90;
export const FOLDER_DAYS = 400;
export const CLASS_DAYS = 400;
export const DEVICE_LINK_MINUTES = 30;
export const TEACHER_LINK_DAYS = 7;
export const PICKING_MINUTES = 10;
/** How long a race may be left before pupils stop being led into it, or on from it. */
export const LIVE_RACE_MS = 3 * 60 * 60_000;
export const DAY_MS = 86_400_000;
