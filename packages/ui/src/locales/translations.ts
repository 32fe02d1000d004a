/** English is in the first bundle. The others are fetched when they are chosen. */
export const uiTranslations = {
  fr: () => import('./fr.ts'),
  rw: () => import('./rw.ts'),
};
