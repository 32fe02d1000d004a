import { distance } from 'fastest-levenshtein';
import { lettersOf } from './agreed.ts';

export type Field = 'names' | 'surname' | 'givenNames' | 'placeOfIssue' | 'number' | 'other';
export type DocumentKind = 'nationalId' | 'drivingLicence' | 'passport';

/** As documents print them in Kinyarwanda, French and English. `other` is never taken for a value. */
const LABELS: Record<Field, string> = {
  names: 'amazina, names, name, full name, noms, nom et prénoms, noms et prénoms',
  surname: 'izina, izina ry’umuryango, surname, last name, family name, nom, nom de famille',
  givenNames:
    'andi mazina, given names, given name, first names, first name, other names, prénoms, prénom',
  placeOfIssue: `aho yatangiwe, aho rwatangiwe, aho cyatangiwe, place of issue, issued at,
    lieu de délivrance, délivré à, délivrée à`,
  number: `nimero, nomero, numéro, number, no, n°, id no, national id no, document no, document number,
    passport no, passport number, n° de passeport, licence no, license no, n° du permis, no dl`,
  other: `indangamuntu, itariki yavutseho, yavutse, date of birth, date de naissance, place of birth,
    lieu de naissance, igitsina, sex, sexe, nationality, nationalité, ubwenegihugu, date of issue,
    date de délivrance, date of expiry, date d’expiration, signature, umukono wa nyirayo, authority,
    autorité, country code, code du pays`,
};

const TITLES: Record<DocumentKind, string[]> = {
  drivingLicence: [
    'uruhushya rwo gutwara',
    'permis de conduire',
    'driving licence',
    'driver license',
  ],
  passport: ['pasiporo', 'passeport', 'passport'],
  nationalId: [
    'indangamuntu',
    'identity card',
    'national id',
    'carte d’identité',
    'nationale d’identité',
  ],
};

function entriesOf<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][];
function entriesOf(record: object): [string, unknown][] {
  return Object.entries(record);
}

const KNOWN = entriesOf(LABELS).flatMap(([field, labels]) =>
  labels.split(',').map((label) => ({ field, letters: lettersOf(label) })),
);

/** One wrong letter in five is let through, and none in a word as short as a name could be. */
function slips(seen: string, wanted: string): number | undefined {
  const count = distance(seen, wanted);
  return count <= Math.floor(wanted.length / 5) ? count : undefined;
}

/** The longest label that these words begin with. */
function labelAt(words: string[]): { field: Field; length: number } | undefined {
  const fits = KNOWN.flatMap(({ field, letters }) =>
    words.slice(0, 5).flatMap((_, last) => {
      const count = slips(lettersOf(words.slice(0, last + 1).join('')), letters);
      return count === undefined
        ? []
        : [{ field, length: last + 1, score: letters.length - 2 * count }];
    }),
  );
  return fits.sort((a, b) => b.score - a.score)[0];
}

/** Splits `Amazina / Names: UWASE Aline` into what is labelled and the rest. */
export function splitLabel(text: string): { field?: Field; rest: string } {
  const words = [...text.matchAll(/[^\s/|:]+/g)];
  const fields: Field[] = [];
  let next = 0;
  let end = 0;
  while (next < words.length) {
    const label = labelAt(words.slice(next).map(([word]) => word));
    if (label) {
      fields.push(label.field);
      next += label.length;
      const last = words[next - 1];
      end = (last?.index ?? 0) + (last?.[0].length ?? 0);
    } else if (/^[^\p{L}\d]+$|^[Il1]$/u.test(words[next]?.[0] ?? '')) {
      // A stroke between two languages, however it was read.
      next += 1;
    } else break;
  }
  return {
    field: fields.findLast((field) => field !== 'other') ?? fields[0],
    rest: text.slice(end).replace(/^[^\p{L}\d]+/u, ''),
  };
}

export function kindOf(texts: string[]): DocumentKind | undefined {
  const lines = texts.map(lettersOf);
  const isPrinted = (title: string): boolean =>
    lines.some((line) =>
      Array.from(line, (_, at) => line.slice(at, at + title.length)).some(
        (part) => slips(part, title) !== undefined,
      ),
    );
  return entriesOf(TITLES).find(([, titles]) => titles.map(lettersOf).some(isPrinted))?.[0];
}
