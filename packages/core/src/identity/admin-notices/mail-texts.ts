import type { Language } from '@reunion/contracts';

const en = {
  'keys-stopped': {
    subject: 'API keys at {{portal}} have stopped',
    text: 'The person who was in charge of them is no longer an admin. Programs that use them are refused until an admin takes the keys over.',
    action: 'Open the API keys',
  },
  'plugins-stopped': {
    subject: 'A link to another system has stopped at {{portal}}',
    text: 'The person who was in charge of this link, such as a webhook, is no longer an admin. Nothing is sent until an admin takes it over.',
    action: 'Open the plugins',
  },
  'domain-lapsed': {
    subject: 'The domain of {{portal}} is no longer verified',
    text: 'Its TXT record is gone or has changed, so the portal has stopped answering there. Its subdomain still works. Put the record back, and the domain returns by itself.',
    action: 'See the record',
  },
};

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const fr: typeof en = {
  'keys-stopped': {
    subject: 'Des clés d’API de {{portal}} sont arrêtées',
    text: 'La personne qui en était responsable n’est plus administratrice. Les programmes qui les utilisent sont refusés jusqu’à ce qu’un administrateur les reprenne.',
    action: 'Ouvrir les clés d’API',
  },
  'plugins-stopped': {
    subject: 'Une liaison avec un autre système est arrêtée sur {{portal}}',
    text: 'La personne responsable de cette liaison, un webhook par exemple, n’est plus administratrice. Rien n’est envoyé jusqu’à ce qu’un administrateur la reprenne.',
    action: 'Ouvrir les extensions',
  },
  'domain-lapsed': {
    subject: 'Le domaine de {{portal}} n’est plus vérifié',
    text: 'Son enregistrement TXT a disparu ou a changé, et le portail n’y répond plus. Son sous-domaine fonctionne toujours. Remettez l’enregistrement, et le domaine reviendra de lui-même.',
    action: 'Voir l’enregistrement',
  },
};

const rw: typeof en = {
  'keys-stopped': {
    subject: 'Imfunguzo za API kuri {{portal}} zahagaze',
    text: 'Uwari uzishinzwe ntakiri umuyobozi. Porogaramu zizikoresha zirangirwa kugeza umuyobozi azifashe mu nshingano.',
    action: 'Fungura imfunguzo za API',
  },
  'plugins-stopped': {
    subject: 'Guhuza n’indi sisitemu byahagaze kuri {{portal}}',
    text: 'Uwari ubishinzwe, urugero webhook, ntakiri umuyobozi. Nta cyoherezwa kugeza umuyobozi abifashe mu nshingano.',
    action: 'Fungura inyongera',
  },
  'domain-lapsed': {
    subject: 'Domeni ya {{portal}} ntikiri iyemejwe',
    text: 'Inyandiko yayo ya TXT yavuyeho cyangwa yarahindutse, bityo urubuga ntirukihaboneka. Aderesi yarwo isanzwe iracyakora. Subizaho iyo nyandiko, domeni izagaruka ubwayo.',
    action: 'Reba inyandiko',
  },
};

export const MAIL_TEXTS: Record<Language, typeof en> = { en, fr, rw };
