import type { Field, Limit } from "#common/protocol/errors";
import { coded } from "#common/protocol/errors";

/** These are meant for API clients, so they are in English alone. */
export const TO_PROGRAMS = {
  ...coded("bad_request", {
    notJson: () => "That is not valid JSON. Send a JSON object.",
    notJsonObject: () => "Send a JSON object.",
    unknownOption: ({ field }: Field) => `There is no option called "${field}".`,
    missingField: ({ field }: Field) => `"${field}" is missing.`,
    notObject: ({ field }: Field) => `"${field}" is an object.`,
    notString: ({ field }: Field) => `"${field}" is a string.`,
    notBoolean: ({ field }: Field) => `"${field}" is true or false.`,
    notLines: ({ field }: Field) => `"${field}" is a list of lines.`,
    notOneOf: ({ field, choices }: Field & { choices: string[] }) =>
      `"${field}" is one of: ${choices.join(", ")}.`,
    notInRange: ({ field, least, most }: Field & { least: number; most: number }) =>
      `"${field}" is a whole number from ${least} to ${most}.`,
    badId: ({ limit }: Limit) => `"id" is a string of 1 to ${limit} characters.`,
    notTimeZone: () => '"timeZone" is a name such as Europe/London.',
    notTeams: ({ limit }: Limit) => `"teams" is a list of 1 to ${limit} names.`,
    onlyInFormat: ({ field, format }: Field & { format: string }) =>
      `"${field}" needs the format "${format}".`,
    dueWithoutClass: () => 'Only a game for a "class" can be "due".',
    onlyClassHomework: () =>
      'Only the "homework" of a "class" can have "group", "opens" or "showWords".',
    notOneTo: ({ field, most }: Field & { most: number }) =>
      `"${field}" is a list of 1 to ${most}.`,
    notInWeeksOptions: ({ fields }: { fields: string[] }) =>
      `"options" are those of homework, without ${fields.join(", ")}. Give those in "weeks".`,
    groupTwice: () => 'A week has one part for each "group", and one with none.',
    notSpellingHomework: () => "A test is made from spelling homework.",
    notHomework: () => 'Only homework "opens" on a date.',
    notBoth: ({ field, other }: Field & { other: string }) =>
      `Give "${field}" or "${other}", not both.`,
    notEntries: ({ field }: Field) => `"${field}" is a list of objects.`,
    tooManySessions: ({ limit }: Limit) => `Name at most ${limit} sessions.`,
    notWebSocket: () => "Open this address as a WebSocket.",
    binaryFrame: () => "Send JSON as a text frame.",
    resumeBySocket: () => 'Send "resume" over HTTP.',
    mergeWithSelf: () => "Choose two different players.",
    noSuchCommand: ({ format, command }: { format: string; command: string }) =>
      `A ${format} game has no "${command}" command.`,
    lettersOnly: () => "Classic rules take one letter at a time.",
    wholeWordsOnly: () => 'Spelling rules take the whole word. Send "solve".',
    nothingToTell: () =>
      'A word is told only under spelling rules, with the prompt "hear" or "look".',
    promptWithoutSpelling: () => '"prompt" needs the rules "spelling".',
    cluePromptWithoutClues: () => 'The prompt "clue" needs "clues".',
    lateCluesInSpelling: () => 'Under spelling rules "clues" cannot be "late".',
    noSequel: ({ format }: { format: string }) =>
      `No game follows from a ${format} game. Make a new one.`,
    noLookTogether: () =>
      'In a race or teams everyone has the word at once, so the prompt cannot be "look".',
    notForClass: () => "A class plays a race or homework.",
  }),
  ...coded("other_origin", {
    otherOrigin: () => "Requests from another site are refused. Use the game's own page.",
  }),
  ...coded("not_found", {
    noSuchScheme: () => "There is no such scheme. GET /api/schemes lists them.",
  }),
  ...coded("not_yours", {
    noSide: () => 'Both sides have been taken. Say which is yours with "take-side".',
    ownWord: () => "This word is for the other side to guess.",
  }),
  ...coded("not_host", { onlyHostSaves: () => "Only the host can save the results of this game." }),
  ...coded("limit", {
    tooManySockets: ({ limit }: Limit) => `A game takes ${limit} sockets. Use HTTP instead.`,
  }),
  ...coded("bad_list", {
    /** `problem` is the English of the first of the error's `problems`. */
    linesToMend: ({ line, problem, more }: { line: number; problem: string; more: number }) =>
      `Line ${line}: ${problem}${more ? ` (${more} more to mend.)` : ""}`,
  }),
  ...coded("not_now", {
    alreadyLinked: () =>
      'This browser is linked to another already. Say with "bring" whether those browsers and their things come along.',
    changeInClass: () => "This pupil belongs to the class. Change them on the class's page.",
  }),
};
