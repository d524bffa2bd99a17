import type { Field, Limit } from "#common/protocol/errors";

/** Only a program can earn these, so they are in English alone. */
export const TO_PROGRAMS = {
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
  notTimeZone: ["bad_request", () => '"timeZone" is a name such as Europe/London.'],
  notTeams: ["bad_request", ({ limit }: Limit) => `"teams" is a list of 1 to ${limit} names.`],
  onlyInFormat: [
    "bad_request",
    ({ field, format }: Field & { format: string }) => `"${field}" needs the format "${format}".`,
  ],
  dueWithoutClass: ["bad_request", () => 'Only a game for a "class" can be "due".'],
  onlyClassHomework: [
    "bad_request",
    () => 'Only the "homework" of a "class" can have "group", "opens" or "showWords".',
  ],
  notOneTo: [
    "bad_request",
    ({ field, most }: Field & { most: number }) => `"${field}" is a list of 1 to ${most}.`,
  ],
  notInWeeksOptions: [
    "bad_request",
    ({ fields }: { fields: string[] }) =>
      `"options" are those of homework, without ${fields.join(", ")}. Give those in "weeks".`,
  ],
  groupTwice: ["bad_request", () => 'A week has one part for each "group", and one with none.'],
  notSpellingHomework: ["bad_request", () => "A test is made from spelling homework."],
  notHomework: ["bad_request", () => 'Only homework "opens" on a date.'],
  notBoth: [
    "bad_request",
    ({ field, other }: Field & { other: string }) => `Give "${field}" or "${other}", not both.`,
  ],
  notEntries: ["bad_request", ({ field }: Field) => `"${field}" is a list of objects.`],
  tooManySessions: ["bad_request", ({ limit }: Limit) => `Name at most ${limit} sessions.`],
  notWebSocket: ["bad_request", () => "Open this address as a WebSocket."],
  binaryFrame: ["bad_request", () => "Send JSON as a text frame."],
  resumeBySocket: ["bad_request", () => 'Send "resume" over HTTP.'],
  otherOrigin: [
    "other_origin",
    () => "Requests from another site are refused. Use the game's own page.",
  ],
  mergeWithSelf: ["bad_request", () => "Choose two different players."],
  noSuchCommand: [
    "bad_request",
    ({ format, command }: { format: string; command: string }) =>
      `A ${format} game has no "${command}" command.`,
  ],
  lettersOnly: ["bad_request", () => "Classic rules take one letter at a time."],
  wholeWordsOnly: ["bad_request", () => 'Spelling rules take the whole word. Send "solve".'],
  nothingToTell: [
    "bad_request",
    () => 'A word is told only under spelling rules, with the prompt "hear" or "look".',
  ],
  promptWithoutSpelling: ["bad_request", () => '"prompt" needs the rules "spelling".'],
  cluePromptWithoutClues: ["bad_request", () => 'The prompt "clue" needs "clues".'],
  lateCluesInSpelling: ["bad_request", () => 'Under spelling rules "clues" cannot be "late".'],
  noSuchScheme: ["not_found", () => "There is no such scheme. GET /api/schemes lists them."],
  noSide: ["not_yours", () => 'Both sides have been taken. Say which is yours with "take-side".'],
  ownWord: ["not_yours", () => "This word is for the other side to guess."],
  noSequel: [
    "bad_request",
    ({ format }: { format: string }) => `No game follows from a ${format} game. Make a new one.`,
  ],
  noLookTogether: [
    "bad_request",
    () => 'In a race or teams everyone has the word at once, so the prompt cannot be "look".',
  ],
  onlyHostSaves: ["not_host", () => "Only the host can save the results of this game."],
  tooManySockets: [
    "limit",
    ({ limit }: Limit) => `A game takes ${limit} sockets. Use HTTP instead.`,
  ],
  /** `problem` is the English of the first of the error's `problems`. */
  linesToMend: [
    "bad_list",
    ({ line, problem, more }: { line: number; problem: string; more: number }) =>
      `Line ${line}: ${problem}${more ? ` (${more} more to mend.)` : ""}`,
  ],
  alreadyLinked: [
    "not_now",
    () =>
      'This browser is linked to another already. Say with "bring" whether those browsers and their things come along.',
  ],
  notForClass: ["bad_request", () => "A class plays a race or homework."],
  changeInClass: [
    "not_now",
    () => "This pupil belongs to the class. Change them on the class's page.",
  ],
} as const;
