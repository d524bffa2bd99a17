import type { Limit } from "#common/protocol/errors";
import { coded } from "#common/protocol/errors";
import { languageName } from "#common/text/language-name";
import type { Language } from "#common/text/languages";
import { thousands } from "#common/text/text";
import { t } from "#i18n";

function listTooLarge({ limit }: Limit): string {
  return t`A list can be ${limit / 1000} kB. Split it into smaller lists.`;
}

function missingKey(values: { language: Language; letter: string; better?: Language }): string {
  const { language, letter, better } = values;
  const advice = better
    ? t`Choose ${languageName(better)} (${better}) as the language.`
    : t`No language here has all of its letters.`;
  return `${t`The ${languageName(language)} keyboard has no “${letter}”.`} ${advice}`;
}

export const OF_LISTS = {
  ...coded("too_large", { listBodyTooLarge: listTooLarge }),
  ...coded("bad_list", {
    listTooLarge,
    tooManyEntries: ({ limit }: Limit) =>
      t`A list can have ${thousands(limit)} entries. Split it, or leave some out.`,
    emptyList: () => t`The list has no words. Add at least one.`,
    unclosedQuote: () => t`A quote is opened and never closed. Close it or take it out.`,
    wrongEncoding: () =>
      t`The text was damaged by a wrong encoding. Retype it, or save the file as UTF-8.`,
    controlCharacter: () => t`There is a control character. Retype it.`,
    wordTooLong: ({ limit }: Limit) =>
      t`A word or phrase can have ${limit} characters. Shorten it.`,
    clueTooLong: ({ limit }: Limit) => t`A clue can have ${limit} characters. Shorten it.`,
    tooManyForms: ({ limit }: Limit) => t`A word can have ${limit} other forms. Leave some out.`,
    clueWithoutWord: () => t`There is a clue but no word. Add the word.`,
    cluesMissing: ({ words, count }: { words: string[]; count: number }) => {
      const named = words.join(", ") + (count > words.length ? "…" : "");
      return t`To be spelt from its clue, a word needs a clue that is not the word itself. These have none: ${named}`;
    },
    starInWord: () => t`A * stands for a hidden letter. Take it out of the word.`,
    noLetter: () => t`There is no letter to guess.`,
    missingKey,
    letterNotInGame: ({ language, letter }: { language: Language; letter: string }) =>
      t`This game’s ${languageName(language)} keyboard has no “${letter}”. Spell the word without it, or set another.`,
    tooManyColumns: ({ limit }: Limit) => t`A list can have ${limit} columns. Leave some out.`,
    tooManyRows: ({ limit }: Limit) =>
      t`A list can have ${thousands(limit)} rows, ticked or not. Split it.`,
    emptyFile: () => t`That file is empty.`,
    documentFile: () =>
      t`A Word or PDF file cannot be opened here. Copy its words, and paste them.`,
    notUtf8: () =>
      t`That file is not UTF-8 text. Save it as an Excel workbook or as “CSV UTF-8”, or copy its words and paste them.`,
    otherSpreadsheet: () =>
      t`That spreadsheet cannot be opened. Save it as CSV, or copy its cells and paste them.`,
    tooManyCells: ({ limit }: Limit) =>
      t`That spreadsheet has over ${thousands(limit)} filled cells. Copy those that you need, and paste them.`,
    workbookTooFull: ({ limit }: Limit) =>
      t`That spreadsheet holds over ${limit / 1e6} MB of cells. Copy those that you need, and paste them.`,
    workbookTooLarge: ({ limit }: Limit) =>
      t`A spreadsheet can be ${limit / 1e6} MB. Copy its cells, and paste them.`,
  }),
  ...coded("bad_request", {
    sameColumn: () => t`The word and the clue need a column each.`,
    wrongKeyboard: ({ language }: { language: Language }) =>
      t`This list cannot be played on the ${languageName(language)} keyboard. Choose another language, or give your own words.`,
  }),
};
