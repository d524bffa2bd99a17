import type { ErrorCode } from "../../worker/common/english";
import type { Failure } from "../../worker/common/refusal";
import { UserError } from "../../worker/common/user-error";
// biome-ignore lint/style/noRestrictedImports: a type, which the build erases
import type { Routes } from "../../worker/http/routes/api";

export class ApiError extends UserError {
  constructor(
    readonly code: ErrorCode | "offline",
    message: string,
  ) {
    super(message);
  }
}

const TIMEOUT_MS = 15_000;

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError(
    "offline",
    "The game cannot be reached. Check your connection and try again.",
  );
}

async function request(path: string, method: string, body: unknown): Promise<Response> {
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  });
  if (response.ok) return response;
  const { error }: { error: Failure } = await response.json();
  throw new ApiError(error.code, error.message);
}

let firstRequest: Promise<unknown> | undefined;

/** The first answer brings the cookie. Requests beside it would each be given a different one. */
async function call<Answer>(
  read: (response: Response) => Promise<Answer>,
  path: string,
  method = "GET",
  body?: unknown,
): Promise<Answer> {
  const answer = (firstRequest ?? Promise.resolve()).then(() => request(path, method, body));
  firstRequest ??= answer.catch(() => undefined);
  return answer.then(read).catch((error: unknown) => Promise.reject(toApiError(error)));
}

export function fileText(path: string): Promise<string> {
  return call((response) => response.text(), path);
}

type Method<Path extends keyof Routes> = keyof Routes[Path] extends `$${infer Name}` ? Name : never;
type Endpoint<Path extends keyof Routes, Name extends string> = Routes[Path][`$${Name}` &
  keyof Routes[Path]];
type Part<Route, Name extends string> = Route extends Record<Name, infer Value> ? Value : never;
type Input = { param?: Record<string, string>; json?: unknown };

/** Typed by the worker's routes, as Hono's client would be, without that client's weight. */
export function api<Path extends keyof Routes, Name extends Method<Path> & string>(
  method: Name,
  path: Path,
  ...[input]: keyof Part<Endpoint<Path, Name>, "input"> extends never
    ? []
    : [Part<Endpoint<Path, Name>, "input"> & Input]
): Promise<Part<Endpoint<Path, Name>, "output">> {
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(input?.param?.[name] ?? ""),
  );
  return call((response) => response.json(), `/api${filled}`, method.toUpperCase(), input?.json);
}

export function newId(): string {
  return Math.random().toString(36).slice(2);
}
