import { requiredText } from '@reunion/contracts';
import { setting } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

// French and Kinyarwanda are machine-translated.
export const settings = z.strictObject({
  line: setting(requiredText(200), {
    label: { en: 'Thank-you line', fr: 'Mot de remerciement', rw: 'Ijambo ryo gushimira' },
    hint: {
      en: 'For example: Thank you to everyone who handed something in.',
      fr: 'Par exemple : Merci à tous ceux qui ont rapporté un objet.',
      rw: 'Urugero: Turashimira buri wese wazanye icyo yatoraguye.',
    },
  }),
});
