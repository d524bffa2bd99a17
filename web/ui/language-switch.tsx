import type { JSX } from "preact";
import { type Locale, locale, t } from "#i18n";
import { isShowingCode } from "./secret";
import { toast } from "./toast";

const OWN_NAMES: Record<Locale, string> = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pl: "Polski",
  pt: "Português",
  sv: "Svenska",
  tr: "Türkçe",
  el: "Ελληνικά",
  ru: "Русский",
  uk: "Українська",
};

const REACH_MS = 5_000;

/** Reloads in the new language, unless offline. It asks first if a code on show would be lost. */
async function choose(menu: HTMLSelectElement): Promise<void> {
  const chosen = menu.value;
  menu.value = locale;
  if (
    isShowingCode() &&
    !confirm(t`Changing the language takes away the code that is on this page. Go on?`)
  )
    return;
  try {
    await fetch("/icon.svg", {
      method: "HEAD",
      cache: "no-store",
      signal: AbortSignal.timeout?.(REACH_MS),
    });
  } catch {
    return toast(t`The game cannot be reached. Check your connection and try again.`);
  }
  // A cookie, so that the server can send every page in that language.
  // biome-ignore lint/suspicious/noDocumentCookie: the oldest browsers have no `cookieStore`
  document.cookie = `language=${chosen};path=/;max-age=34560000;samesite=lax`;
  location.reload();
}

/** A letter or arrow key changes a closed `<select>`, so a guess could switch the language. */
function keepClosedMenuStill(event: KeyboardEvent): void {
  const isChoice = /^(\S|Arrow\w+|Page\w+|Home|End)$/u.test(event.key);
  if (isChoice && !event.altKey && !event.ctrlKey && !event.metaKey) event.preventDefault();
}

/** A globe, and each language by its own name, for someone who cannot read this page. */
export function LanguageSwitch(): JSX.Element {
  return (
    <div class="language" translate={false}>
      <span aria-hidden="true">
        🌐 <span>{OWN_NAMES[locale]}</span>
      </span>
      <select
        aria-label={t`Language of this page`}
        value={locale}
        onChange={({ currentTarget }) => choose(currentTarget)}
        onKeyDown={keepClosedMenuStill}
      >
        {Object.entries(OWN_NAMES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
