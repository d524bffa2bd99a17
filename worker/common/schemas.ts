import * as v from "valibot";
import { LANGUAGES } from "./alphabets";
import { LIMITS } from "./limits";
import { isPackName, PACKS, type PackName } from "./packs";
import { Refusal } from "./refusal";
import { CONTROL, fitsIn, tidy, VISIBLE } from "./text";

function label(what: string, length: number) {
  const rule = `A ${what} has 1 to ${length} characters.`;
  return v.pipe(
    v.string(rule),
    v.check((text) => !CONTROL.test(text), `A ${what} cannot have control characters.`),
    v.transform(tidy),
    v.check((text) => VISIBLE.test(text) && fitsIn(text, length), rule),
  );
}

function oneOf<const Values extends string[]>(field: string, values: Values) {
  return v.picklist(values, `"${field}" is one of: ${values.join(", ")}.`);
}

function wholeNumber(field: string, least: number, most: number = 1_000_000_000) {
  const rule = `"${field}" is a whole number from ${least} to ${most}.`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

const text = (field: string) => v.string(`"${field}" is a string.`);
const flag = (field: string) => v.boolean(`"${field}" is true or false.`);
const lines = (field: string) => v.array(text(field), `"${field}" is a list of lines.`);

const Name = label("name", LIMITS.nameLength);
const LanguageName = oneOf("language", LANGUAGES);
const PlayerId = wholeNumber("player", 1);
export const ListName = label("list name", LIMITS.listNameLength);

const ID_RULE = `"id" is a string of 1 to ${LIMITS.commandIdLength} characters.`;
const Id = v.pipe(
  v.string(ID_RULE),
  v.nonEmpty(ID_RULE),
  v.maxLength(LIMITS.commandIdLength, ID_RULE),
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
      v.custom<PackName>(isPackName, `"pack" is one of: ${Object.keys(PACKS).join(", ")}.`),
    ),
    language: v.optional(LanguageName),
    shuffle: v.optional(flag("shuffle")),
    startAt: v.optional(wholeNumber("startAt", 0)),
    count: v.optional(wholeNumber("count", 1, LIMITS.rounds)),
    title: v.optional(label("title", LIMITS.listNameLength)),
    picture: v.optional(oneOf("picture", ["gallows", "balloons"])),
  }),
  v.check(({ words, pack }) => words === undefined || !pack, 'Give "words" or "pack", not both.'),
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
  command("play", { name: Name }),
  command("skip", {}),
  command("leave", {}),
  command("set-word", { word: text("word"), clue: v.optional(text("clue")) }),
  command("take-back", {}),
  command("hand-over", {}),
  command("deal", {}),
  command("close", {}),
  command("again", {}),
  command("resume", { personalCode: text("personalCode") }),
  command("rename", { player: PlayerId, name: Name }),
  command("remove", { player: PlayerId }),
  command("lock", { locked: flag("locked") }),
  command("end", {}),
] as const;

export const COMMAND_TYPES: string[] = COMMANDS.map(({ entries }) => entries.type.literal);
export const CommandSchema = v.variant(
  "type",
  COMMANDS,
  `"type" is one of: ${COMMAND_TYPES.join(", ")}.`,
);

export const SaveSchema = v.object({
  id: v.optional(Id),
  filename: v.pipe(
    label("filename", LIMITS.filenameLength),
    v.regex(/^[^/\\]*$/, "A filename cannot have slashes."),
  ),
});

export const SavedListSchema = v.object({
  words: text("words"),
  language: v.optional(LanguageName, "en"),
  reading: v.optional(ReadingSchema),
});

/** `sessions` are those the browser has joined, where it should keep its place. */
export const ClaimSchema = v.object({
  sessions: v.optional(v.pipe(lines("sessions"), v.maxLength(50, "Name at most 50 sessions.")), []),
});

function explain(issue: v.BaseIssue<unknown>): string {
  if (!issue.type.endsWith("object")) return issue.message;
  const field = v.getDotPath(issue)?.slice(0, 40);
  if (issue.expected === "never") return `There is no option called "${field}".`;
  return issue.received === "undefined" ? `"${field}" is missing.` : `"${field}" is an object.`;
}

export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal("bad_request", explain(result.issues[0]));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJsonObject(json: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new Refusal("bad_request", "That is not valid JSON. Send a JSON object.");
  }
  if (!isRecord(value)) throw new Refusal("bad_request", "Send a JSON object.");
  return value;
}
