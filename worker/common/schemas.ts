import * as v from "valibot";
import type { Label } from "./english";
import { withoutExtension } from "./filenames";
import { LANGUAGES } from "./languages";
import { LIMITS } from "./limits";
import { withoutInvisibles } from "./names";
import { isPackName, PACKS, type PackName } from "./packs";
import { type RefusalKey, refusal, type ValuesOf } from "./refusal";
import { CONTROL, fitsIn, fitsInBytes, tidy, VISIBLE } from "./text";

/** Stands in for a check's message, which could only be a string. The first check to fail throws. */
function orElse<Key extends RefusalKey>(key: Key, ...values: ValuesOf[Key]): () => never {
  return () => {
    throw refusal(key, ...values);
  };
}

interface LabelRules {
  /** Drops what is no part of the label. */
  clean?(text: string): string;
  /** The part that counts towards the limit. */
  counted?(text: string): string;
}

function label(label: Label, limit: number, { clean = String, counted = String }: LabelRules = {}) {
  const rule = orElse("labelLength", { label, limit });
  return v.pipe(
    v.string(rule),
    v.check((text) => fitsInBytes(text, LIMITS.labelBytes), rule),
    v.check((text) => !CONTROL.test(text), orElse("labelControl", { label })),
    v.transform((text) => tidy(clean(text))),
    v.check((text) => VISIBLE.test(text) && fitsIn(counted(text), limit), rule),
  );
}

function oneOf<const Choices extends string[]>(field: string, choices: Choices) {
  return v.picklist(choices, orElse("notOneOf", { field, choices }));
}

function wholeNumber(field: string, least: number, most: number = 1_000_000_000) {
  const rule = orElse("notInRange", { field, least, most });
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

const text = (field: string) => v.string(orElse("notString", { field }));
const flag = (field: string) => v.boolean(orElse("notBoolean", { field }));
const lines = (field: string) => v.array(text(field), orElse("notLines", { field }));

const Name = label("name", LIMITS.nameLength, { clean: withoutInvisibles });
const LanguageName = oneOf("language", LANGUAGES);
const PlayerId = wholeNumber("player", 1);
export const ListName = v.pipe(
  label("list name", LIMITS.listNameLength),
  v.regex(/^(?!\.\.?$)/, orElse("dotsForName")),
);

const idRule = orElse("badId", { limit: LIMITS.commandIdLength });
const Id = v.pipe(
  v.string(idRule),
  v.nonEmpty(idRule),
  v.maxLength(LIMITS.commandIdLength, idRule),
);

/** Overrules the list reader's guesses. Lines are named by their text, which outlives an edit. */
export const ReadingSchema = v.strictObject({
  separates: v.optional(oneOf("separates", ["words", "clue", "nothing"])),
  titles: v.optional(lines("titles")),
  kept: v.optional(lines("kept")),
});

export const OptionsSchema = v.pipe(
  v.strictObject({
    format: v.optional(oneOf("format", ["turns", "race", "homework"])),
    rules: v.optional(oneOf("rules", ["classic", "forgiving"])),
    maxGuesses: v.optional(wholeNumber("maxGuesses", 1, LIMITS.misses)),
    words: v.optional(text("words")),
    reading: v.optional(ReadingSchema),
    pack: v.optional(
      v.custom<PackName>(
        isPackName,
        orElse("notOneOf", { field: "pack", choices: Object.keys(PACKS) }),
      ),
    ),
    language: v.optional(LanguageName),
    shuffle: v.optional(flag("shuffle")),
    startAt: v.optional(wholeNumber("startAt", 0)),
    count: v.optional(wholeNumber("count", 1, LIMITS.rounds)),
    title: v.optional(label("title", LIMITS.listNameLength)),
    picture: v.optional(oneOf("picture", ["gallows", "balloons"])),
  }),
  v.check(({ words, pack }) => words === undefined || !pack, orElse("wordsAndPack")),
);

function command<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) {
  const round = v.optional(wholeNumber("round", 0));
  const by = v.optional(wholeNumber("by", 1));
  return v.object({ type: v.literal(type), id: v.optional(Id), round, by, ...fields });
}

const COMMANDS = [
  command("guess", { letter: text("letter") }),
  command("play", { name: Name, ifKnown: v.optional(oneOf("ifKnown", ["ask", "return", "new"])) }),
  command("skip", {}),
  command("leave", {}),
  command("set-word", { word: text("word"), clue: v.optional(text("clue")) }),
  command("take-back", {}),
  command("hand-over", {}),
  command("deal", { lock: v.optional(flag("lock")) }),
  command("close", {}),
  command("again", {}),
  command("resume", { personalCode: text("personalCode") }),
  command("rename", { player: PlayerId, name: Name }),
  command("remove", { player: PlayerId, block: v.optional(flag("block")) }),
  command("unblock", { player: PlayerId }),
  command("merge", { player: PlayerId, into: wholeNumber("into", 1) }),
  command("lock", { locked: flag("locked") }),
  command("end", {}),
] as const;

export const COMMAND_TYPES: string[] = COMMANDS.map(({ entries }) => entries.type.literal);
export const CommandSchema = v.variant(
  "type",
  COMMANDS,
  orElse("notOneOf", { field: "type", choices: COMMAND_TYPES }),
);

export const SaveSchema = v.object({
  id: v.optional(Id),
  filename: v.pipe(
    label("filename", LIMITS.filenameLength, { counted: withoutExtension }),
    v.regex(/^[^/\\]*$/, orElse("filenameSlash")),
  ),
});

export const SavedListSchema = v.object({
  words: text("words"),
  language: v.optional(LanguageName, "en"),
  reading: v.optional(ReadingSchema),
});

/** `sessions` are those the browser has joined, where it should keep its place. */
export const ClaimSchema = v.object({
  sessions: v.optional(
    v.pipe(
      lines("sessions"),
      v.maxLength(
        LIMITS.sessionsInClaim,
        orElse("tooManySessions", { limit: LIMITS.sessionsInClaim }),
      ),
    ),
    [],
  ),
});

export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  // Every other check has thrown by now, so this is about an object's fields.
  const [issue] = result.issues;
  const field = v.getDotPath(issue)?.slice(0, 40) ?? "";
  if (issue.expected === "never") throw refusal("unknownOption", { field });
  throw refusal(issue.received === "undefined" ? "missingField" : "notObject", { field });
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJsonObject(json: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw refusal("notJson");
  }
  if (!isRecord(value)) throw refusal("notJsonObject");
  return value;
}
