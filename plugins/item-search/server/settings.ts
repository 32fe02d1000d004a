import { setting } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const settings = z.strictObject({
  access: setting(z.enum(['visitor', 'user', 'staff']).default('visitor'), {
    label: { en: 'Who may use it', fr: 'Qui peut l’utiliser', rw: 'Abemerewe kuyikoresha' },
    options: {
      visitor: { en: 'Anyone', fr: 'Tout le monde', rw: 'Buri wese' },
      user: {
        en: 'People who are signed in',
        fr: 'Les personnes connectées',
        rw: 'Abinjiye muri konti',
      },
      staff: { en: 'Staff only', fr: 'Le personnel seulement', rw: 'Abakozi gusa' },
    },
  }),
});

export const environment = z.object({
  ITEM_SEARCH_MODELS: z.enum(['all', 'descriptions', 'none']).default('all'),
});
