import { caseless, tidy } from "#common/text/text";

const EXTENSION = /\.(txt|csv)$/i;

export function isCsv(filename: string): boolean {
  return /\.csv$/i.test(filename);
}

export function withExtension(filename: string): string {
  return EXTENSION.test(filename) ? filename : `${filename}.txt`;
}

export function withoutExtension(filename: string): string {
  return filename.replace(EXTENSION, "");
}

/** The files that someone who asks for this name may mean, the likeliest first. */
export function filesMeantBy(typed: string): string[] {
  const name = tidy(typed);
  return EXTENSION.test(name) ? [name] : [`${name}.txt`, `${name}.csv`];
}

/** The same for every way of typing one file's name. */
export function filenameKey(typed: string): string {
  return caseless(withExtension(tidy(typed)));
}

export function isDocument(filename: string): boolean {
  return /\.(?:docx?|odt|rtf|pages|pdf|pptx?)$/i.test(filename);
}

export function isSpreadsheet(filename: string): boolean {
  return /\.(?:xls[xmb]?|ods|numbers)$/i.test(filename);
}

/** XML names in an Office file's `.rels`. In `web/` they would look like untranslated text. */
export const PACKAGE = { link: "Relationship", id: "Id", target: "Target", type: "Type" };
