import type { JSX } from "preact";
import { type Locale, locale, t } from "#i18n";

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

/** In a cookie, so that a link's page can come in that language. */
function choose(chosen: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the oldest browsers have no `cookieStore`
  document.cookie = `language=${chosen};path=/;max-age=34560000;samesite=lax`;
  location.reload();
}

/** A globe, and each language by its own name, so that it can be used with no word of this one. */
export function LanguageSwitch(): JSX.Element {
  return (
    <div class="language" translate={false}>
      <span aria-hidden="true">
        🌐 <span>{OWN_NAMES[locale]}</span>
      </span>
      <select
        aria-label={t`Language of this page`}
        value={locale}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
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
