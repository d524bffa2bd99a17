// What teachers call a column, a week and a group, in each of the page's languages.

import { LANGUAGES } from "#common/text/languages";
import { caseless } from "#common/text/text";

/** The first match wins: "word meaning" is a clue, and "word class" is neither. Each word is a pattern. */
const NAMES = {
  clue: `clues? hints? meanings? translations? questions? d[eé]fini\\p{L}+ descri\\p{L}+ back pistas?
    tradu\\p{L}+ signifi\\p{L}+ indices? sens hinweis bedeutung übersetzung erklärung indizio dicas?
    betekenis vertaling omschrijving znaczenie tłumaczenie podpowiedź betydelse översättning ledtråd
    anlam[ıi]? ipucu çeviri tan[ıi]m значен\\p{L}+ перевод подсказка определение переклад підказка
    визначення σημασία μετάφραση ορισμός`,
  example:
    "examples? sentences? ejemplos? exemples? beispiel satz esempio exemplo voorbeeld пример",
  unit: `week wk unit list lesson chapter semana unidad lección tema lista semaine unité leçon liste
    woche lektion kapitel settimana unità lezione unidade lição les lijst tydzień lekcja vecka hafta
    ünite ders неделя урок тиждень εβδομάδα μάθημα ενότητα`,
  group: `groups? grupo groupe gruppe gruppo groep grupa grupp grup группа група ομάδα level nivel
    niveau livello nível`,
  topic: "topic category thème thema",
  other: `# no nr number id difficulty notes? date tags? type class speech pronunciation gender year
    rule focus pattern`,
  word: `words? spellings? vocab\\p{L}* keywords? phrases? front verbs? nouns? palabras?
    mots? wort \\p{L}*wörter vokabeln? parol[ae] palavras? woord \\p{L}*woorden słowo słówk[ao] ord
    glosor kelime(?:ler)? sözcük слов[ао] λέξη λέξεις`,
  /** Ambiguous: the words if no other column is, or else a school term. */
  term: "terms? answers? término termo terme termine begriff",
};

/** What a header's cell says of its column. */
export type Label = { kind?: string; language?: string };

const anyOf = (words: string): string => `(?:${words.replace(/\s+/g, "|")})`;
const WHOLE_WORDS = Object.entries(NAMES).map(
  ([kind, words]) => [kind, new RegExp(`^${anyOf(words)}$`, "iu")] as const,
);

/** "Week 3" or "3. hafta", wherever it is in a line. */
export const UNIT_NUMBER = new RegExp(
  `(^|[\\s(])(${anyOf(NAMES.unit)} ?(?:#|№|n°)? ?\\d+(?:\\.\\d+)?|^\\d+\\.? ${anyOf(NAMES.unit)}(?=$|:))`,
  "iu",
);
export const GROUP_WORD = new RegExp(`(?:^|\\s)${anyOf(NAMES.group)}(?!\\p{L})`, "iu");
/** Before the last word of a run. */
export const AND = /(?:^| )(?:and|or|&|y|et|und|e|en|i|och|ve|и|і|та|και) (?=\S)/;

let languages: { code: string; name: string }[] | undefined;

/** Beside another word, a language's name may have an ending, as in "Deutsches Wort". */
function languageCalled(typed: string, hasEnding: boolean): string | undefined {
  languages ??= LANGUAGES.flatMap((speaker) => {
    const names = new Intl.DisplayNames(speaker, { type: "language" });
    return [...LANGUAGES, "la"].map((code) => ({ code, name: caseless(names.of(code) ?? "") }));
  });
  const stem = hasEnding && typed.length > 6 && typed.slice(0, -2);
  return languages.find(({ name }) => name === typed || (stem && name.startsWith(stem)))?.code;
}

export function labelOf(cell: string): Label {
  const words = caseless(cell.slice(0, 60)).match(/\p{L}+|#/gu) ?? [];
  // A long cell, or one with an article ("a hint"), is an entry and not a column's name.
  const isLong = words.length > (/^\p{Lu}/u.test(cell) ? 4 : 2);
  if (isLong || /^(?:an?|the|to|l[aeo]s?|el|der|die|das) /i.test(cell)) return {};
  const [kind] = WHOLE_WORDS.find(([, names]) => words.some((word) => names.test(word))) ?? [];
  const named = kind || words.length === 1 ? words : [];
  return { kind, language: named.map((word) => languageCalled(word, !!kind)).find(Boolean) };
}

/** Our own downloads head their words "Word (Spanish)". */
export function statedLanguage([first = ""]: string[]): string | undefined {
  return first.endsWith(")") ? labelOf(first).language : undefined;
}
