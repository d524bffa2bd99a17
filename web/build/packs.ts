// Lists the packs from their files, so that adding a file adds a pack.

import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import type { Locale } from "../../worker/common/text/i18n.ts";

const FOLDER = "worker/words/packs";

const Header = v.strictObject({
  title: v.string(),
  language: v.string(),
  clues: v.optional(v.string()),
  picture: v.optional(v.string()),
});

type Pack = v.InferOutput<typeof Header>;

function headerOf(file: string): Pack {
  const lines = readFileSync(`${FOLDER}/${file}`, "utf8").matchAll(/^# (\w+): (.+)$/gm);
  const fields = Object.fromEntries(Array.from(lines, ([, field, value]) => [field, value]));
  const { output, success, issues } = v.safeParse(Header, fields);
  if (!success) throw new Error(`Mend the top of ${FOLDER}/${file}. ${v.summarize(issues)}`);
  return output;
}

/** "animals" and "de-animals" are one subject. */
const subjectOf = (name: string): string => name.replace(/^\w\w-/, "");

/** With a `reader`, a pack takes the title of the reader's own pack on its subject, if there is one. */
export function packsFor(reader?: Locale): [string, Pack][] {
  const packs = readdirSync(FOLDER).map((file): [string, Pack] => [
    file.replace(/\.txt$/, ""),
    headerOf(file),
  ]);
  const titles = new Map(
    packs.flatMap(([name, { language, title }]) =>
      language === reader ? [[subjectOf(name), title]] : [],
    ),
  );
  return packs.map(([name, pack]) => [
    name,
    { ...pack, title: titles.get(subjectOf(name)) ?? pack.title },
  ]);
}

/** For Vite's `define`: every pack, and those that are wholly in the reader's language. */
export function packsDefinedFor(reader?: Locale): Record<"__PACKS__" | "__OWN_PACKS__", string> {
  const packs = packsFor(reader);
  const own = packs.filter(([, { language, clues }]) => language === reader && !clues);
  return { __PACKS__: JSON.stringify(packs), __OWN_PACKS__: JSON.stringify(own) };
}
