// What registers call things, in each of the page's languages.

import { caseless } from "./text";

/** Headers are often in capitals, which in Greek and French have no accents. */
const plain = (text: string): string => caseless(text).normalize("NFD").replace(/\p{M}/gu, "");
const setOf = (words: string): Set<string> => new Set(plain(words).split(/\s+/));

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
  /** Some of these are also names, so they make no header by themselves. */
  filler:
    setOf(`child primer segundo adı of the and full legal preferred s a o y e i del de du l d et und des in do da dell completo
    complet van en och ve ad и та і και`),
};

export type NamePart = Exclude<keyof typeof WORDS, "filler">;

const wordsOf = (cell: string): string[] =>
  plain(cell.slice(0, 60))
    .replace(/м['’ʼ]я/g, "мя")
    .replace(/(?:given|christian)[ _]?names?/, "forename")
    .replace(/(family|pupil|student|child)(name)/, "$1 $2")
    .match(/\p{L}+/gu) ?? [];

/** What a header's cell says that its column holds. One word that is not known, such as "parent", and it says nothing. */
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

/** Turkish for "given name" is a Dutch given name, so it counts only beside a column of surnames. */
export const WEAK_GIVEN = /^ad[ıi]?$/i;

const GROUP =
  setOf(`group groups set table level grupo nivel groupe niveau gruppe gruppo livello nível groep
  grupa grupp grup группа група ομάδα`);
const GROUP_FOR = setOf("spelling spellings phonics reading ability english de di");

/** Such as "Group" or "Spelling set". A year group or a tutor group is the class itself. */
export function namesGroup(cell: string): boolean {
  const words = wordsOf(cell).filter((word) => !GROUP_FOR.has(word));
  return words.length === 1 && words.every((word) => GROUP.has(word));
}

const AROUND_GROUP = setOf("the team words list");

/** "Red group", "red spellings" and "Red" are one group's. "Group 1" and "1" are too, but not "List 1". */
export function bareGroupName(name: string): string {
  const words = (plain(name).match(/[\p{L}\p{N}]+|\p{So}/gu) ?? []).filter(
    (word) => !GROUP.has(word),
  );
  const bare = words.filter((word) => !GROUP_FOR.has(word) && !AROUND_GROUP.has(word)).join(" ");
  return (/^(?:\d*|\p{L})$/u.test(bare) ? words.join(" ") : bare) || plain(name);
}

const EVERYONE =
  setOf(`all everyone everybody whole todos todas tous toute alle tutti iedereen allen wszyscy
  alla herkes все усі всі όλοι`);
const AROUND_EVERYONE = setOf("for class children pupils para pour la classe für per voor");

/** Such as "Everyone" or "All groups", beside headings that are groups' own. */
export function namesEveryone(heading: string): boolean {
  const words = bareGroupName(heading)
    .split(" ")
    .filter((word) => !AROUND_EVERYONE.has(word));
  return words.length === 1 && words.every((word) => EVERYONE.has(word));
}

const COLOURS = setOf("red blue green yellow orange purple pink gold silver boys girls");

/** Such as "Red", "Owls table" or "Group 2". */
export function isGroupsName(cell: string): boolean {
  const words = wordsOf(cell);
  if (words.length === 1 && words.every((word) => COLOURS.has(word))) return true;
  return words.length < 3 && words.some((word) => GROUP.has(word)) && /\S[\s\d]/.test(cell);
}

const CLASS =
  setOf(`class year grade form room register clase curso grupo classe klasse klas groep turma ano
  klasa klass åk sınıf sınıfı класс клас τάξη τμήμα`);
const CLASS_CODE = /^(?:\d{1,2}[ºª°e.-]?\s?\p{L}|C[PEM]\d?)$/u;

/** Such as "Year 2 Robins" or "4B". With no number, "Klas Berg" is a pupil. */
export function namesClass(line: string): boolean {
  return (
    CLASS_CODE.test(line) ||
    (/\d/.test(line) &&
      wordsOf(line)
        .slice(0, 2)
        .some((word) => CLASS.has(word)))
  );
}

const GENDERS =
  setOf(`male female boy girl masculino femenino feminino hombre mujer masculin féminin garçon
  fille männlich weiblich maschio femmina jongen meisje man vrouw chłopiec dziewczynka pojke flicka erkek kız
  мужской женский чоловіча жіноча αγόρι κορίτσι`);

export const isGender = (cell: string): boolean => GENDERS.has(plain(cell));

const MARKBOOK_ROWS =
  setOf(`date points average total fecha puntos moyenne datum punkte data punti pontos
  punten punkty poäng tarih puan дата баллы бали ημερομηνία βαθμοί class possible`);

/** A markbook's export has such rows among its pupils'. */
export function isMarkbookRow(name: string): boolean {
  return wordsOf(name).every((word) => MARKBOOK_ROWS.has(word));
}
