import { intlLocale } from '@reunion/contracts/languages';
import type { Translations } from '@reunion/plugin-sdk/web';
import { uiTexts, uiTranslations } from '@reunion/ui';
import type { BackendModule, i18n } from 'i18next';
import { initReactI18next } from 'react-i18next';
import app from './locales/en/app.ts';
import { plugins } from './plugins.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'app';
  }
}

type TextLoader = Translations['en'];

const ownTexts = import.meta.glob<{ default: object }>([
  './locales/*/*.ts',
  '!./locales/en/app.ts',
  // These are parts of `app`, and travel in its file.
  '!./locales/*/{chooser,reports,site}.ts',
]);

const packagedTexts: Record<string, Record<string, TextLoader> | undefined> = {
  ui: uiTranslations,
  ...Object.fromEntries(plugins.map(({ id, translations }) => [id, translations])),
};

function loaderOf(language: string, namespace: string): TextLoader | undefined {
  return packagedTexts[namespace]?.[language] ?? ownTexts[`./locales/${language}/${namespace}.ts`];
}

const bundled: Record<string, object> = { app, ui: uiTexts };

/** A namespace that lacks the language, as a plugin's may, is read in English. */
export async function fetchTexts(language: string, namespace: string): Promise<object> {
  const load = loaderOf(language, namespace) ?? loaderOf('en', namespace);
  return load ? (await load()).default : (bundled[namespace] ?? {});
}

/** Fetches a namespace when a component first asks for it. */
const lazyBackend: BackendModule = {
  type: 'backend',
  init: () => {},
  read(language, namespace, done) {
    fetchTexts(language, namespace).then(
      (texts) => done(null, texts),
      // With English at hand the page can go on. Otherwise `true` asks i18next to try again.
      (error: Error) => (bundled[namespace] ? done(null, bundled[namespace]) : done(error, true)),
    );
  },
};

/** i18next would also wait for every namespace asked for before, and one of those may be failing. */
function loadNamespacesApart(i18next: i18n): void {
  i18next.loadNamespaces = (names, done) =>
    new Promise((resolve) => {
      i18next.options.ns = [...new Set([i18next.options.ns ?? [], names].flat())];
      i18next.services.backendConnector.load(i18next.language, names, (error: unknown) => {
        done?.(error, i18next.t);
        resolve();
      });
    });
}

export async function startTranslation(i18next: i18n, language: string): Promise<void> {
  await i18next
    .use(lazyBackend)
    .use(initReactI18next)
    .init({
      lng: language,
      // A test keeps every language complete, so nobody has to download two.
      fallbackLng: false,
      ns: Object.keys(bundled),
      defaultNS: 'app',
      resources: { en: bundled },
      partialBundledLanguages: true,
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });

  loadNamespacesApart(i18next);

  // For a language that it has no data for, a browser would count in the way of its own menus.
  const { pluralResolver, formatter } = i18next.services;
  const getRule = pluralResolver.getRule.bind(pluralResolver);
  pluralResolver.getRule = (code: string, options: object) => getRule(intlLocale(code), options);
  formatter?.add('number', (value: number, code = 'en') => value.toLocaleString(intlLocale(code)));
}
