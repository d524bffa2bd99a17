/** The keys of a round that names none. */
export const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** Places in a word: each character with its accents. Far quicker than splitting it into graphemes. */
export function places(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

export function starsIn(starWord: string): number {
  return starWord.split("*").length - 1;
}
