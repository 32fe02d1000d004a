// This file loads with the home page, so it imports nothing.

/** What stands below the search and the two buttons, in its order. */
export const HOME_SECTIONS = [
  'recent',
  'foundPeople',
  'lost',
  'found',
  'features',
  'benefits',
  'video',
  'contact',
  'team',
] as const;
export type HomeSection = (typeof HOME_SECTIONS)[number];

/** The video's words are a setting of their own. */
export type WordedSection = Exclude<HomeSection, 'video'>;
export const WORDED_SECTIONS = HOME_SECTIONS.filter((section) => section !== 'video');
