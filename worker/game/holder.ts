// Who holds a seat in a game. Each kind is text, so that seats can be looked up by it.

/** The id of a person's folder. All the browsers that they have linked share it. */
export type PersonId = string & { readonly kind: "person" };

/** In a class's game a pupil holds the seat, whichever device they sign in on. */
type PupilHolder = `pupil ${number}`;

/** A teacher holds one by their number in the class, for as long as they teach it. */
type TeacherHolder = `teacher ${number}`;

/** Marks a seat whose person was linked into another. A later arrival may take it over. */
type Vacancy = `vacant ${number} ${string}`;

/** A request with no cookie. It can only watch. */
export const NOBODY = "";

export type Holder = PersonId | PupilHolder | TeacherHolder | Vacancy | typeof NOBODY;

export function pupilHolder(pupil: number): Holder {
  return `pupil ${pupil}`;
}

export function teacherHolder(teacher: number): Holder {
  return `teacher ${teacher}`;
}

export function isTeacher(holder: Holder): boolean {
  return holder.startsWith("teacher ");
}

export function vacancy(seat: number, leftBy: Holder): Holder {
  return `vacant ${seat} ${leftBy}`;
}

export function isPerson(holder: Holder): holder is PersonId {
  return holder !== NOBODY && !holder.includes(" ");
}
