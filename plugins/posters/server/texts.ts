import type { Language } from '@reunion/contracts';

const en = {
  missing: 'MISSING',
  since: (date: string) => `Missing since ${date}`,
  lastSeen: 'Last seen',
  question: 'Have you seen this person?',
  scan: 'Scan the code to tell us, or go to',
  reference: 'Reference',
  phone: 'Phone',
};

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const TEXTS: Record<Language, typeof en> = {
  en,
  fr: {
    missing: 'AVIS DE RECHERCHE',
    since: (date) => `Sans nouvelles depuis le ${date}`,
    lastSeen: 'Dernier lieu connu',
    question: 'Avez-vous vu cette personne ?',
    scan: 'Scannez le code pour nous le dire, ou allez sur',
    reference: 'Référence',
    phone: 'Téléphone',
  },
  rw: {
    missing: 'YABUZE',
    since: (date) => `Yabuze ku wa ${date}`,
    lastSeen: 'Aho aheruka kuboneka',
    question: 'Wabonye uyu muntu?',
    scan: 'Sikana kode utubwire, cyangwa ujye kuri',
    reference: 'Nimero y’itangazo',
    phone: 'Telefoni',
  },
};
