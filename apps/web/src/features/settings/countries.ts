import { countryCodes, intlLocale } from '@reunion/contracts';

/** Every country that can be chosen, and those that already are, in the order of their names. */
export function countriesIn(
  language: string,
  ...current: string[]
): { code: string; name: string }[] {
  const locale = intlLocale(language);
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  return [...new Set([...current, ...countryCodes()])]
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}
