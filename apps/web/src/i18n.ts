import type { Translations } from '@reunion/plugin-sdk/web';
import { uiTexts } from '@reunion/ui';
import i18next, { type BackendModule } from 'i18next';
import { initReactI18next } from 'react-i18next';
import app from './locales/en/app.ts';
import { plugins } from './plugins.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'app';
  }
}

/** By namespace. A text is fetched when a component first asks for its namespace. */
const lazyTexts: Record<string, Translations> = {
  admin: { en: () => import('./locales/en/admin.ts') },
  ...Object.fromEntries(plugins.map(({ id, translations }) => [id, translations])),
};

const lazyBackend: BackendModule = {
  type: 'backend',
  init: () => {},
  read(language, namespace, done) {
    const load = lazyTexts[namespace]?.[language];
    if (!load) return done(null, {});
    load().then(
      (texts) => done(null, texts.default),
      // `true` asks i18next to try again.
      (error: Error) => done(error, true),
    );
  },
};

export async function startTranslation(): Promise<void> {
  await i18next
    .use(lazyBackend)
    .use(initReactI18next)
    .init({
      lng: document.documentElement.lang,
      fallbackLng: 'en',
      ns: ['app', 'ui'],
      defaultNS: 'app',
      resources: { en: { app, ui: uiTexts } },
      partialBundledLanguages: true,
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });
}
