/** No vowels, so a code never spells a word. */
const CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ";

const CODE_LENGTHS = { session: 8, personal: 6, device: 12 } as const;
type CodeKind = keyof typeof CODE_LENGTHS;

function grouped(letters: string): string {
  return letters.replace(letters.length % 4 ? /.{3}(?!$)/g : /.{4}(?!$)/g, "$&-");
}

export function newCode(kind: CodeKind, random: () => number): string {
  const pick = (): string => CONSONANTS.charAt(random() * CONSONANTS.length);
  return grouped(Array.from({ length: CODE_LENGTHS[kind] }, pick).join(""));
}

/** The code as it is shown, however it was typed; null if it cannot be one. */
export function readCode(kind: CodeKind, typed: string): string | null {
  const letters = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, "");
  const valid = new RegExp(`^[${CONSONANTS}]{${CODE_LENGTHS[kind]}}$`).test(letters);
  return valid ? grouped(letters) : null;
}
