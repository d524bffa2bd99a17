import { caseless } from "./text";

/** A heading that has come before, in any case, is numbered: "Week", "Week (2)". */
export function distinct(headings: string[]): string[] {
  const taken = new Set<string>();
  return headings.map((heading) => {
    let numbered = heading;
    for (let count = 2; taken.has(caseless(numbered)); count++) numbered = `${heading} (${count})`;
    taken.add(caseless(numbered));
    return numbered;
  });
}
