// Who teaches a class: its owner, and the colleagues that the owner has invited.

import type { Teacher } from "#common/protocol/class-views";
import { DAY_MS, LIMITS, TEACHER_LINK_DAYS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { distinctName, nameKey } from "#common/text/names";
import type { PersonId } from "../game/holder";
import type { Caller } from "../identity/caller";
import { type ClassRecord, OWNER } from "./record";

const INVITATIONS_KEPT = 20;

export function personsOf({ teacher, colleagues }: ClassRecord): PersonId[] {
  return [teacher, ...colleagues.map(({ person }) => person)];
}

export function teachersOf({ colleagues }: ClassRecord): Teacher[] {
  const invited = colleagues.map(({ id, name }) => ({ id, name, isOwner: false }));
  return [{ id: OWNER, name: null, isOwner: true }, ...invited];
}

export function teacherIdOf(record: ClassRecord, person: PersonId): number | undefined {
  if (record.teacher === person) return OWNER;
  return record.colleagues.find((each) => each.person === person)?.id;
}

/** Updates a teacher's id after they link devices. If two teachers become one person, the earlier entry stays. */
export function withLinksFollowed(record: ClassRecord, { person, aliases }: Caller): ClassRecord {
  if (!personsOf(record).some((each) => aliases.includes(each))) return record;
  const now = (then: PersonId): PersonId => (aliases.includes(then) ? person : then);
  const teacher = now(record.teacher);
  const seen = new Set([teacher]);
  const colleagues = record.colleagues
    .map((each) => ({ ...each, person: now(each.person) }))
    .filter((each) => !seen.has(each.person) && seen.add(each.person));
  return { ...record, teacher, colleagues };
}

export function wasRemoved({ removed = [] }: ClassRecord, { person, aliases }: Caller): boolean {
  return removed.some((each) => each === person || aliases.includes(each));
}

export function assertOwner(teacher: number): void {
  if (teacher !== OWNER) throw refusal("notOwner");
}

function assertRoom({ colleagues }: ClassRecord): void {
  if (colleagues.length >= LIMITS.colleagues)
    throw refusal("tooManyColleagues", { limit: LIMITS.colleagues });
}

export function withInvitation(record: ClassRecord, id: string, madeBy: string): ClassRecord {
  assertRoom(record);
  const made = { id, madeBy, expiresAt: Date.now() + TEACHER_LINK_DAYS * DAY_MS };
  return { ...record, invitations: [...record.invitations, made].slice(-INVITATIONS_KEPT) };
}

export function withColleague(
  record: ClassRecord,
  invitation: string,
  person: PersonId,
  name: string,
): ClassRecord {
  const unused = record.invitations.filter(({ expiresAt }) => expiresAt > Date.now());
  if (!unused.some(({ id }) => id === invitation)) throw refusal("deadTeacherLink");
  assertRoom(record);
  const taken = new Set(record.colleagues.map((each) => nameKey(each.name)));
  const joined = { id: record.lastTeacherId + 1, name: distinctName(name, taken), person };
  return {
    ...record,
    colleagues: [...record.colleagues, joined],
    lastTeacherId: joined.id,
    invitations: unused.filter(({ id }) => id !== invitation),
    leavers: record.leavers.filter((other) => other !== person),
    removed: record.removed?.filter((other) => other !== person),
  };
}

/** A colleague who has gone already is no error, so the request can be resent. */
export function withoutColleague(record: ClassRecord, id: number, by: number): ClassRecord {
  if (id === OWNER) throw refusal("ownerStays");
  const gone = record.colleagues.find((each) => each.id === id);
  if (!gone) return record;
  const { colleagues, leavers, removed = [], cardsKnownTo = [] } = record;
  return {
    ...record,
    colleagues: colleagues.filter((each) => each !== gone),
    leavers: [...leavers, gone.person],
    removed: by === id ? record.removed : [...removed, gone.person].slice(-LIMITS.colleagues),
    cardsKnownTo: [...new Set([...cardsKnownTo, gone.name])].slice(-LIMITS.colleagues),
  };
}
