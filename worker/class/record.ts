// A class's own record, and the changes to it. Nothing here does I/O.

import type {
  ClassChange,
  LiveRace,
  NewClass,
  NewPupil,
  PlaceInList,
  PlaceInScheme,
  Weeks,
} from "#common/protocol/class-views";
import { newCode, readCode } from "#common/protocol/codes";
import { LIMITS, LIVE_RACE_MS, PICKING_MINUTES } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { Named } from "#common/protocol/views";
import { distinctName, nameKey } from "#common/text/names";
import type { PersonId } from "../game/holder";
import { withReceipt } from "../game/receipts";
import { random } from "../storage/tokens";
import type { GameRecord } from "./tries";

export interface Pupil extends Named {
  group?: string;
  /** The groups that they were in before, the earliest first. */
  earlier?: { group?: string; until: number }[];
  /** Absent if they were in the class from the start. */
  addedAt?: number;
  /** The pupil has asked to see each word to spell, in place of hearing it. */
  looksAtWords?: boolean;
  personalCode: string;
  /** Nobody has signed in yet, so the name may still be picked. */
  isFree: boolean;
  /** The browsers that are signed in, the latest last. */
  devices: string[];
}

export interface ClassRecord {
  code: string;
  name: string;
  /** The owner. */
  teacher: PersonId;
  colleagues: (Named & { person: PersonId })[];
  /** No id is used twice, so a new colleague never has a removed one's seats. */
  lastTeacherId: number;
  /** Unused links for colleagues. `id` is the code's hash. One ends if browser `madeBy` is signed out. */
  invitations: { id: string; expiresAt: number; madeBy?: string }[];
  /** The latest colleagues whom the owner has removed, so that they can be told. */
  removed?: PersonId[];
  /** Former colleagues, whose folders still list the class. */
  leavers: PersonId[];
  /** Names of former colleagues who saw the personal codes that are still on the pupils' cards. */
  cardsKnownTo?: string[];
  /** A class of one child at home. The parent is its teacher, and plays from the child's seat. */
  isAtHome?: true;
  timeZone: string;
  pupils: Pupil[];
  /** No id is used twice, so a new pupil never inherits a deleted one's marks. */
  lastPupilId: number;
  /** Goes up with each change that the class's games must hear of. */
  revision: number;
  /** Until then a pupil may sign in by picking their name. */
  pickingUntil: number;
  /** Browsers that have stopped being a pupil, and whose open games have yet to hear of it. */
  signedOut: string[];
  /** The race that last became live. See `liveRaceOf`. */
  lastRace: LiveRace | null;
  /** Races that are live no longer, and have yet to be told. */
  racesToClose: string[];
  /** By teacher: how far they have got in the list that they last set. */
  places?: Record<number, PlaceInList | undefined>;
  placeInScheme?: PlaceInScheme;
  /** Ids of the latest changes, so that a resent one is ignored. */
  receipts: string[];
  usedAt: number;
  /** It opens for nobody, and is kept only until its games are erased. */
  deleted: boolean;
}

export type Founding = NewClass & Pick<ClassRecord, "isAtHome">;

/** The teacher id of whoever made the class. */
export const OWNER = 1;
const MOVES_KEPT = 50;

function nameKeys(pupils: Pupil[]): Set<string> {
  return new Set(pupils.map(({ name }) => nameKey(name)));
}

/** Groups are matched by name, so "red" takes the spelling of an existing "Red". */
export function groupCalled(
  pupils: Pick<Pupil, "group">[],
  given?: string | null,
): string | undefined {
  if (!given) return undefined;
  return pupils.find(({ group }) => group && nameKey(group) === nameKey(given))?.group ?? given;
}

export function knownGroup({ pupils }: ClassRecord, given: string): string {
  const group = groupCalled(pupils, given) ?? given;
  if (!pupils.some((pupil) => pupil.group === group)) throw refusal("noSuchGroup", { group });
  return group;
}

export function withNewRevision(record: ClassRecord): ClassRecord {
  return { ...record, revision: record.revision + 1 };
}

function unclaimed(): Omit<Pupil, keyof Named> {
  return { personalCode: newCode("pupil", random), isFree: true, devices: [] };
}

function withPupilsAdded(record: ClassRecord, pupils: NewPupil[], addedAt?: number): ClassRecord {
  if (record.pupils.length + pupils.length > LIMITS.pupils)
    throw refusal("tooManyPupils", { limit: LIMITS.pupils });
  const taken = nameKeys(record.pupils);
  const added: Pupil[] = [];
  let { lastPupilId } = record;
  for (const given of pupils) {
    const name = distinctName(given.name, taken);
    const group = groupCalled([...record.pupils, ...added], given.group);
    taken.add(nameKey(name));
    added.push({ id: ++lastPupilId, name, group, addedAt, ...unclaimed() });
  }
  return { ...record, pupils: [...record.pupils, ...added], lastPupilId };
}

export function newClassRecord(code: string, teacher: PersonId, given: Founding): ClassRecord {
  const { name, pupils, timeZone, isAtHome } = given;
  const empty = {
    code,
    name,
    teacher,
    colleagues: [],
    lastTeacherId: OWNER,
    invitations: [],
    leavers: [],
    isAtHome,
    timeZone,
    pupils: [],
    lastPupilId: 0,
    revision: 1,
    pickingUntil: 0,
    signedOut: [],
    lastRace: null,
    racesToClose: [],
    receipts: [],
    usedAt: Date.now(),
    deleted: false,
  };
  return withPupilsAdded(empty, pupils);
}

export function knownPupil({ pupils }: ClassRecord, id: number): Pupil {
  const pupil = pupils.find((each) => each.id === id);
  if (!pupil) throw refusal("noSuchPupil");
  return pupil;
}

export function withPupil(record: ClassRecord, changed: Pupil): ClassRecord {
  return {
    ...record,
    pupils: record.pupils.map((pupil) => (pupil.id === changed.id ? changed : pupil)),
  };
}

function withNewCode(record: ClassRecord, pupil: Pupil): ClassRecord {
  return withPupil(pupil.devices.reduce(signedOut, record), { ...pupil, ...unclaimed() });
}

/** Nobody has moved, so past homework is still for the same pupils. */
function withGroupRenamed(record: ClassRecord, old: string, name: string): ClassRecord {
  const renamed = <Held extends Pick<Pupil, "group">>(held: Held): Held =>
    held.group === old ? { ...held, group: name } : held;
  const pupils = record.pupils.map((pupil) => ({
    ...renamed(pupil),
    earlier: pupil.earlier?.map(renamed),
  }));
  const place = record.placeInScheme;
  return {
    ...record,
    pupils,
    placeInScheme: place && { ...place, levels: place.levels.map(renamed) },
  };
}

/** Setting weeks from a scheme clears the teacher's place in their own list. */
export function withPlace(
  record: ClassRecord,
  teacher: number,
  { place, placeInScheme }: Weeks,
): ClassRecord {
  if (!place && !placeInScheme) return record;
  const places = { ...record.places, [teacher]: place };
  return { ...record, places, placeInScheme: placeInScheme ?? record.placeInScheme };
}

function decide(record: ClassRecord, change: ClassChange): ClassRecord {
  const next = withNewRevision(record);
  switch (change.type) {
    case "rename":
      return { ...next, name: change.name };
    case "add-pupils":
      return withPupilsAdded(next, change.pupils, Date.now());
    case "new-cards":
      return { ...record.pupils.reduce(withNewCode, next), cardsKnownTo: undefined };
    case "keep-cards":
      return { ...record, cardsKnownTo: undefined };
    case "rename-group":
      return withGroupRenamed(next, knownGroup(record, change.group), change.name);
    case "picking":
      return { ...record, pickingUntil: change.open ? Date.now() + PICKING_MINUTES * 60_000 : 0 };
  }
  const pupil = knownPupil(record, change.pupil);
  const others = record.pupils.filter((other) => other !== pupil);
  switch (change.type) {
    case "rename-pupil":
      return withPupil(next, { ...pupil, name: distinctName(change.name, nameKeys(others)) });
    case "move-pupil": {
      const group = groupCalled(record.pupils, change.group);
      if (group === pupil.group) return record;
      const earlier = [...(pupil.earlier ?? []), { group: pupil.group, until: Date.now() }];
      return withPupil(next, { ...pupil, group, earlier: earlier.slice(-MOVES_KEPT) });
    }
    case "new-code":
      return withNewCode(next, pupil);
    case "delete-pupil":
      return { ...next, pupils: others };
  }
}

export function changed(record: ClassRecord, change: ClassChange): ClassRecord {
  const { id } = change;
  if (id !== undefined && record.receipts.includes(id)) return record;
  return withReceipt(decide(record, change), id);
}

export function pupilOn({ pupils }: ClassRecord, browser: string): Pupil | undefined {
  return pupils.find(({ devices }) => devices.includes(browser));
}

export function signedOut(record: ClassRecord, browser: string): ClassRecord {
  const pupil = pupilOn(record, browser);
  if (!pupil) return record;
  const devices = pupil.devices.filter((other) => other !== browser);
  return {
    ...withPupil(record, { ...pupil, devices }),
    signedOut: [...record.signedOut, browser],
  };
}

/** A browser is one pupil at a time. */
function signedInAs(record: ClassRecord, browser: string, pupil: Pupil): ClassRecord {
  if (pupil.devices.includes(browser)) return record;
  const oldest = pupil.devices.slice(0, 1 - LIMITS.devicesPerPupil);
  const devices = [...pupil.devices.slice(oldest.length), browser];
  return withPupil([browser, ...oldest].reduce(signedOut, record), {
    ...pupil,
    isFree: false,
    devices,
  });
}

export function signedIn(record: ClassRecord, browser: string, typed: string): ClassRecord {
  const code = readCode("pupil", typed);
  const pupil = record.pupils.find(({ personalCode }) => personalCode === code);
  if (!pupil) throw refusal("noSuchPupilCode");
  return signedInAs(record, browser, pupil);
}

export function picked(record: ClassRecord, browser: string, id: number): ClassRecord {
  if (record.pickingUntil <= Date.now()) throw refusal("pickingClosed");
  const [pupil, here] = [knownPupil(record, id), pupilOn(record, browser)];
  // A pick that is resent shows its code again, but only to the browser that was the first to sign in.
  if (pupil.devices[0] === browser) return record;
  if (here) throw refusal("signedInAlready");
  if (!pupil.isFree) throw refusal("namePicked");
  return signedInAs(record, browser, pupil);
}

/**
 * The one race that the pupils' pages follow: the last that was made, or dealt a word in.
 * None if it has since ended, been deleted, or gone idle.
 */
export function liveRaceOf({ lastRace }: ClassRecord, games: GameRecord[]): LiveRace | undefined {
  const game = games.find(({ code }) => code === lastRace?.code);
  const isLive = game?.state === "open" && Date.now() - game.activeAt < LIVE_RACE_MS;
  return (isLive && lastRace) || undefined;
}

export function withLiveRace(record: ClassRecord, race: LiveRace): ClassRecord {
  const replaced = [...record.racesToClose, record.lastRace?.code ?? race.code];
  return {
    ...record,
    lastRace: race,
    racesToClose: replaced.filter((code) => code !== race.code),
  };
}
