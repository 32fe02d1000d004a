import { issue, requiredText, withoutInvisible } from '@reunion/contracts';
import { setting } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

// It goes into a header, which takes no other letters.
const apiKeySchema = requiredText(500)
  .overwrite(withoutInvisible)
  .trim()
  .regex(/^[!-~]+$/, issue('bad_characters'));

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const settings = z.strictObject({
  username: setting(requiredText(100), {
    label: { en: 'Username', fr: 'Nom d’utilisateur', rw: 'Izina ry’ukoresha' },
    hint: {
      en: 'That of your app at Africa’s Talking. With “sandbox”, texts go to its simulator.',
      fr: 'Celui de votre application chez Africa’s Talking. Avec « sandbox », les SMS vont à son simulateur.',
      rw: 'Irya porogaramu yawe kuri Africa’s Talking. Iyo ari “sandbox”, SMS zijya aho igeragereza.',
    },
  }),
  apiKey: setting(apiKeySchema, {
    label: { en: 'API key', fr: 'Clé d’API', rw: 'Urufunguzo rwa API' },
    secret: true,
  }),
  sender: setting(requiredText(20).optional(), {
    label: { en: 'Sender', fr: 'Expéditeur', rw: 'Uwohereza' },
    hint: {
      en: 'A sender ID or short code that is registered to your account.',
      fr: 'Un nom d’expéditeur ou un numéro court enregistré sur votre compte.',
      rw: 'Izina ry’uwohereza cyangwa nimero ngufi byanditse kuri konti yawe.',
    },
  }),
  replies: setting(z.boolean().default(false), {
    label: {
      en: 'Replies reach this portal',
      fr: 'Les réponses arrivent à ce portail',
      rw: 'Ibisubizo bigera kuri uru rubuga',
    },
    hint: {
      en: 'Texts then say that a reply of STOP stops them. The sender must be a short code.',
      fr: 'Les SMS indiquent alors que répondre STOP les arrête. L’expéditeur doit être un numéro court.',
      rw: 'SMS zizavuga ko gusubiza STOP bizihagarika. Uwohereza agomba kuba nimero ngufi.',
    },
  }),
});

/** Not a setting, so that no admin can have a stored key sent elsewhere. */
export const environment = z.object({
  AFRICAS_TALKING_URL: z.url({ protocol: /^https?$/ }).optional(),
});

/** As the provider's own SDK decides it. */
export function isSandbox(username: string): boolean {
  return username.toLowerCase() === 'sandbox';
}
