import * as v from "valibot";
import { LOCALES } from "#i18n";
import { readCode } from "./codes";
import {
  date,
  flag,
  Group,
  Id,
  label,
  lines,
  Name,
  oneOf,
  orElse,
  Title,
  text,
  wholeNumber,
} from "./fields";
import { withoutExtension } from "./filenames";
import { LIMITS } from "./limits";
import { LanguageName, LIST_FIELDS } from "./list-schemas";
import { PACKS } from "./packs";

const PlayerId = wholeNumber("player", 1);

export const DateSchema = v.object({ date: date("date") });

const PageLanguage = v.optional(oneOf("language", [...LOCALES]), "en");
const PackName = oneOf("pack", [...PACKS.keys()]);

export const DailySchema = v.object({ ...DateSchema.entries, language: PageLanguage });

export const QuickSchema = v.object({ pack: v.optional(PackName), language: PageLanguage });

const teamsRule = orElse("notTeams", { limit: LIMITS.teams });
const Teams = v.pipe(
  v.array(Name, teamsRule),
  v.nonEmpty(teamsRule),
  v.maxLength(LIMITS.teams, teamsRule),
);

const Rules = oneOf("rules", ["classic", "forgiving", "spelling"]);

export const OnlyIdSchema = v.object({ id: v.optional(Id) });

export const HardestWordsSchema = v.object({ id: v.optional(Id), rules: v.optional(Rules) });

const OptionFields = v.strictObject({
  format: v.optional(oneOf("format", ["turns", "race", "homework", "teams", "solo", "challenge"])),
  rules: v.optional(Rules),
  prompt: v.optional(oneOf("prompt", ["hear", "clue", "look"])),
  maxGuesses: v.optional(wholeNumber("maxGuesses", 1, LIMITS.misses)),
  hints: v.optional(flag("hints")),
  clues: v.optional(
    v.custom<boolean | "late">(
      (given) => typeof given === "boolean" || given === "late",
      orElse("notOneOf", { field: "clues", choices: ["true", "false", '"late"'] }),
    ),
  ),
  accents: v.optional(oneOf("accents", ["ignore", "count"])),
  capitals: v.optional(oneOf("capitals", ["ignore", "count"])),
  teams: v.optional(Teams),
  ...LIST_FIELDS,
  pack: v.optional(PackName),
  language: v.optional(LanguageName),
  shuffle: v.optional(flag("shuffle")),
  startAt: v.optional(wholeNumber("startAt", 0)),
  count: v.optional(wholeNumber("count", 1, LIMITS.rounds)),
  countEach: v.optional(wholeNumber("countEach", 1, LIMITS.listEntries)),
  title: v.optional(Title),
  picture: v.optional(oneOf("picture", ["gallows", "balloons"])),
  carryOn: v.optional(flag("carryOn")),
  class: v.optional(text("class")),
  due: v.optional(date("due")),
  opens: v.optional(date("opens")),
  group: v.optional(Group),
  showWords: v.optional(flag("showWords")),
  id: v.optional(Id),
});

type Given = v.InferOutput<typeof OptionFields>;

function notBoth(field: keyof Given, other: keyof Given) {
  const hasOne = (given: Given): boolean =>
    given[field] === undefined || given[other] === undefined;
  return v.check(hasOne, orElse("notBoth", { field, other }));
}

function onlyInFormat(field: keyof Given, format: Given["format"] & string) {
  const fits = (given: Given): boolean => !given[field] || (given.format ?? "turns") === format;
  return v.check(fits, orElse("onlyInFormat", { field, format }));
}

export const OptionsSchema = v.pipe(
  OptionFields,
  notBoth("words", "pack"),
  notBoth("words", "entries"),
  notBoth("entries", "pack"),
  onlyInFormat("teams", "teams"),
  onlyInFormat("countEach", "turns"),
  notBoth("count", "countEach"),
  v.check(({ prompt, rules }) => !prompt || rules === "spelling", orElse("promptWithoutSpelling")),
  v.check(
    ({ prompt, clues }) => prompt !== "clue" || clues !== false,
    orElse("cluePromptWithoutClues"),
  ),
  v.check(
    ({ clues, rules }) => clues !== "late" || rules !== "spelling",
    orElse("lateCluesInSpelling"),
  ),
  v.check((options) => !options.due || options.class !== undefined, orElse("dueWithoutClass")),
  v.check(
    ({ opens, group, showWords, ...options }) =>
      !(opens || group || showWords) ||
      (options.class !== undefined && options.format === "homework"),
    orElse("onlyClassHomework"),
  ),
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
    again: v.optional(flag("again")),
    peek: v.optional(flag("peek")),
  }),
  command("solve", { word: text("word"), looked: v.optional(flag("looked")) }),
  command("tell", {}),
  command("copied", {}),
  command("looking", { looksAtWords: flag("looksAtWords") }),
  command("hint", {}),
  command("undo", {}),
  command("skip", {}),
  command("leave", {}),
  command("set-word", {
    word: text("word"),
    clue: v.optional(text("clue")),
    from: v.optional(Name),
  }),
  command("take-back", {}),
  command("take-side", {
    side: v.picklist([1, 2], orElse("notInRange", { field: "side", least: 1, most: 2 })),
  }),
  command("hand-over", { undo: v.optional(flag("undo")) }),
  command("deal", { lock: v.optional(flag("lock")) }),
  command("close", {}),
  command("again", { missed: v.optional(flag("missed")) }),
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
  challenges: Opened,
  skip: v.optional(wholeNumber("skip", 0), 0),
});

export const RoundsRead = v.pipe(text("after"), v.transform(Number), wholeNumber("after", 0));
