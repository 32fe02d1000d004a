import { setting } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

// French and Kinyarwanda are machine-translated.
export const settings = z.strictObject({
  secret: setting(z.string().trim().min(8).max(200), {
    secret: true,
    label: { en: 'Secret', fr: 'Secret', rw: 'Ibanga' },
    hint: {
      en: 'It is the last part of the address that your gateway calls. Whoever knows it can act as any phone number, so use 32 or more random letters and digits. Note it down: it is not shown again.',
      fr: 'Il termine l’adresse qu’appelle votre passerelle. Qui le connaît peut agir au nom de tout numéro : prenez au moins 32 lettres et chiffres au hasard. Notez-le, il ne sera plus affiché.',
      rw: 'Ni ryo risoza aderesi umuyoboro wawe uhamagara. Urizi ashobora gukora nka nimero iyo ari yo yose, bityo koresha inyuguti n’imibare 32 cyangwa irenga bidakurikiranye. Ryandike: ntirizongera kugaragara.',
    },
  }),
});
