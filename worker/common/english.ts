// Every sentence that the server says, by key. A refusal's key stands beside its error code.
import type { Language } from "./alphabets";
import { languageName } from "./languages";
import { thousands } from "./text";

export type ErrorCode =
  | "bad_request"
  | "bad_guess"
  | "bad_list"
  | "no_cookie"
  | "other_origin"
  | "not_host"
  | "not_yours"
  | "locked"
  | "removed"
  | "not_found"
  | "moved_on"
  | "not_now"
  | "ended"
  | "nothing_to_save"
  | "limit"
  | "too_large"
  | "too_fast"
  | "internal"
  | "unavailable";

export type Label = "name" | "filename" | "list name" | "class name" | "title";
export type RateKind = "requests" | "new games" | "codes" | "personal codes" | "saves";

type Field = { field: string };
type Limit = { limit: number };

const REQUESTS = {
  notJson: ["bad_request", () => "That is not valid JSON. Send a JSON object."],
  notJsonObject: ["bad_request", () => "Send a JSON object."],
  unknownOption: ["bad_request", ({ field }: Field) => `There is no option called "${field}".`],
  missingField: ["bad_request", ({ field }: Field) => `"${field}" is missing.`],
  notObject: ["bad_request", ({ field }: Field) => `"${field}" is an object.`],
  notString: ["bad_request", ({ field }: Field) => `"${field}" is a string.`],
  notBoolean: ["bad_request", ({ field }: Field) => `"${field}" is true or false.`],
  notLines: ["bad_request", ({ field }: Field) => `"${field}" is a list of lines.`],
  notOneOf: [
    "bad_request",
    ({ field, choices }: Field & { choices: string[] }) =>
      `"${field}" is one of: ${choices.join(", ")}.`,
  ],
  notInRange: [
    "bad_request",
    ({ field, least, most }: Field & { least: number; most: number }) =>
      `"${field}" is a whole number from ${least} to ${most}.`,
  ],
  badId: ["bad_request", ({ limit }: Limit) => `"id" is a string of 1 to ${limit} characters.`],
  labelLength: [
    "bad_request",
    ({ label, limit }: Limit & { label: Label }) => `A ${label} has 1 to ${limit} characters.`,
  ],
  labelControl: [
    "bad_request",
    ({ label }: { label: Label }) => `A ${label} cannot have control characters.`,
  ],
  notDate: ["bad_request", ({ field }: Field) => `"${field}" is a date, such as 2027-01-31.`],
  notTimeZone: ["bad_request", () => '"timeZone" is a name such as Europe/London.'],
  notTeams: ["bad_request", ({ limit }: Limit) => `"teams" is a list of 1 to ${limit} names.`],
  onlyInFormat: [
    "bad_request",
    ({ field, format }: Field & { format: string }) => `"${field}" needs the format "${format}".`,
  ],
  dueWithoutClass: ["bad_request", () => 'Only a game for a "class" can be "due".'],
  signedOut: ["no_cookie", () => "This browser has been signed out. Reload the page."],
  filenameSlash: ["bad_request", () => "A filename cannot have slashes."],
  dotsForName: ["bad_request", () => "A list's name needs more than one or two dots."],
  notBoth: [
    "bad_request",
    ({ field, other }: Field & { other: string }) => `Give "${field}" or "${other}", not both.`,
  ],
  notEntries: ["bad_request", ({ field }: Field) => `"${field}" is a list of objects.`],
  tooManySessions: ["bad_request", ({ limit }: Limit) => `Name at most ${limit} sessions.`],
  notWebSocket: ["bad_request", () => "Open this address as a WebSocket."],
  binaryFrame: ["bad_request", () => "Send JSON as a text frame."],
  resumeBySocket: ["bad_request", () => 'Send "resume" over HTTP.'],
  noCookie: [
    "no_cookie",
    () =>
      "The game needs a cookie to know who is playing. Allow cookies for this site, then reload.",
  ],
  otherOrigin: [
    "other_origin",
    () => "Requests from another site are refused. Use the game's own page.",
  ],
  noSuchAddress: ["not_found", () => "There is nothing at this address. Check it."],
  bodyTooLarge: [
    "too_large",
    ({ limit }: Limit) => `This request can be ${limit / 1000} kB. Send less.`,
  ],
  frameTooLarge: [
    "too_large",
    ({ limit }: Limit) => `A frame can be ${limit / 1000} kB. Send less.`,
  ],
  listBodyTooLarge: ["too_large", listTooLarge],
  tooFast: [
    "too_fast",
    ({ kind }: { kind: RateKind }) =>
      `Too many ${kind} in one minute. Wait a minute and try again.`,
  ],
  tooManyFrames: ["too_fast", () => "Too many frames. Reconnect, and slow down."],
  internal: ["internal", () => "Something went wrong on our side. Try again."],
  newerData: [
    "unavailable",
    () => "This was stored by a newer version of the game. Update the server to open it.",
  ],
} as const;

const PLAY = {
  noSuchSession: [
    "not_found",
    () => "There is no game with that code. Check it, or start a new game.",
  ],
  noSuchPlayer: ["not_found", () => "That player is not in this game."],
  noSuchPersonalCode: [
    "not_found",
    () => "Nobody here has that personal code. Ask the host to look it up.",
  ],
  nameKnownHere: [
    "not_now",
    ({ names }: { names: string[] }) =>
      `${names.join(" or ")} has played on this device. Is that you?`,
  ],
  nameUnknownHere: [
    "ended",
    () => "Nobody of that name has played on this device. Check it, or use your personal code.",
  ],
  mergeWithSelf: ["bad_request", () => "Choose two different players."],
  noSuchCommand: [
    "bad_request",
    ({ format, command }: { format: string; command: string }) =>
      `A ${format} game has no "${command}" command.`,
  ],
  emptyGuess: ["bad_guess", () => "That is no guess. Enter a letter."],
  severalLetters: ["bad_guess", () => "Enter one letter at a time."],
  notAWord: [
    "bad_guess",
    ({ limit }: Limit) => `Enter the whole word, in up to ${limit} characters.`,
  ],
  lettersOnly: ["bad_request", () => "Classic rules take one letter at a time."],
  hintsOff: ["bad_request", () => "This game has no hints."],
  hintWouldLose: ["not_now", () => "A letter costs a miss, and this is the last one."],
  hintWouldFinish: ["not_now", () => "Only one letter is left to find."],
  nothingToUndo: ["not_now", () => "There is no move to take back."],
  noMoreWords: ["not_now", () => "That was the last word. Play again in a new game."],
  hadAllWords: [
    "not_now",
    ({ name }: { name: string }) => `${name} has had every word. It is someone else’s turn.`,
  ],
  notHost: ["not_host", () => "Only the host can do that."],
  onlyHostSaves: ["not_host", () => "Only the host can save the results of this game."],
  notJoined: ["not_yours", () => "Join with your name first."],
  notYourTurn: [
    "not_yours",
    ({ name }: { name: string }) => `It is ${name}'s turn. Wait for your own.`,
  ],
  mayNotSkip: [
    "not_yours",
    ({ seconds }: { seconds: number }) =>
      `Only the player, the host, or someone who is waiting after ${seconds} idle seconds can skip.`,
  ],
  locked: ["locked", () => "This game is locked. Ask the host to unlock it."],
  removed: ["removed", () => "The host removed you from this game. Ask them what to do."],
  movedOn: ["moved_on", () => "Play has moved on. Look at the board and try again."],
  ended: ["ended", () => "This game has ended. Start a new one."],
  sitsOut: [
    "not_now",
    () => "Someone has played this word on this device. You play from the next word.",
  ],
  noRound: ["not_now", () => "No round is being played. Start one, or wait for the next word."],
  notInQueue: ["not_now", () => "You are not in the queue."],
  wordAlreadySet: ["not_now", () => "Someone else has set the next word. Wait until it is played."],
  noWordSet: ["not_now", () => "Set a word first."],
  listUnfinished: ["not_now", () => "Finish the list before you go through it again."],
  nothingMissed: ["not_now", () => "No word has been missed yet."],
  nothingToSave: ["nothing_to_save", () => "There is nothing to save yet. Finish a round first."],
  tooManyPlayers: [
    "limit",
    ({ limit }: Limit) => `A game holds ${thousands(limit)} players. Start another game.`,
  ],
  tooManyNames: [
    "limit",
    ({ limit }: Limit) => `One device can bring ${limit} names into a game. Use another device.`,
  ],
  tooManyBrowsers: [
    "limit",
    ({ limit }: Limit) => `A game holds ${thousands(limit)} browsers. Start another game.`,
  ],
  tooManyRounds: [
    "limit",
    ({ limit }: Limit) =>
      `A game holds ${thousands(limit)} rounds. Save the results and start a new game.`,
  ],
  tooManySockets: [
    "limit",
    ({ limit }: Limit) => `A game takes ${limit} sockets. Use HTTP instead.`,
  ],
} as const;

function listTooLarge({ limit }: Limit): string {
  return `A list can be ${limit / 1000} kB. Split it into smaller lists.`;
}

function missingKey(values: { language: Language; letter: string; better?: Language }): string {
  const { language, letter, better } = values;
  const advice = better
    ? `Choose ${languageName(better)} (${better}) as the language.`
    : "No language here has all of its letters.";
  return `The ${languageName(language)} keyboard has no “${letter}”. ${advice}`;
}

const LISTS = {
  /** `problem` is the English of the first of the error's `problems`. */
  linesToMend: [
    "bad_list",
    ({ line, problem, more }: { line: number; problem: string; more: number }) =>
      `Line ${line}: ${problem}${more ? ` (${more} more to mend.)` : ""}`,
  ],
  listTooLarge: ["bad_list", listTooLarge],
  tooManyEntries: [
    "bad_list",
    ({ limit }: Limit) =>
      `A list can have ${thousands(limit)} entries. Split it, or leave some out.`,
  ],
  emptyList: ["bad_list", () => "The list has no words. Add at least one."],
  unclosedQuote: ["bad_list", () => "A quote is opened and never closed. Close it or take it out."],
  wrongEncoding: [
    "bad_list",
    () => "The text was damaged by a wrong encoding. Retype it, or save the file as UTF-8.",
  ],
  controlCharacter: ["bad_list", () => "There is a control character. Retype it."],
  wordTooLong: [
    "bad_list",
    ({ limit }: Limit) => `A word or phrase can have ${limit} characters. Shorten it.`,
  ],
  clueTooLong: [
    "bad_list",
    ({ limit }: Limit) => `A clue can have ${limit} characters. Shorten it.`,
  ],
  clueWithoutWord: ["bad_list", () => "There is a clue but no word. Add the word."],
  starInWord: ["bad_list", () => "A * stands for a hidden letter. Take it out of the word."],
  noLetter: ["bad_list", () => "There is no letter to guess."],
  missingKey: ["bad_list", missingKey],
  letterNotInGame: [
    "bad_list",
    ({ language, letter }: { language: Language; letter: string }) =>
      `This game’s ${languageName(language)} keyboard has no “${letter}”. Spell the word without it, or set another.`,
  ],
  tooManyColumns: [
    "bad_list",
    ({ limit }: Limit) => `A list can have ${limit} columns. Leave some out.`,
  ],
  tooManyRows: [
    "bad_list",
    ({ limit }: Limit) => `A list can have ${thousands(limit)} rows, ticked or not. Split it.`,
  ],
  sameColumn: ["bad_request", () => "The word and the clue need a column each."],
  emptyFile: ["bad_list", () => "That file is empty."],
  documentFile: [
    "bad_list",
    () => "A Word or PDF file cannot be opened here. Copy its words, and paste them.",
  ],
  otherSpreadsheet: [
    "bad_list",
    () => "That spreadsheet cannot be opened. Save it as CSV, or copy its cells and paste them.",
  ],
  workbookTooLarge: [
    "bad_list",
    ({ limit }: Limit) => `A spreadsheet can be ${limit / 1e6} MB. Copy its cells, and paste them.`,
  ],
  wrongKeyboard: [
    "bad_request",
    ({ language }: { language: Language }) =>
      `This list cannot be played on the ${languageName(language)} keyboard. Choose another language, or give your own words.`,
  ],
} as const;

const FOLDERS = {
  noSuchFile: [
    "not_found",
    () => "This browser has no such file. Check the name, or use the browser that saved it.",
  ],
  noSuchList: ["not_found", () => "This browser has no list of that name."],
  listChanged: [
    "not_now",
    ({ name }: { name: string }) =>
      `${name} has been changed in another tab or browser. Replace it, or give this list another name.`,
  ],
  listExists: [
    "not_now",
    ({ name }: { name: string }) => `You have a list called ${name}. Choose another name.`,
  ],
  noSuchBrowser: ["not_found", () => "That browser is not linked to this one."],
  deadShareLink: ["not_found", () => "This share link no longer works. Ask for a new one."],
  deadDeviceLink: [
    "not_found",
    () => "This link or key is used up, too old or ended. Make a new one on the first device.",
  ],
  ownDeviceLink: [
    "not_now",
    () => "This browser has those things already. Open the link on the other device.",
  ],
  alreadyLinked: [
    "not_now",
    () =>
      'This browser is linked to another already. Say with "bring" whether those browsers and their things come along.',
  ],
  tooManyFiles: [
    "limit",
    ({ limit }: Limit) => `A browser can keep ${limit} files. Delete one first.`,
  ],
  tooManyLists: [
    "limit",
    ({ limit }: Limit) => `A browser can keep ${limit} lists. Delete one first.`,
  ],
  fileFull: [
    "limit",
    ({ saves, bytes }: { saves: number; bytes: number }) =>
      `A file holds ${saves} saves and ${bytes / 1e6} MB. Save under another name.`,
  ],
  tooMuchToLink: [
    "limit",
    ({ files, lists, classes }: Record<"files" | "lists" | "classes", number>) =>
      `Together the browsers have over ${files} files, ${lists} lists or ${classes} classes. Delete some first.`,
  ],
  beingLinked: ["unavailable", () => "This browser is being linked to another. Try again."],
  fileUnreadable: ["unavailable", () => "The file cannot be read just now. Try again soon."],
} as const;

const CLASSES = {
  noSuchClass: ["not_found", () => "There is no class with that code. Check it with your teacher."],
  noSuchPupil: ["not_found", () => "That pupil is not in this class."],
  noSuchPupilCode: [
    "not_found",
    () => "Nobody in this class has that personal code. Check your card, or ask your teacher.",
  ],
  notTeacher: ["not_host", () => "Only the teacher of this class can do that."],
  notInClass: [
    "not_yours",
    () => "This is for the pupils of a class. Sign in with your personal code.",
  ],
  othersPractice: [
    "not_yours",
    ({ classCode }: { classCode: string }) =>
      `This practice belongs to a pupil who is not signed in here. Sign in to class ${classCode}.`,
  ],
  notForClass: ["bad_request", () => "A class plays a race or homework."],
  changeInClass: [
    "not_now",
    () => "This pupil belongs to the class. Change them on the class's page.",
  ],
  pickingClosed: [
    "locked",
    () => "Names cannot be picked just now. Use your personal code, or ask your teacher.",
  ],
  namePicked: ["not_now", () => "Someone has picked that name. If it is yours, tell your teacher."],
  signedInAlready: [
    "not_now",
    () => "A pupil is signed in on this device. To change pupil, use a personal code.",
  ],
  nothingToPractise: ["not_now", () => "You have no words to practise."],
  tooManyPupils: ["limit", ({ limit }: Limit) => `A class holds ${limit} pupils. Split it in two.`],
  tooManyClassGames: [
    "limit",
    ({ limit }: Limit) => `A class holds ${limit} games. Delete an old one first.`,
  ],
  tooManyClasses: [
    "limit",
    ({ limit }: Limit) => `A teacher can keep ${limit} classes. Delete one first.`,
  ],
} as const;

export const REFUSALS = { ...REQUESTS, ...PLAY, ...LISTS, ...FOLDERS, ...CLASSES };

/** Why a forgiven guess changed nothing. */
export const SLIPS = {
  notLetter: (letter: string) => `${letter} is not a letter. Try a letter.`,
  otherAlphabet: (letter: string) =>
    `${letter} is not in this word’s alphabet. Check your keyboard’s language.`,
  triedAlready: (letter: string) => `You already tried ${letter}.`,
};
