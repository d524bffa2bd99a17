import * as v from "valibot";
import { flag, Id, label, Name, orElse, text, wholeNumber } from "./fields";
import { LIMITS } from "./limits";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const ClassName = label("class name", LIMITS.listNameLength);
export const Group = label("group", LIMITS.nameLength);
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
  change("move-pupil", { pupil: PupilId, group: v.nullable(Group) }),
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
