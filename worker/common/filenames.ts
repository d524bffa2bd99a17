import { caseless, tidy } from "./text";

export function isCsv(filename: string): boolean {
  return /\.csv$/i.test(filename);
}

export function withExtension(filename: string): string {
  return /\.(txt|csv)$/i.test(filename) ? filename : `${filename}.txt`;
}

/** The same for every way of typing one file's name. */
export function filenameKey(typed: string): string {
  return caseless(withExtension(tidy(typed)));
}
