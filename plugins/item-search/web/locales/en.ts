import type {} from 'i18next';

const en = {
  title: 'Find an item',
  lead: 'Describe it in your own words. We look for items that mean the same, whatever words were used.',
  card: 'By a description in your own words',
  words: 'What does it look like?',
  hint: 'For example: black leather wallet. English works best.',
  search: 'Search',
  orPhoto: 'Or use a photo of it, or of one like it. The photo is deleted after the search.',
  among: 'Look among',
  directions: {
    found: 'Found items',
    lost: 'Lost items',
  },
  searching: 'Searching…',
  results: 'The most alike first',
  none: {
    title: 'Nothing like it yet',
    text: 'Report it, and you will hear when something like it is handed in.',
    report: 'Report an item',
  },
  unavailable: {
    title: 'This search is not available here',
    keywords: 'Search by keywords',
  },
  byMeaning: {
    title: 'Looking for an item?',
    text: 'Search by meaning, which also finds other words for the same thing',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'item-search': typeof en;
  }
}

export default en;
