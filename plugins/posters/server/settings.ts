import { setting } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const settings = z.strictObject({
  labelSize: setting(z.enum(['62x29', '89x36', '100x50']).default('89x36'), {
    label: { en: 'Size of a label', fr: 'Taille d’une étiquette', rw: 'Ingano y’agapapuro' },
    options: { '62x29': '62 × 29 mm', '89x36': '89 × 36 mm', '100x50': '100 × 50 mm' },
  }),
});
