import { isAroundPlace } from '../places/level-words.ts';

const TITLES = new Set(
  [
    'mr mrs ms miss mister sir madam dr doctor prof rev pastor',
    'monsieur madame mademoiselle mme mlle docteur pasteur abbe',
    'bwana madamu madamazera mzee muzehe umusaza mukecuru umukecuru dogiteri padiri pasiteri',
  ].flatMap((titles) => titles.split(' ')),
);

/** For each word, whether it is one that people say with a name or a place, and reports leave out. */
export function optionalAmong(words: string[]): boolean[] {
  const optional = words.map(
    (word, index) => TITLES.has(word) || isAroundPlace(word, index, words),
  );
  return optional.every(Boolean) ? words.map(() => false) : optional;
}
