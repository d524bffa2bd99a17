import { createMiddleware } from "hono/factory";
import { expandIPv6 } from "hono/utils/ipaddr";
import type { RateKind } from "../common/english";
import { refusal } from "../common/refusal";
import type { App, AppContext } from "./context";

const REMEMBERED_CODES = 20_000;

/** One IPv6 customer has a whole /64. */
function addressOf(c: AppContext): string {
  const address = c.req.header("CF-Connecting-IP") ?? "";
  return address.includes(":") && !address.includes(".")
    ? expandIPv6(address).slice(0, 19)
    : address;
}

function checksFor(c: AppContext, kind: RateKind): [RateLimit, string][] {
  const { env } = c;
  const address = addressOf(c);
  // Those with no cookie share an allowance of their own, and cannot use up everyone else's.
  if (!c.var.hasCookie) return [[env.COSTLY_BY_ADDRESS, `no cookie ${address}`]];
  const everyday = kind === "requests";
  return [
    [everyday ? env.REQUESTS_BY_BROWSER : env.COSTLY_BY_BROWSER, c.var.browser],
    [everyday ? env.REQUESTS_BY_ADDRESS : env.COSTLY_BY_ADDRESS, address],
  ];
}

/** A browser that is over its own limit is stopped before it counts against its school's. */
export async function charge(c: AppContext, kind: RateKind): Promise<void> {
  if (c.env.NO_RATE_LIMIT) return;
  for (const [limiter, key] of checksFor(c, kind)) {
    const { success } = await limiter.limit({ key: `${kind} ${key}` });
    if (!success) {
      c.header("Retry-After", "60");
      throw refusal("tooFast", { kind });
    }
  }
}

export const limitRequests = createMiddleware<App>(async (c, next) => {
  await charge(c, "requests");
  await next();
});

const opened = new Set<string>();

/** A code that this address has opened before is no guess, so a guesser cannot lock out the class. */
export const limitCodeTries = createMiddleware<App>(async (c, next) => {
  const key = `${addressOf(c)} ${c.req.param("code")}`;
  if (!opened.has(key)) await charge(c, "codes");
  await next();
  if (c.res.status >= 400) return;
  if (opened.size >= REMEMBERED_CODES) opened.clear();
  opened.add(key);
});
