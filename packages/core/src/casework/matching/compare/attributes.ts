import type { Subject } from '@reunion/contracts';
import type { Evidence } from '../../../model/evidence.ts';
import { type Attribute, isText, type Profile } from '../profile.ts';
import { chanceOf, type Counts } from '../rarity.ts';
import { attributeTerm } from '../terms.ts';
import { isEveryday } from '../vocabulary.ts';
import { isSameWord } from './descriptions.ts';

const MOST_BITS = 5;
/** Two people word one thing differently more often than they choose different options. */
const DIFFERENCE_BITS = { text: -2.5, choice: -5 };

function expectedShareOf({ definition, values }: Attribute, subject: Subject): number {
  const { type, options } = definition;
  if (type === 'boolean') return 1 / 2;
  if (options) return 1 / Math.max(options.length - 1, 2);
  // There are more brands and seats than there are colours, or countries that people come from.
  return subject === 'item' && !values.some(isEveryday) ? 1 / 12 : 1 / 4;
}

function compareAttribute(
  ours: Attribute,
  theirs: Attribute,
  subject: Subject,
  counts: Counts,
): Evidence {
  const { definition } = ours;
  const { key, label, translations } = definition;
  const named = { key, label, ...(translations && { translations }) };
  const agree = isText(definition) ? isSameWord : Object.is;
  const shared = ours.values.flatMap((a) => {
    const b = theirs.values.find((value) => agree(a, value));
    return b === undefined ? [] : [[a, b]];
  });
  if (shared.length === 0) {
    const isLoose = definition.type !== 'select' && definition.type !== 'boolean';
    return {
      code: 'other-attribute',
      ...named,
      bits: DIFFERENCE_BITS[isLoose ? 'text' : 'choice'],
    };
  }

  const expected = expectedShareOf(ours, subject);
  const chances = shared.map((values) =>
    Math.max(...values.map((value) => chanceOf(counts, attributeTerm(ours, value), expected))),
  );
  const bits = Math.min(Math.max(-Math.log2(Math.min(...chances)), 0.1), MOST_BITS);
  const overlap = shared.length / Math.max(ours.values.length, theirs.values.length);
  return {
    code: overlap < 1 ? 'similar-attribute' : 'same-attribute',
    ...named,
    bits: bits * overlap,
  };
}

/** Properties of different categories are the same attribute if they have the same key and type. */
export function compareAttributes(ours: Profile, theirs: Profile, counts: Counts): Evidence[] {
  return ours.attributes.flatMap((attribute) => {
    const { key, type } = attribute.definition;
    const other = theirs.attributes.find(({ definition }) => definition.key === key);
    return other?.definition.type === type
      ? [compareAttribute(attribute, other, ours.subject, counts)]
      : [];
  });
}
