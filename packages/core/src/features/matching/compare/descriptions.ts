import type { Evidence } from '../evidence.ts';
import type { Profile } from '../profile.ts';
import { chanceOf, type Counts } from '../rarity.ts';
import { wordTerm } from '../terms.ts';
import { slipsBetween } from '../typing-errors.ts';
import { isEveryday } from '../vocabulary.ts';

const EXPECTED_SHARE = { everyday: 1 / 6, other: 1 / 24 };
const OTHER_TITLE_BITS = -6;
/** The words of a text come together, so each further one tells less than the one before. */
const FADING = 0.8;
/** Free text agrees by chance and by habit of speech, so it counts for less than a title. */
const PROSE = { share: 0.5, mostForItem: 8, most: 3 };

export function isSameWord(a: string, b: string): boolean {
  if (a === b) return true;
  const mayBeSlip = Math.min(a.length, b.length) > 4 && !(isEveryday(a) && isEveryday(b));
  return mayBeSlip && slipsBetween(a, b) === 1;
}

function bitsOf(words: string[], counts: Counts): number {
  return words
    .map((word) => {
      const expected = EXPECTED_SHARE[isEveryday(word) ? 'everyday' : 'other'];
      return Math.max(-Math.log2(chanceOf(counts, wordTerm(word), expected)), 0.1);
    })
    .toSorted((a, b) => b - a)
    .reduce((sum, bits, index) => sum + bits * FADING ** index, 0);
}

function attributeWordsOf({ attributes }: Profile): string[] {
  return attributes.flatMap(({ values }) => values);
}

/** Each word counts once, whether it stands in a title, an attribute or a comment. */
export function compareDescriptions(ours: Profile, theirs: Profile, counts: Counts): Evidence[] {
  const [ourValues, theirValues] = [attributeWordsOf(ours), attributeWordsOf(theirs)];
  const counted = new Set(ourValues.filter((word) => theirValues.includes(word)));
  for (const { spelling } of [...ours.names, ...theirs.names]) counted.add(spelling);
  for (const name of [...ours.place, ...theirs.place]) counted.add(name);

  const [ourLabel, theirLabel] = [
    [...ours.title, ...ourValues],
    [...theirs.title, ...theirValues],
  ];
  const inTitle = [...new Set(ours.title.length > 0 ? ourLabel : [])].filter(
    (word) => !counted.has(word) && theirLabel.some((other) => isSameWord(word, other)),
  );
  const theirWords = new Set([...theirs.title, ...theirs.description]);
  const inProse = [...new Set([...ours.title, ...ours.description])].filter(
    (word) => theirWords.has(word) && !counted.has(word) && !inTitle.includes(word),
  );

  const evidence: Evidence[] = [];
  if (inTitle.length > 0) evidence.push({ code: 'similar-title', bits: bitsOf(inTitle, counts) });
  if (inProse.length > 0) {
    const most = ours.subject === 'item' ? PROSE.mostForItem : PROSE.most;
    const bits = Math.min(bitsOf(inProse, counts) * PROSE.share, most);
    evidence.push({ code: 'similar-description', bits });
  }

  const mentions = ({ title }: Profile, other: Profile): boolean =>
    title.length === 0 || title.some((word) => other.description.includes(word));
  if (inTitle.length === 0 && !mentions(ours, theirs) && !mentions(theirs, ours)) {
    evidence.push({ code: 'other-title', bits: OTHER_TITLE_BITS });
  }
  return evidence;
}
