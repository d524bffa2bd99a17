import { hc } from "hono/client";
import { UserError } from "#common/protocol/errors";
import type { Failure } from "#common/protocol/refusal";
import type { Command, View } from "#common/protocol/views";
import { t } from "#i18n";
// biome-ignore lint/style/noRestrictedImports: a type, which the build erases
import type { Api } from "../../worker/http/routes/api";

const UNREACHABLE = {
  code: "offline",
  key: "offline",
  message: t`The game cannot be reached. Check your connection and try again.`,
} as const;

export class ApiError extends UserError {
  /** The server has too much to do, and asking again would only add to it. */
  readonly isStrain: boolean;

  constructor(readonly failure: Failure | typeof UNREACHABLE) {
    super(failure.message);
    this.isStrain = ["allowanceSpent", "storageFull", "overloaded"].includes(failure.key);
    this.isUpdating = failure.key === "updating";
    this.passing =
      !this.isStrain && ["offline", "too_fast", "internal", "unavailable"].includes(failure.code);
  }
}

export async function errorOf(failure: Failure): Promise<ApiError> {
  const message = await import("./refusals")
    .then(({ sentenceOf }) => sentenceOf(failure))
    .catch(() => failure.message);
  return new ApiError({ ...failure, message });
}

const TIMEOUT_MS = 15_000;
const NEWS_TIMEOUT_MS = 55_000;

/** Once the day's requests are spent, Cloudflare answers with its own 429 page, not with JSON. */
const SPENT: Failure = {
  code: "unavailable",
  key: "allowanceSpent",
  message: "429",
  values: undefined,
};

export function toApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(UNREACHABLE);
}

/** Sent as Expect-Cookie once a cookie was given, so the server can tell if cookies are blocked. */
let expectCookie = "";

export const hasCookie = (): boolean => expectCookie !== "";

export function noteCookieGiven(): void {
  expectCookie = "yes";
}

const waits: Record<string, AbortController> = {};

/** A long poll aborts the one before it: over plain http a browser has only six connections. */
function signalFor(path: string): AbortSignal {
  const [subject = "", stamp] = path.split("/news/");
  if (!stamp) return AbortSignal.timeout?.(TIMEOUT_MS);
  const wait = new AbortController();
  waits[subject]?.abort();
  waits[subject] = wait;
  setTimeout(() => wait.abort(), NEWS_TIMEOUT_MS);
  return wait.signal;
}

async function request(path: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  // A GET has no extra header, or the browser would not match it to the preloaded response.
  if (init.body) headers.set("Expect-Cookie", expectCookie);
  const response = await fetch(path, { ...init, headers, signal: signalFor(path) });
  if (response.ok) {
    noteCookieGiven();
    return response;
  }
  const { error }: { error: Failure } = await response
    .json()
    .catch(() => (response.status === 429 ? { error: SPENT } : undefined));
  throw await errorOf(error);
}

/** Rethrows a failed request or import as an `ApiError`: by default, "cannot be reached". */
export function unreachable(error: unknown): never {
  throw toApiError(error);
}

let firstRequest: Promise<unknown> | undefined;

/** Requests wait for the first answer, which sets the cookie, or each would get its own. */
function fetchInTurn(path: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const answer = (firstRequest ?? Promise.resolve()).then(() => request(`${path}`, init));
  firstRequest ??= answer.catch(() => undefined);
  return answer.catch(unreachable);
}

/** A call that is refused, or gets no answer, throws an `ApiError`. */
export const api = hc<Api>("/api", { fetch: fetchInTurn });
export const gameApi = api.sessions[":code"];
export const classApi = api.classes[":code"];

export async function answerTo<Answer>(
  call: Promise<{ json(): Promise<Answer> }>,
): Promise<Answer> {
  return (await call).json().catch(unreachable);
}

/**
 * Hono's client does not escape path parameters. URLs drop "." and "..", so a name of only dots
 * gets a space, which the server trims.
 */
export function inPath(name: string): string {
  return encodeURIComponent(name).replace(/^\.+$/, "$&%20");
}

export const fetchOrigin = () => answerTo(api.origin.$get());
export const fetchBelongings = () => answerTo(api.browser.$get());
export const fetchGame = (code: string) => answerTo(gameApi.$get({ param: { code } }));
export const fetchClass = (code: string) =>
  answerTo(classApi.$get({ param: { code: inPath(code) } }));
export async function fetchFile(path: string): Promise<string> {
  return (await fetchInTurn(path)).text().catch(unreachable);
}

export function postCommand(code: string, command: Command): Promise<View> {
  return answerTo(gameApi[":type"].$post({ param: { code, type: command.type }, json: command }));
}

export function newId(): string {
  return Math.random().toString(36).slice(2);
}
