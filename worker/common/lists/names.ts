import { LANGUAGES } from "../languages";
import { caseless } from "../text";

const WORDS =
  "words|palabras|mots|\\p{L}*wörter|vokabeln|parole|palavras|\\p{L}*woorden|słówka|glosor|kelimeler|слова|λέξει[ςσ]";
const WORD = `${WORDS}|word|terms?|spellings?|vocab\\p{L}*|keywords?|phrases?|answers?|front|verbs?|nouns?|palabra|término|mot|terme|wort|begriff|vokabel|parola|termine|palavra|termo|woord|słowo|słówko|ord|kelime|sözcük|слово|λέξη`;
const CLUE =
  "(?:clue|hint|meaning|translation|question|pista|indice|dica)s?|d[eé]fini\\p{L}+|descri\\p{L}+|back|tradu\\p{L}+|signifi\\p{L}+|sens|hinweis|bedeutung|übersetzung|erklärung|indizio|betekenis|vertaling|omschrijving|znaczenie|tłumaczenie|podpowiedź|betydelse|översättning|ledtråd|anlamı?|ipucu|çeviri|tanım|значен\\p{L}+|перевод|переклад|подсказка|підказка|определение|визначення|σημασία|μετάφραση|ορισμός";
const UNIT =
  "week|wk|unit|list[ae]?|lesson|chapter|set|group|year|grade|stage|phase|level|semana|unidade?|lección|tema|semaine|unité|leçon|woche|lektion|kapitel|klasse|settimana|unità|lezione|lição|les|lijst|tydzień|lekcja|vecka|hafta|ünite|ders|неделя|урок|тиждень|εβδομάδα|μάθημα|ενότητα";

const whole = (names: string): RegExp => new RegExp(`^(?:${names})$`, "iu");
/** In order: "word meaning" is a clue, and "word class" is neither. */
export const COLUMN_NAMES = Object.entries({
  clue: whole(CLUE),
  example: /^(?:example|sentence|ejemplo|exempl[eo]|beispiel|satz|esempio|voorbeeld|пример)s?$/,
  group: whole(`${UNIT}|topic|category|thème|thema`),
  other:
    /^(?:#|n[or]|number|id|difficulty|notes?|date|tags?|type|class|speech|pronunciation|gender)$/,
  word: whole(WORD),
});

export const UNIT_NUMBER = new RegExp(`(?:^|[\\s(])(?:${UNIT}|term) ?#?\\d`, "iu");
export const FORM_LINE = /^(?:Name?|Date|Class|Score|Nom(?:bre|e)?|Fecha|Datum)\s?:?\s*[_.…]{3}/;
const LIST_NAME =
  /\b(?:spelling (?:list|test|words)|spellings|vocab(?:ulary)?|word ?(?:list|bank)|week (?:beginning|commencing))\b|^words (?:to|for|with|of|that|about|ending)\b/i;
/** "Tricky words" and "Mots de la semaine" name lists. "Mark my words" does not. */
const WORDS_TITLE = `(?:\\S+ ){0,2}(?!(?:my|y?our|his|her|their|for|of|than|last) )\\S+ (?:${WORDS})|(?!words)(?:${WORDS})(?: \\S+){1,3}`;
const TITLE = whole(WORDS_TITLE);

export function namesList(phrase: string, hasClue: boolean = false): boolean {
  if (!/\S[\s\d]/.test(phrase) || phrase.length > 100) return false;
  const isTitle = !hasClue && /^\p{Lu}/u.test(phrase) && TITLE.test(phrase);
  return isTitle || UNIT_NUMBER.test(phrase) || LIST_NAME.test(phrase);
}

let languages: { code: string; name: string }[] | undefined;

/** Beside another word, a language's name may have an ending, as in "Deutsches Wort". */
export function languageCalled(typed: string, hasEnding: boolean): string | undefined {
  languages ??= LANGUAGES.flatMap((speaker) => {
    const names = new Intl.DisplayNames(speaker, { type: "language" });
    return [...LANGUAGES, "la"].map((code) => ({ code, name: caseless(names.of(code) ?? "") }));
  });
  const stem = hasEnding && typed.length > 6 && typed.slice(0, -2);
  return languages.find(({ name }) => name === typed || (stem && name.startsWith(stem)))?.code;
}
