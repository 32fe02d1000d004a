import { setting } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { ownEmbedderSchema } from '../engines/embedder.ts';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const settings = z.strictObject({
  access: setting(z.enum(['visitor', 'user', 'staff']).default('user'), {
    label: {
      en: 'Who may search by photo',
      fr: 'Qui peut chercher par photo',
      rw: 'Abemerewe gushakisha bakoresheje ifoto',
    },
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

function parseJson(text: string, ctx: z.RefinementCtx): unknown {
  try {
    return JSON.parse(text);
  } catch {
    ctx.addIssue(
      'Expected JSON that describes the network. See "Another embedder" in docs/operator/configuration.md',
    );
    return z.NEVER;
  }
}

export const environment = z.object({
  FACE_ENGINE: z.enum(['auto', 'hub', 'offline']).default('auto'),
  FACE_EMBEDDER: z.string().transform(parseJson).pipe(ownEmbedderSchema).optional(),
});
