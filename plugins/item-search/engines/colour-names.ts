import type { Language } from '@reunion/contracts';

export const COLOURS = [
  'black',
  'grey',
  'white',
  'brown',
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'pink',
] as const;
export type Colour = (typeof COLOURS)[number];

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const COLOUR_NAMES: Record<Colour, Record<Language, string>> = {
  black: { en: 'black', fr: 'noir', rw: 'umukara' },
  grey: { en: 'grey', fr: 'gris', rw: 'ikijuju' },
  white: { en: 'white', fr: 'blanc', rw: 'umweru' },
  brown: { en: 'brown', fr: 'marron', rw: 'ikigina' },
  red: { en: 'red', fr: 'rouge', rw: 'umutuku' },
  orange: { en: 'orange', fr: 'orange', rw: 'oranje' },
  yellow: { en: 'yellow', fr: 'jaune', rw: 'umuhondo' },
  green: { en: 'green', fr: 'vert', rw: 'icyatsi' },
  blue: { en: 'blue', fr: 'bleu', rw: 'ubururu' },
  purple: { en: 'purple', fr: 'violet', rw: 'isine' },
  pink: { en: 'pink', fr: 'rose', rw: 'iroza' },
};
