import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { DAY_MS, FOLDER_DAYS } from "../common/limits";
import { refusal } from "../common/refusal";
import { hash, newToken, TOKEN } from "../storage/tokens";
import type { App } from "./context";

const COOKIE = "hangman";

export const identify = createMiddleware<App>(async (c, next) => {
  const cookie = getCookie(c, COOKIE);
  const hasCookie = cookie !== undefined && TOKEN.test(cookie);
  const secret = hasCookie ? cookie : newToken();
  c.set("hasCookie", hasCookie);
  c.set("secret", secret);
  c.set("browser", await hash(secret));
  await next();
});

/** Gives or renews the cookie. For API answers only: an upgrade or a download never sets one. */
export const keepCookie = createMiddleware<App>(async (c, next) => {
  await next();
  if (c.req.header("Upgrade")) return;
  const secure = c.req.url.startsWith("https:");
  const options = { httpOnly: true, sameSite: "Lax", path: "/", secure } as const;
  const { secret } = c.var;
  if (secret) setCookie(c, COOKIE, secret, { ...options, maxAge: (FOLDER_DAYS * DAY_MS) / 1000 });
  else deleteCookie(c, COOKIE, options);
});

/** The page says when it has been given a cookie. If that is blocked, each request would be a new stranger. */
export const expectCookie = createMiddleware<App>(async (c, next) => {
  if (c.req.header("Expect-Cookie") && !c.var.hasCookie) throw refusal("noCookie");
  await next();
});
