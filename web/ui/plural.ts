const rules: Record<string, Intl.PluralRules> = {};

/** What a compiled message calls for a plural. `forms` is given the count as the language writes it. */
export function pluralIn(
  locale: string,
  count: number,
  forms: (count: string) => Record<string, string>,
): string | undefined {
  rules[locale] ??= new Intl.PluralRules(locale);
  const texts = forms(count.toLocaleString(locale));
  return texts[count] ?? texts[rules[locale].select(count)] ?? texts.other;
}
