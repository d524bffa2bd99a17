import { type Row, wordsIn } from "./rows";

const WORD_COLUMN =
  /^(?:(?:spelling |key ?|vocab(?:ulary)? )?(?:words?|terms?)|phrases?|word ?(?:\/|or) ?phrase|spellings?|vocab(?:ulary)?|answers?|front|palabras?|mots?|w[oö]rt(?:er)?|begriff|parola|palavra|woord|słowo|ord|kelime|слово|λέξη)$/i;
const CLUE_COLUMN =
  /^(?:(?:clue|hint|definition|meaning|description|translation|question|(?:example )?sentence|example)s?|back|pista|definición|définition|indice|hinweis|bedeutung)$/i;
const OTHER_COLUMN =
  /^(?:#|no\.?|nr\.?|number|id|index|week|unit|level|year|grade|difficulty|category|topic|notes?|date)$/i;
const LANGUAGE_COLUMN = /^(?:english|spanish|french|german|italian|español|français|deutsch)$/i;

export interface Columns {
  word: number;
  clue: number | undefined;
}

function label(cell: string): string {
  return cell.replace(/\s*\(.*\)$|[:*]$/, "").replace(/[_\s]+/g, " ");
}

function indexWhere(cells: string[], test: (cell: string) => boolean): number | undefined {
  const index = cells.findIndex(test);
  return index < 0 ? undefined : index;
}

/** The columns that a header names. "word" beside an ordinary clue is an entry, not a header. */
export function headerColumns(row: string[]): Columns | undefined {
  if (row.length < 2 || row.some((cell) => cell.length > 40)) return undefined;
  const cells = row.map(label);
  const word = indexWhere(cells, (cell) => WORD_COLUMN.test(cell));
  if (word === undefined) {
    const [first, second] = cells.flatMap((cell, index) =>
      LANGUAGE_COLUMN.test(cell) ? index : [],
    );
    return first === undefined || second === undefined ? undefined : { word: first, clue: second };
  }
  const clue =
    indexWhere(cells, (cell) => CLUE_COLUMN.test(cell)) ??
    indexWhere(cells, (cell) => LANGUAGE_COLUMN.test(cell));
  const named = clue !== undefined || cells.some((cell) => OTHER_COLUMN.test(cell));
  return named ? { word, clue } : undefined;
}

/** With no header: the first two columns that hold text, so an empty or numbering one is passed over. */
export function guessColumns(rows: Row[]): Columns {
  const table = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const found = new Set<number>();
  for (const { cells } of table.length > 0 ? table : rows) {
    cells.forEach((cell, index) => {
      if (!found.has(index) && /\p{L}/u.test(cell)) found.add(index);
    });
  }
  const [first = 0, second = first + 1] = [...found].sort((a, b) => a - b);
  const cluesFirst =
    found.has(second) &&
    table.length > 1 &&
    table.every(({ cells }) => wordsIn(cells[first]) > 2 && wordsIn(cells[second]) <= 2);
  return cluesFirst ? { word: second, clue: first } : { word: first, clue: second };
}
