import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { DAY_MS, FOLDER_DAYS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { hash, newToken } from "../storage/tokens";
import type { App, AppContext } from "./context";

const COOKIE = "hangman";
/** A secret, and the day that it was last given. */
const COOKIE_VALUE = /^([0-9a-f]{32})(?:\.(\d{1,6}))?$/;
export const COOKIE_SECONDS = (FOLDER_DAYS * DAY_MS) / 1000;
const RENEWAL_DAYS = 7;

function today(): number {
  return Math.floor(Date.now() / DAY_MS);
}

/** The request goes on as a browser with this secret. */
export async function adopt(c: AppContext, secret: string = newToken()): Promise<void> {
  c.set("browser", await hash(secret));
  c.set("cookieToSet", secret);
}

/** Empty for a request with no cookie, which is nobody's. */
export function browserOrNobody(c: AppContext): string {
  return c.var.hasCookie ? c.var.browser : "";
}

export function sentCookie(c: AppContext): { secret?: string; day?: string } {
  const [, secret, day] = getCookie(c, COOKIE)?.match(COOKIE_VALUE) ?? [];
  return { secret, day };
}

export const readCookie = createMiddleware<App>(async (c, next) => {
  const { secret, day } = sentCookie(c);
  c.set("hasCookie", secret !== undefined);
  await adopt(c, secret);
  // It is set again only once a week, or a slow answer could put back a cookie that has since been replaced.
  const isDue = day !== undefined && today() - Number(day) >= RENEWAL_DAYS;
  if (secret && !isDue) c.set("cookieToSet", undefined);
  await next();
});

/** For API answers and a game's page: an upgrade or a download never sets a cookie. */
export const keepCookie = createMiddleware<App>(async (c, next) => {
  await next();
  const secret = c.var.cookieToSet;
  if (secret === undefined || c.req.header("Upgrade")) return;
  const secure = c.req.url.startsWith("https:");
  const options = { httpOnly: true, sameSite: "Lax", path: "/", secure } as const;
  if (secret) setCookie(c, COOKIE, `${secret}.${today()}`, { ...options, maxAge: COOKIE_SECONDS });
  else deleteCookie(c, COOKIE, options);
});

/** The page sends this header once it should have a cookie, so that blocked cookies can be reported. */
export const expectCookie = createMiddleware<App>(async (c, next) => {
  if (c.req.header("Expect-Cookie") && !c.var.hasCookie) throw refusal("noCookie");
  await next();
});
