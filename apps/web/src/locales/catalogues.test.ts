import { intlLocale, LANGUAGES } from '@reunion/contracts';
import { describe, expect, it } from 'vitest';
import { MAIL_TEXTS } from '../../../../packages/core/src/identity/accounts/mail-texts.ts';
import { NEWS_TEXTS } from '../../../../packages/core/src/notify/texts/news-texts.ts';
import { BUILT_IN_CATEGORIES } from '../../../../packages/core/src/reports/categories/built-in-categories.ts';
import uiTexts from '../../../../packages/ui/src/locales/en.ts';

const files = import.meta.glob<{ default: object }>(
  [
    './*/*.ts',
    '../../../../packages/*/src/locales/??.ts',
    '../../../../packages/contracts/src/labels/??.ts',
    '../../../../plugins/*/web/locales/??.ts',
  ],
  { eager: true },
);

/** By catalogue, then by language. */
const catalogues: Record<string, Record<string, object>> = {
  mails: MAIL_TEXTS,
  notifications: NEWS_TEXTS,
};
for (const [path, { default: texts }] of Object.entries(files)) {
  const [, before = '', language = '', after = ''] = /^(.*\/)(\w\w)((?:\/[\w-]+)?\.ts)$/.exec(
    path,
  )!;
  (catalogues[`${before.replaceAll('../', '')}*${after}`] ??= {})[language] = texts;
}

const PLURAL = /_(zero|one|two|few|many|other)$/;

function flatten(texts: object, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** Its placeholders and tags, in any order. */
const marksOf = (text: string) => (text.match(/\{\{.*?\}\}|<.*?>/g) ?? []).toSorted().join(' ');

function faultsOf(english: object, translation: object, language: string): string[] {
  const source = new Map(flatten(english));
  const forms = new Intl.PluralRules(intlLocale(language)).resolvedOptions().pluralCategories;
  const wanted = new Map(source);
  for (const [key, text] of source) {
    if (!key.endsWith('_other')) continue;
    for (const needed of forms.map((form) => key.replace(PLURAL, `_${form}`))) {
      wanted.set(needed, source.get(needed) ?? text);
    }
  }

  const given = new Map(flatten(translation));
  return [...new Set([...wanted.keys(), ...given.keys()])].flatMap((key) => {
    const [model, text] = [wanted.get(key), given.get(key)];
    if (text === undefined) return `${key} is missing`;
    if (model === undefined) return `${key} is extra`;
    if (!text.trim()) return `${key} is empty`;
    return marksOf(text) === marksOf(model) ? [] : `${key} has other placeholders or tags`;
  });
}

describe.each(LANGUAGES)('in %s', (language) => {
  it.each(Object.entries(catalogues))('%s is complete', (_, texts) => {
    expect(faultsOf(texts.en ?? {}, texts[language] ?? {}, language)).toEqual([]);
  });
});

it('finds the catalogues of the web app, the packages and the plugins', () => {
  expect(Object.keys(catalogues)).toEqual(
    expect.arrayContaining([
      './*/app.ts',
      'packages/contracts/src/locales/*.ts',
      'packages/ui/src/locales/*.ts',
      'plugins/face-search/web/locales/*.ts',
    ]),
  );
});

it('has a text for every label of the built-in categories', () => {
  const labels = BUILT_IN_CATEGORIES.flatMap(({ name, properties }) => [
    name,
    ...properties.flatMap(({ label, options = [] }) => [label, ...options]),
  ]);

  expect(Object.keys(uiTexts.labels)).toEqual(expect.arrayContaining(labels));
});

it.each([
  ['a.b is missing', { a: { b: 'B' } }, { a: {} }],
  ['b is extra', {}, { b: 'B' }],
  ['a is empty', { a: 'A' }, { a: ' ' }],
  ['a has other placeholders or tags', { a: 'Hello {{name}}' }, { a: 'Bonjour {{nom}}' }],
  ['a has other placeholders or tags', { a: '<b>Hello</b>' }, { a: '<b>Bonjour' }],
  ['a_many is missing', { a_one: 'A', a_other: 'As' }, { a_one: 'A', a_other: 'As' }],
])('notices that %s', (fault, english, french) => {
  expect(faultsOf(english, french, 'fr')).toEqual([fault]);
});
