import { accepts } from "hono/accepts";
import { getCookie, setCookie } from "hono/cookie";
import { DAY_MS, FOLDER_DAYS } from "#common/protocol/limits";
import { LOCALES, type Locale } from "#i18n";
import type { AppContext } from "./context";

const LANGUAGE_COOKIE = "language";

function chosenLocale(c: AppContext): Locale | undefined {
  return LOCALES.find((locale) => locale === getCookie(c, LANGUAGE_COOKIE));
}

/** The language that was chosen on this browser, or else the first that it asks for and we have, or else `usual`. */
export function localeOf(c: AppContext, usual: string = "en"): Locale {
  const accepted = accepts(c, {
    header: "Accept-Language",
    supports: [...LOCALES],
    default: usual,
    match: (wanted, { supports }) =>
      wanted
        .toSorted((a, b) => b.q - a.q)
        .map(({ type }) => type.toLowerCase().split("-")[0] ?? "")
        .find((code) => supports.includes(code)) ?? usual,
  });
  return chosenLocale(c) ?? LOCALES.find((locale) => locale === accepted) ?? "en";
}

/** Safari keeps a cookie for only a week, unless it came from the server. */
export function renewLanguage(c: AppContext): void {
  const chosen = chosenLocale(c);
  const maxAge = (FOLDER_DAYS * DAY_MS) / 1000;
  if (chosen) setCookie(c, LANGUAGE_COOKIE, chosen, { path: "/", sameSite: "Lax", maxAge });
}
