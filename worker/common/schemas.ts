import * as v from "valibot";
import { readCode } from "./codes";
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

const DueDate = v.pipe(
  text("due"),
  v.isoDate(orElse("notDate", { field: "due" })),
  // The 30th of February has the shape of a date.
  v.check(
    (date) => new Date(date).toISOString().startsWith(date),
    orElse("notDate", { field: "due" }),
  ),
);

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
    carryOn: v.optional(flag("carryOn")),
    class: v.optional(text("class")),
    due: v.optional(DueDate),
  }),
  v.check(({ words, pack }) => words === undefined || !pack, orElse("wordsAndPack")),
  v.check((options) => !options.due || options.class !== undefined, orElse("dueWithoutClass")),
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
  command("play", {
    name: v.optional(Name),
    ifKnown: v.optional(oneOf("ifKnown", ["ask", "return", "new"])),
  }),
  command("skip", {}),
  command("leave", {}),
  command("set-word", { word: text("word"), clue: v.optional(text("clue")) }),
  command("take-back", {}),
  command("hand-over", { undo: v.optional(flag("undo")) }),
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

/** Games that the page remembers having opened, which the server may not. */
const Opened = v.optional(
  v.pipe(
    lines("sessions"),
    v.maxLength(
      LIMITS.sessionsInClaim,
      orElse("tooManySessions", { limit: LIMITS.sessionsInClaim }),
    ),
    v.transform((codes) => codes.flatMap((code) => readCode("session", code) ?? [])),
  ),
  [],
);

export const OfferSchema = v.object({ sessions: Opened });
export const ClaimSchema = v.object({ sessions: Opened, bring: v.optional(flag("bring")) });
export const RecentSchema = v.object({
  sessions: Opened,
  skip: v.optional(wholeNumber("skip", 0), 0),
});

export const RoundsRead = v.pipe(text("after"), v.transform(Number), wholeNumber("after", 0));

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const ClassName = label("class name", LIMITS.listNameLength);
const Pupils = v.pipe(
  lines("pupils"),
  v.maxLength(LIMITS.pupils, orElse("tooManyPupils", { limit: LIMITS.pupils })),
  v.array(Name),
);

export const NewClassSchema = v.object({
  id: v.optional(Id),
  name: ClassName,
  pupils: v.optional(Pupils, []),
  timeZone: v.optional(v.pipe(text("timeZone"), v.check(isTimeZone, orElse("notTimeZone"))), "UTC"),
});

const PupilId = wholeNumber("pupil", 1);
const change = <const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.object({ type: v.literal(type), id: v.optional(Id), ...fields });

const CLASS_CHANGES = [
  change("rename", { name: ClassName }),
  change("add-pupils", { pupils: Pupils }),
  change("rename-pupil", { pupil: PupilId, name: Name }),
  change("delete-pupil", { pupil: PupilId }),
  change("new-code", { pupil: PupilId }),
  change("picking", { open: flag("open") }),
] as const;

export const CLASS_CHANGE_TYPES: string[] = CLASS_CHANGES.map(
  ({ entries }) => entries.type.literal,
);
export const ClassChangeSchema = v.variant("type", CLASS_CHANGES);
export const SignInSchema = v.object({ personalCode: text("personalCode") });
export const PickSchema = v.object({ pupil: PupilId });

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
