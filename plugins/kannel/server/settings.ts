import { issue, passwordSchema, requiredText, withoutInvisible } from '@reunion/contracts';
import { setting } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

/** A query is refused too: pasted from an example, it holds the password, and the address is no secret. */
function isPlainAddress(address: string): boolean {
  const url = URL.parse(address);
  return Boolean(url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname);
}

const addressSchema = requiredText(500)
  .overwrite(withoutInvisible)
  .refine(isPlainAddress, issue('address_invalid'));

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const settings = z.strictObject({
  url: setting(addressSchema, {
    label: { en: 'Address', fr: 'Adresse', rw: 'Aderesi' },
    hint: {
      en: 'Of Kannel’s sendsms service, such as https://sms.example.org/cgi-bin/sendsms',
      fr: 'Celle du service sendsms de Kannel, par exemple https://sms.example.org/cgi-bin/sendsms',
      rw: 'Iya serivisi sendsms ya Kannel, urugero https://sms.example.org/cgi-bin/sendsms',
    },
  }),
  username: setting(requiredText(100), {
    label: { en: 'User', fr: 'Utilisateur', rw: 'Ukoresha' },
    hint: {
      en: 'The username of a sendsms-user in Kannel’s configuration.',
      fr: 'Le nom d’un sendsms-user dans la configuration de Kannel.',
      rw: 'Izina rya sendsms-user riri mu igenamiterere rya Kannel.',
    },
  }),
  password: setting(passwordSchema('required'), {
    label: { en: 'Password', fr: 'Mot de passe', rw: 'Ijambobanga' },
    secret: true,
  }),
  sender: setting(requiredText(20), {
    label: { en: 'Sender', fr: 'Expéditeur', rw: 'Uwohereza' },
    hint: {
      en: 'The name or number that phones show, as agreed with your network.',
      fr: 'Le nom ou le numéro affiché sur les téléphones, convenu avec votre opérateur.',
      rw: 'Izina cyangwa nimero telefoni zerekana, nk’uko mwabyumvikanye n’ikigo cy’itumanaho.',
    },
  }),
  smsc: setting(requiredText(100).optional(), {
    label: { en: 'Network link', fr: 'Liaison réseau', rw: 'Umurongo w’itumanaho' },
    hint: {
      en: 'An smsc-id. If it is empty, Kannel chooses.',
      fr: 'Un smsc-id. Si le champ est vide, Kannel choisit.',
      rw: 'Ni smsc-id. Iyo hatanditse, Kannel irihitiramo.',
    },
  }),
  replies: setting(z.boolean().default(false), {
    label: {
      en: 'Replies reach this portal',
      fr: 'Les réponses arrivent à ce portail',
      rw: 'Ibisubizo bigera kuri uru rubuga',
    },
    hint: {
      en: 'Texts then say that a reply of STOP stops them. Nobody can reply to a sender that is a name.',
      fr: 'Les SMS indiquent alors que répondre STOP les arrête. On ne peut pas répondre à un expéditeur qui est un nom.',
      rw: 'SMS zizavuga ko gusubiza STOP bizihagarika. Nta wushobora gusubiza iyo uwohereza ari izina.',
    },
  }),
});
