import type { Failure } from "../../worker/common/refusal";

export class ApiError extends Error {
  constructor(
    readonly code: Failure["code"] | "offline",
    message: string,
  ) {
    super(message);
  }
}

const TIMEOUT_MS = 15_000;

let firstRequest: Promise<unknown> | undefined;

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

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError(
    "offline",
    "The game cannot be reached. Check your connection and try again.",
  );
}

/** The first answer brings the cookie. Requests beside it would each be given a different one. */
export async function fetchOk(path: string, method = "GET", body?: unknown): Promise<Response> {
  const answer = (firstRequest ?? Promise.resolve()).then(() => request(path, method, body));
  firstRequest ??= answer.catch(() => undefined);
  return answer;
}

export async function api<Answer>(path: string, method?: string, body?: unknown): Promise<Answer> {
  return (await fetchOk(`/api/${path}`, method, body)).json();
}

export function newId(): string {
  return Math.random().toString(36).slice(2);
}
