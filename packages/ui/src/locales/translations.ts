/** English is in the first bundle. The others are fetched when they are chosen. */
export const uiTranslations: Record<string, () => Promise<{ default: object }>> = {};
