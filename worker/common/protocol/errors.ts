/** Each error code, with its HTTP status. */
export const STATUS = {
  bad_request: 400,
  bad_guess: 400,
  bad_list: 400,
  no_cookie: 401,
  other_origin: 403,
  not_host: 403,
  not_yours: 403,
  locked: 403,
  removed: 403,
  not_found: 404,
  moved_on: 409,
  not_now: 409,
  ended: 409,
  nothing_to_save: 409,
  limit: 409,
  too_large: 413,
  too_fast: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS;

type Coded<Sentences> = { [Key in keyof Sentences]: readonly [ErrorCode, Sentences[Key]] };

/** Gives each of these refusals the same error code. */
export function coded<Sentences extends object>(code: ErrorCode, all: Sentences): Coded<Sentences>;
export function coded(code: ErrorCode, all: object): object {
  return Object.fromEntries(Object.entries(all).map(([key, say]) => [key, [code, say]]));
}

export type Label = "name" | "filename" | "list name" | "class name" | "title" | "group";
export type RateKind = "requests" | "new games" | "codes" | "personal codes" | "saves";

export type Field = { field: string };
export type Limit = { limit: number };

/** An error whose message is written for the user. Any other error's is never shown. */
export class UserError extends Error {
  /** The failure is temporary: the same request may work in a moment. */
  passing = false;
  /** A deploy is under way, and the request will work once it is done. */
  isUpdating = false;
}
