import { type Answer, answerFor, type PersonRecord, type RecordSet } from './record-set.ts';

export type Wording = (record: PersonRecord) => unknown[];

/** As in pg_trgm: each word is lower-cased, and gets two spaces before it and one after. */
function trigramsOf(values: unknown[]): Set<string> {
  const words =
    values
      .join(' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(
    words.flatMap((word) =>
      Array.from({ length: word.length + 1 }, (_, at) => `  ${word} `.slice(at, at + 3)),
    ),
  );
}

/** Puts first the lost report with the highest `similarity`: shared trigrams over all trigrams. */
export function runBaseline(set: RecordSet, wording: Wording): Answer[] {
  const lost = set.lost.map((record) => ({ ...record, trigrams: trigramsOf(wording(record)) }));
  const holders = new Map<string, number[]>();
  for (const [index, { trigrams }] of lost.entries()) {
    for (const trigram of trigrams) {
      if (!holders.has(trigram)) holders.set(trigram, []);
      holders.get(trigram)?.push(index);
    }
  }

  return set.found.map((record) => {
    const trigrams = trigramsOf(wording(record));
    const shared = new Uint16Array(lost.length);
    for (const trigram of trigrams) {
      for (const index of holders.get(trigram) ?? []) shared[index] = (shared[index] ?? 0) + 1;
    }
    const scored = lost.map(({ identity, trigrams: theirs }, index) => {
      const both = shared[index] ?? 0;
      return { identity, score: both / (trigrams.size + theirs.size - both) };
    });
    return answerFor(
      set,
      record,
      scored.reduce((best, next) => (next.score > best.score ? next : best)),
    );
  });
}

export const febrlWording: Wording = ({ properties, place }) => [
  properties.firstName,
  properties.lastName,
  properties.dateOfBirth?.replaceAll('-', ''),
  ...place.slice(1),
];

function birthYearOf({ properties: { dateOfBirth, age }, occurredOn }: PersonRecord): unknown {
  if (dateOfBirth) return dateOfBirth.slice(0, 4);
  return age === undefined ? '' : Number(occurredOn.slice(0, 4)) - age;
}

/** The baseline gets the best of these: the birth as given, as a year or not at all, by 5 depths of place. */
export const RWANDAN_WORDINGS: Wording[] = [
  ({ properties }: PersonRecord) => properties.dateOfBirth?.replaceAll('-', '') ?? properties.age,
  birthYearOf,
  () => '',
].flatMap((birth) =>
  [2, 3, 4, 5, 6].map((depth): Wording => (record) => {
    const { firstName, lastName, sex } = record.properties;
    return [firstName, lastName, sex, birth(record), ...record.place.slice(2, depth)];
  }),
);
