// What registers call things, in each of the page's languages.

import { GROUP_WORD } from "#common/lists/names";
import { caseless } from "#common/text/text";

/** Headers are often in capitals, which in Greek and French have no accents. */
const plain = (text: string): string => caseless(text).normalize("NFD").replace(/\p{M}/gu, "");
const setOf = (words: string): Set<string> => new Set(plain(words).split(/\s+/));

const wordsOf = (cell: string): string[] =>
  plain(cell.slice(0, 60))
    .replace(/м['’ʼ]я/g, "мя")
    .replace(/(?:given|christian)[ _]?names?/, "forename")
    .replace(/(family|pupil|student|child)(name)/, "$1 $2")
    .match(/\p{L}+/gu) ?? [];

const WORDS = {
  given: setOf(`first firstname forename forenames nombre nombres prénom prénoms vorname
    nome voornaam roepnaam imię imiona förnamn имя імя όνομα`),
  family: setOf(`last lastname family surname surnames apellido apellidos nom famille nachname
    familienname cognome apelido sobrenome achternaam nazwisko efternamn soyad soyadı фамилия прізвище
    επώνυμο επίθετο`),
  particle: setOf("tussenvoegsel voorvoegsel"),
  whole: setOf(`name names fullname pupil pupils student students children alumno alumnos alumna
    estudiante élève élèves schüler schülerin alunno alunni studente nominativo aluno alunos estudante naam
    leerling leerlingen uczeń ucznia namn elev elever elevens öğrenci öğrencinin isim фио ученик ученика
    піб учень учня ονοματεπώνυμο μαθητής μαθητή`),
  /** These may be in a header but are not one by themselves, since some are also names. */
  filler:
    setOf(`child primer segundo adı of the and full legal preferred s a o y e i del de du l d et und des in do da dell completo
    complet van en och ve ad и та і και`),
};

export type NamePart = Exclude<keyof typeof WORDS, "filler">;

/** The part of a name that a header stands for. None if a word is unknown, as in "Parent name". */
export function namePartOf(cell: string): NamePart | undefined {
  // "Pupil 1" and "Pupil A" are pupils.
  if (/\d| \p{L}$/u.test(cell)) return undefined;
  const words = wordsOf(cell);
  const has = (kind: NamePart): boolean => words.some((word) => WORDS[kind].has(word));
  if (!words.every((word) => Object.values(WORDS).some((known) => known.has(word))))
    return undefined;
  if (has("given") && has("family")) return "whole";
  return (["given", "family", "particle", "whole"] as const).find(has);
}

/** "Ad" is Turkish for "given name" but also a Dutch name, so it counts only beside surnames. */
export const WEAK_GIVEN = /^ad[ıi]?$/i;

/** How surely a column is the groups for spelling. 0 is not at all: a year group is the class itself. */
export function groupRank(name: string): number {
  if (!GROUP_WORD.test(name) && !/\b(?:set|table)\b/i.test(name)) return 0;
  if (/\b(?:year|tutor|reg|form|age)/i.test(name)) return 0;
  if (/spell|phonic|ortho?g|rechtschreib|dict/i.test(name)) return 3;
  return wordsOf(name).length === 1 ? 2 : 1;
}

const GENDERS =
  setOf(`male female boy girl masculino femenino feminino hombre mujer masculin féminin garçon
  fille männlich weiblich maschio femmina jongen meisje man vrouw chłopiec dziewczynka pojke flicka erkek kız
  мужской женский чоловіча жіноча αγόρι κορίτσι`);

export const isGender = (cell: string): boolean =>
  GENDERS.has(plain(cell).replace(/s?:?$/, "")) || GENDERS.has(plain(cell));
