import { createMiddleware } from "hono/factory";
import { expandIPv6 } from "hono/utils/ipaddr";
import { readCode } from "../common/codes";
import { Refusal, refusal } from "../common/refusal";
import type { RateKind } from "../common/refusals/kinds";
import type { App, AppContext } from "./context";

const REMEMBERED_CODES = 20_000;

/** One IPv6 customer has a whole /64. */
function addressOf(c: AppContext): string {
  const address = c.req.header("CF-Connecting-IP") ?? "";
  return address.includes(":") && !address.includes(".")
    ? expandIPv6(address).slice(0, 19)
    : address;
}

function checksFor(c: AppContext, kind: RateKind, game: string): [RateLimit, string][] {
  const { env } = c;
  const address = addressOf(c);
  // Those with no cookie share an allowance of their own, and cannot use up everyone else's.
  if (!c.var.hasCookie) return [[env.COSTLY_BY_ADDRESS, `no cookie ${address} ${game}`]];
  if (kind === "requests") {
    return [
      [env.REQUESTS_BY_BROWSER, c.var.browser],
      [env.REQUESTS_BY_ADDRESS, address],
    ];
  }
  return [
    [env.COSTLY_BY_BROWSER, `${c.var.browser} ${game}`],
    [env.COSTLY_BY_ADDRESS, `${address} ${game}`],
  ];
}

/**
 * A browser that is over its own limit is stopped before it counts against its school's. What is
 * charged to a `game` touches no other.
 */
export async function charge(c: AppContext, kind: RateKind, game: string = ""): Promise<void> {
  if (c.env.NO_RATE_LIMIT) return;
  for (const [limiter, key] of checksFor(c, kind, game)) {
    const { success } = await limiter.limit({ key: `${kind} ${key}` });
    if (!success) {
      c.header("Retry-After", "60");
      throw refusal("tooFast", { kind });
    }
  }
}

/** Each is an address and a game that it has opened. */
const opened = new Set<string>();

function gameIn(c: AppContext): string {
  return (
    readCode("session", c.req.path.match(/^\/api\/(?:sessions|classes)\/([^/]+)/)?.[1] ?? "") ?? ""
  );
}

function hasOpened(c: AppContext, game: string): boolean {
  return opened.has(`${addressOf(c)} ${game}`);
}

export function noteOpened(c: AppContext, game: string): void {
  if (opened.size >= REMEMBERED_CODES) opened.clear();
  opened.add(`${addressOf(c)} ${game}`);
}

export const limitRequests = createMiddleware<App>(async (c, next) => {
  await charge(c, "requests", c.var.hasCookie ? "" : gameIn(c));
  await next();
});

/** A code that this address has opened before is no guess, so a guesser cannot lock out the class. */
export const limitCodeTries = createMiddleware<App>(async (c, next) => {
  const game = gameIn(c);
  if (!hasOpened(c, game)) await charge(c, "codes");
  await next();
  const missed =
    c.error instanceof Refusal && ["noSuchSession", "noSuchClass"].includes(c.error.failure.key);
  if (game && !missed) noteOpened(c, game);
});
