// A list's language cannot be told from its letters, so it is proposed, and asked about where there is cause.

import { hasLetter, shareOf, wordsIn } from "#common/lists/cells";
import { labelOf, statedLanguage } from "#common/lists/names";
import { type ListTable, pairOf } from "#common/lists/table";
import { isLanguage, LANGUAGES, type Language, writes } from "#common/text/languages";
import { cellOf } from "#common/text/letters";
import { locale } from "#i18n";

const MOST_OFFERED = 4;

/** `languages` is there if it is a question, and has the likeliest answers. `last` is the previous list's. */
export function proposeLanguage(
  table: ListTable,
  last?: Language,
): { language: Language; languages?: Language[] } {
  const usual = last ?? locale;
  const header = table.rows.find(({ leftOut }) => leftOut === "header")?.cells ?? [];
  const named = header.map((cell) => labelOf(cell).language).filter(isLanguage);
  const stated = statedLanguage(header);
  if (isLanguage(stated)) return { language: stated };

  const pairs = table.rows.flatMap((row) => (row.leftOut ? [] : [pairOf(row, table)]));
  const letters = [
    ...new Set(pairs.flatMap(([word]) => word.toLowerCase().match(/\p{L}/gu) ?? [])),
  ];
  const hasKeys = (language: Language): boolean =>
    letters.every((letter) => cellOf(letter, language).key);
  const fitting = LANGUAGES.filter((language) =>
    letters.every((letter) => writes(language, letter)),
  );
  // Under "English, Spanish" the words are those that are not in the page's language.
  const wanted = [...named.filter((each) => each !== locale), usual, locale, ...fitting];
  const language = wanted.find((each) => named.includes(each) || hasKeys(each)) ?? usual;

  const hasTranslations =
    shareOf(pairs, ([word, clue]) => hasLetter(clue) && wordsIn(clue) <= wordsIn(word) + 1) > 0.5;
  const hasArticles = shareOf(pairs, ([word]) => /^\p{L}{1,3}[ '’]\p{L}{3}/u.test(word)) > 0.5;
  // Plain words may be in the page's language, whatever the previous list was in.
  const mayBeOwn = language !== locale && fitting.includes(locale);
  const isInDoubt =
    !fitting.includes(language) || language !== usual || mayBeOwn || hasTranslations || hasArticles;
  const languages = [...new Set([language, ...wanted.filter((each) => fitting.includes(each))])];
  return {
    language,
    languages: isInDoubt && pairs.length > 0 ? languages.slice(0, MOST_OFFERED) : undefined,
  };
}
