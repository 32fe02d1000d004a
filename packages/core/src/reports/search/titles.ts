const TITLES = new Set(
  [
    'mr mrs ms miss mister sir madam dr doctor prof rev pastor',
    'monsieur madame mademoiselle mme mlle docteur pasteur abbe',
    'bwana madamu madamazera mzee muzehe dogiteri padiri pasiteri',
  ].flatMap((titles) => titles.split(' ')),
);

/** Whether people say this folded word with a name, and reports leave it out. */
export const isTitle = (word: string): boolean => TITLES.has(word);
