import * as v from "valibot";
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
  parse,
  Title,
  text,
  wholeNumber,
} from "./fields";
import { LIMITS } from "./limits";
import { Entries, LanguageName, ListName, listOf } from "./list-schemas";
import { OptionsSchema } from "./schemas";
import { LEVELS, SCHEMES } from "./schemes";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const ClassName = label("class name", LIMITS.listNameLength);
const Pupil = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "object" && given ? given : { name: given })),
  v.object({ name: Name, group: v.nullish(Group) }),
);
const Pupils = v.pipe(
  v.array(v.unknown(), orElse("notLines", { field: "pupils" })),
  v.maxLength(LIMITS.pupils, orElse("tooManyPupils", { limit: LIMITS.pupils })),
  v.array(Pupil),
);

const TimeZone = v.optional(
  v.pipe(text("timeZone"), v.check(isTimeZone, orElse("notTimeZone"))),
  "UTC",
);

export const NewClassSchema = v.object({
  id: v.optional(Id),
  name: ClassName,
  pupils: v.optional(Pupils, []),
  timeZone: TimeZone,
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
  change("move-pupil", { pupil: PupilId, group: v.nullable(Group) }),
  change("rename-group", { group: Group, name: Group }),
  change("delete-pupil", { pupil: PupilId }),
  change("new-code", { pupil: PupilId }),
  change("new-cards", {}),
  change("keep-cards", {}),
  change("picking", { open: flag("open") }),
] as const;

export const CLASS_CHANGE_TYPES: string[] = CLASS_CHANGES.map(
  ({ entries }) => entries.type.literal,
);
export const ClassChangeSchema = v.variant("type", CLASS_CHANGES);
export const SignInSchema = v.object({ personalCode: text("personalCode") });
export const LookingSchema = v.object({ looksAtWords: flag("looksAtWords") });
export const PickSchema = v.object({ pupil: PupilId });
export const JoinTeachersSchema = v.object({ code: text("code"), name: Name });
export const RemoveTeacherSchema = v.object({ teacher: wholeNumber("teacher", 1) });

/** A field that is left out stays as it is, and null takes it away. */
export const ChangeGameSchema = v.object({
  game: text("game"),
  title: v.nullish(Title),
  opens: v.nullish(date("opens")),
  due: v.nullish(date("due")),
});

const someOf = <Item extends v.GenericSchema>(field: string, item: Item, most: number) => {
  const rule = orElse("notOneTo", { field, most });
  return v.pipe(listOf(field, item, most, rule), v.nonEmpty(rule));
};

const Rule = v.optional(label("title", LIMITS.ruleLength));
const Part = v.object({ group: v.nullish(Group), entries: Entries, rule: Rule });

const Week = v.object({
  title: Title,
  opens: v.optional(date("opens")),
  due: v.optional(date("due")),
  parts: someOf("parts", Part, LIMITS.pupils),
});

const OWN_TO_EACH_WEEK = ["words", "entries", "pack", "title", "opens", "due", "group"];

/** The options that the weeks share. The empty `class` lets them pass as a class's homework. */
const WeeksOptions = v.pipe(
  v.record(v.string(), v.unknown(), orElse("notObject", { field: "options" })),
  v.check(
    ({ format = "homework", ...given }) =>
      format === "homework" && !OWN_TO_EACH_WEEK.some((field) => field in given),
    orElse("notInWeeksOptions", { fields: OWN_TO_EACH_WEEK }),
  ),
  v.transform((given) => parse(OptionsSchema, { ...given, format: "homework", class: "" })),
);

const SchemeId = oneOf(
  "scheme",
  SCHEMES.map(({ id }) => id),
);
const LastUnit = v.optional(label("title", LIMITS.labelBytes));

/** With no `group`, it is for the pupils who are in none. */
const Level = v.object({
  group: v.optional(Group),
  scheme: SchemeId,
  level: oneOf("level", [...LEVELS]),
});

const PlaceInScheme = v.optional(
  v.object({ scheme: SchemeId, unit: LastUnit, levels: someOf("levels", Level, LIMITS.pupils) }),
);

export const SetHomeworkSchema = v.object({
  id: Id,
  options: v.optional(WeeksOptions, {}),
  weeks: someOf("weeks", Week, LIMITS.weeksAtOnce),
  place: v.optional(v.object({ list: ListName, unit: LastUnit })),
  placeInScheme: PlaceInScheme,
});

export const SetTestSchema = v.object({ id: Id, game: text("game") });

/** For the child with this `code`, or else with this name, who may be new. */
export const ChildsWordsSchema = v.object({
  id: Id,
  name: Name,
  code: v.optional(text("code")),
  timeZone: TimeZone,
  entries: Entries,
  language: v.optional(LanguageName, "en"),
  capitals: OptionsSchema.entries.capitals,
  rule: Rule,
  placeInScheme: PlaceInScheme,
  /** The game whose words these replace. Without it they are a new week's. */
  corrects: v.optional(text("corrects")),
  /** Words still to learn that are not to be carried into this list. */
  leaveOut: v.optional(lines("leaveOut"), []),
});
