import * as v from "valibot";
import { LANGUAGES } from "#common/text/languages";
import { flag, label, lines, oneOf, orElse, text, wholeNumber } from "./fields";
import { LIMITS } from "./limits";

export const LanguageName = oneOf("language", LANGUAGES);

export const ListName = v.pipe(
  label("list name", LIMITS.listNameLength),
  v.regex(/^(?!\.\.?$)/, orElse("dotsForName")),
);

export const NewListName = v.object({ name: ListName });

/** One past the last is the empty column of a list with no clues. */
const column = (field: string, least: number = 1) =>
  wholeNumber(field, least, LIMITS.listColumns + 1);

/** Overrules the list reader's proposals. */
const ReadingSchema = v.pipe(
  v.strictObject({
    separates: v.optional(oneOf("separates", ["words", "clue", "nothing", "lines"])),
    wordColumn: v.optional(column("wordColumn")),
    clueColumn: v.optional(column("clueColumn", 0)),
    notation: v.optional(flag("notation")),
  }),
  v.check(
    ({ wordColumn, clueColumn }) => !wordColumn || wordColumn !== clueColumn,
    orElse("sameColumn"),
  ),
);

export type Reading = v.InferOutput<typeof ReadingSchema>;

/** A list that is too long is refused before its items are looked at. */
export function listOf<Item extends v.GenericSchema>(
  field: string,
  item: Item,
  limit: number,
  tooLong: () => never,
) {
  return v.pipe(
    v.custom<v.InferInput<Item>[]>(Array.isArray, orElse("notEntries", { field })),
    v.maxLength(limit, tooLong),
    v.array(item),
  );
}

const LABELS = {
  kind: v.optional(label("title", LIMITS.partNameLength)),
  unit: v.optional(label("title", LIMITS.partNameLength)),
  group: v.optional(label("group", LIMITS.partNameLength)),
};

export const Entries = listOf(
  "entries",
  v.object({
    word: text("word"),
    clue: v.optional(text("clue")),
    also: v.optional(lines("also")),
    ...LABELS,
  }),
  LIMITS.listEntries,
  orElse("tooManyEntries", { limit: LIMITS.listEntries }),
);

const Row = v.object({
  cells: v.pipe(
    lines("cells"),
    v.maxLength(LIMITS.listColumns + 1, orElse("tooManyColumns", { limit: LIMITS.listColumns })),
  ),
  leftOut: v.optional(oneOf("leftOut", ["heading", "header", "remark", "repeat", "unticked"])),
  notation: v.optional(flag("notation")),
  also: v.optional(lines("also")),
  ...LABELS,
});

const Table = v.pipe(
  v.object({
    rows: listOf("rows", Row, LIMITS.listRows, orElse("tooManyRows", { limit: LIMITS.listRows })),
    wordColumn: column("wordColumn"),
    clueColumn: column("clueColumn"),
  }),
  v.check(({ wordColumn, clueColumn }) => wordColumn !== clueColumn, orElse("sameColumn")),
);

export const LIST_FIELDS = {
  words: v.optional(text("words")),
  reading: v.optional(ReadingSchema),
  entries: v.optional(Entries),
};

export const GivenListSchema = v.object({
  ...LIST_FIELDS,
  table: v.optional(Table),
  language: v.optional(LanguageName, "en"),
  replace: v.optional(flag("replace"), true),
  version: v.optional(text("version")),
});
