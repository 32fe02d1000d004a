import { type Band, LANGUAGES, type Properties } from '@reunion/contracts';
import { FULL_PLACE } from '@reunion/testing';
import { describe, expect, it } from 'vitest';
import type { Assessment } from '../../model/evidence.ts';
import { BUILT_IN_CATEGORIES } from '../../reports/categories/built-in-categories.ts';
import { assess } from './assess.ts';
import { describeAssessment } from './assessment.ts';
import { type Described, fullProfileOf, type Profile } from './profile.ts';
import { countedTerms, EVERY_REPORT, nameTerm, soughtTerms } from './terms.ts';

type Side = Properties | [Properties, Partial<Described>];

const DISTRICT = { place: FULL_PLACE.slice(0, 3) };
const HUYE = { place: ['Rwanda', 'South', 'Huye'] };
const NOWHERE = { place: [] };

function profileOf(key: string, direction: Described['direction'], side: Side): Profile {
  const [properties, rest] = Array.isArray(side) ? side : [side];
  const category = BUILT_IN_CATEGORIES.find((one) => one.key === key)!;
  const usual = { occurredOn: '2026-03-01', place: FULL_PLACE, comment: '' };
  return fullProfileOf({ ...usual, category, direction, properties, ...rest });
}

function compare(
  key: string,
  lost: Side,
  found: Side,
  counts: Record<string, number> = {},
): Assessment {
  const [ours, theirs] = [profileOf(key, 'lost', lost), profileOf(key, 'found', found)];
  const assessment = assess(ours, theirs, (term) => counts[term] ?? 0);
  expect(assess(theirs, ours, (term) => counts[term] ?? 0).score).toBeCloseTo(assessment.score);
  return assessment;
}

const codesOf = ({ evidence }: Assessment): string[] => evidence.map(({ code }) => code);
const named = (firstName: string, more: Properties = {}): Properties => ({ firstName, ...more });

describe('people', () => {
  const aline = { firstName: 'Aline', lastName: 'Uwase', age: 31 };

  it.each([
    ['UWIMANA Thérèse', 'therese uwimana', 'same-name'],
    ['UWIMANA Thérèse', 'Thérèse'.normalize('NFD') + ' Uwimanna', 'similar-name'],
    ['Jean Claude NIYONZIMA', 'niyonzima, jean-claude', 'same-name'],
    ['Jean Claude Niyonzima', 'Niyonzima Jeanclaude', 'same-name'],
    ['Jean Claude Niyonzima', 'J. Claude Niyonzima', 'similar-name'],
    ['Alice Mukaruliza', 'Mukaruriza Alice', 'similar-name'],
    ['Eric Cyiza', 'Erick Kiza', 'similar-name'],
    ['Diane Ingabire', 'Diane Injyabire', 'similar-name'],
    ['Eric Hakizimana', 'Eric Haikzimana', 'similar-name'],
  ])('takes %s for %s', (lost, found, code) => {
    const assessment = compare('person', [named(lost), DISTRICT], [{ lastName: found }, DISTRICT]);

    expect(assessment.band).toBe('strong');
    expect(codesOf(assessment)).toContain(code);
  });

  it.each<[string, Side, Side, Band]>([
    ['the same name, age and district', [aline, DISTRICT], [aline, DISTRICT], 'strong'],
    ['two called Jean', named('Jean', { age: 9 }), named('Jean', { age: 9 }), 'possible'],
    ['two called Jean Claude', named('Jean Claude'), named('Jean Claude'), 'possible'],
    ['two called Uwase', named('Uwase'), aline, 'possible'],
    ['a nameless person who fits', aline, { age: 30 }, 'possible'],
    ['a sister', aline, { ...aline, firstName: 'Diane', age: 29 }, 'possible'],
    ['a namesake of another age', aline, { ...aline, age: 70 }, 'possible'],
    [
      'a namesake of another sex',
      { ...aline, sex: 'female' },
      { ...aline, sex: 'male' },
      'possible',
    ],
    [
      'a namesake born on another day',
      { ...aline, dateOfBirth: '1994-05-06' },
      { ...aline, dateOfBirth: '1971-11-23' },
      'possible',
    ],
    ['someone found a year before', aline, [aline, { occurredOn: '2025-03-01' }], 'possible'],
    ['a neighbour of the same age', aline, named('Eric Mugisha', { age: 31 }), 'weak'],
  ])('judges %s', (_, lost, found, band) => {
    expect(compare('person', lost, found).band).toBe(band);
  });

  it('holds nothing against a value that is missing', () => {
    const bare: Side = [named('Aline Uwase'), NOWHERE];
    const whole = { ...aline, sex: 'female', dateOfBirth: '1994-05-06', countryOfOrigin: 'Rwanda' };

    expect(compare('person', whole, bare)).toEqual(compare('person', bare, bare));
  });

  it.each<[Properties, Properties, string]>([
    [{ age: 10 }, { age: 26 }, 'similar-age'],
    [{ age: 10 }, { age: 10 }, 'other-age'],
    [{ dateOfBirth: '1999-07-04' }, { age: 26 }, 'similar-age'],
    [{ age: 10 }, { dateOfBirth: '1999-07-04' }, 'similar-age'],
    [{ dateOfBirth: '1999-01-01' }, { dateOfBirth: '1999-07-04' }, 'similar-age'],
    [{ dateOfBirth: '1999-04-07' }, { dateOfBirth: '1999-07-04' }, 'similar-birth-date'],
  ])('compares %o, 16 years before, with %o', (lost, found, code) => {
    expect(codesOf(compare('person', [lost, { occurredOn: '2010-03-01' }], found))).toContain(code);
  });

  it.each<[Properties, Properties, string | undefined]>([
    [{ age: '6 months' }, { age: '<1' }, 'similar-age'],
    [{ age: '9 months' }, { age: 9 }, 'other-age'],
    [{ age: 44 }, { age: '30-45' }, 'similar-age'],
    [{ age: 60 }, { age: '30-45' }, 'other-age'],
    [{ age: 44 }, { age: '~40' }, 'similar-age'],
    [{ age: 88 }, { age: '60+' }, 'similar-age'],
    [{ age: 30 }, { age: '60+' }, 'other-age'],
    [{ age: 30 }, { age: '18+' }, undefined],
    [{ dateOfBirth: '1962' }, { age: 63 }, 'similar-age'],
    [{ dateOfBirth: '1962' }, { dateOfBirth: '1962' }, 'similar-age'],
    [{ dateOfBirth: '~1962' }, { dateOfBirth: '1965-03-04' }, 'similar-age'],
    [{ dateOfBirth: '1962' }, { dateOfBirth: '1992' }, 'other-age'],
    [{ dateOfBirth: '1962-03' }, { dateOfBirth: '1962-03-04' }, 'same-birth-month'],
    [{ dateOfBirth: '1962-03' }, { dateOfBirth: '1962-04-04' }, 'similar-age'],
  ])('compares the rough %o with %o', (lost, found, code) => {
    const codes = codesOf(compare('person', lost, found));
    const theirTerms = soughtTerms(profileOf('person', 'found', found));
    const sharesAgeKey = soughtTerms(profileOf('person', 'lost', lost)).some(
      (term) => term.includes('born') && theirTerms.includes(term),
    );

    expect(codes.find((one) => /-age$|-birth-/.test(one))).toBe(code);
    expect(sharesAgeKey).toBe(code !== 'other-age');
  });

  it('counts a wide range for less than a narrow one', () => {
    const scores = ['20-50', '30-35', 32].map(
      (age) => compare('person', { age: 32 }, { age }).score,
    );

    expect(scores[0]).toBeLessThan(scores[1]!);
    expect(scores[1]).toBeLessThan(scores[2]!);
  });

  it('counts a rare name for more than a common one, among 100,000', () => {
    const counts = {
      [EVERY_REPORT]: 100_000,
      [nameTerm('jean')]: 15_000,
      [nameTerm('uwimana')]: 2000,
    };
    const bandOf = (name: string): Band =>
      compare('person', [named(name), NOWHERE], [named(name), NOWHERE], counts).band;

    expect(['Jean Uwimana', 'Straton Sezigama'].map(bandOf)).toEqual(['weak', 'strong']);
  });

  it('ranks places by nearness, and is not misled by a village’s namesake', () => {
    const places = [
      FULL_PLACE,
      FULL_PLACE.with(5, 'Amajyamebre'),
      FULL_PLACE.with(5, 'Izuba'),
      DISTRICT.place,
      NOWHERE.place,
      [...HUYE.place, 'Ngoma', 'Butare', 'Amajyambere'],
    ];
    const scores = places.map((place) => compare('person', aline, [aline, { place }]).score);

    expect(scores).toEqual([...new Set(scores)].toSorted((a, b) => b - a));
  });
});

describe('documents', () => {
  const card = (nameOnDocument: string, documentNumber = ''): Properties => ({
    nameOnDocument,
    documentNumber,
  });
  const number = '1199080012345067';

  it.each<[string, Side, Side, Band]>([
    ['the same full name alone', card('Jean Uwase'), [card('UWASE Jean'), HUYE], 'strong'],
    ['one name alone', card('Uwase'), card('Uwase'), 'possible'],
    ['the same number', card('A', '1 1990 8 0012345 0 67'), [card('B', number), HUYE], 'strong'],
    ['a replaced card', card('Uwase', '1199080012345188'), card('Uwase', number), 'strong'],
    [
      'a namesake’s card',
      card('Aline Uwase', '1198570098765012'),
      card('Aline Uwase', number),
      'possible',
    ],
    [
      'a long number under other names',
      card('Manzi Yves', number),
      card('Akaliza Nadia', number),
      'possible',
    ],
    [
      'a replaced card of another name',
      card('Manzi Yves', '1199080012345188'),
      card('Akaliza Nadia', number),
      'possible',
    ],
    [
      'a short number under one other name',
      card('Manzi', '20231457'),
      card('Akaliza', '20231457'),
      'possible',
    ],
    [
      'a number that is repeated in other names',
      card('Manzi Yves 20231457', '20231457'),
      card('Akaliza Nadia 20231457', '20231457'),
      'possible',
    ],
    [
      'a short number on another kind of card',
      { ...card('Manzi Yves', '20231457'), documentType: 'Student card' },
      { ...card('Mugabo Yves', '20231457'), documentType: 'Insurance card' },
      'possible',
    ],
    [
      'a short number and a name, on a card that is called otherwise',
      { ...card('Manzi', '20231457'), documentType: 'Student card' },
      { ...card('Manzi Yves', '20231457'), documentType: 'University badge' },
      'strong',
    ],
    ['a number that is none', card('Aline', '000000'), card('Eric', '000000'), 'weak'],
    ['a number that is counted off', card('Aline', '123456'), card('Eric', '123456'), 'weak'],
  ])('judges %s', (_, lost, found, band) => {
    expect(compare('document', lost, found).band).toBe(band);
  });

  it('gives reasons and doubts in every language, and quotes no value', () => {
    const lost = {
      ...card('Aline Uwase', number),
      documentType: 'National ID',
      placeOfIssue: 'Huye',
    };
    const assessment = compare('document', lost, { ...lost, documentType: 'Passport' });
    const texts = LANGUAGES.map((language) => describeAssessment(assessment, language));

    expect(texts[0]?.reasons[0]).toBe('The identifying number is the same');
    expect(texts.map(({ doubts }) => doubts)).toEqual([
      ['“Document type” differs'],
      ['«\u00A0Type de document\u00A0» diffère'],
      ['Bitandukaniye kuri “Ubwoko bw’icyangombwa”'],
    ]);
    expect(JSON.stringify([assessment, texts])).not.toMatch(/aline|uwase|huye|passport|119908/i);
  });
});

describe('items', () => {
  const galaxy = { title: 'Galaxy A14 phone', colour: 'black', brand: 'Samsung' };

  it.each<[Properties, Properties, Band]>([
    [{ title: 'Black phone' }, { title: 'Black phone' }, 'possible'],
    [{ title: 'Black phone' }, { title: 'Téléphone noir' }, 'possible'],
    [{ title: 'Black phone' }, { title: 'Black bag' }, 'weak'],
    [{ title: 'Samsung phone' }, { title: 'Samsung charger' }, 'weak'],
    [galaxy, { title: 'Samsung Galaxy A14', colour: 'Umukara' }, 'strong'],
  ])('judges %o against %o in one village', (lost, found, band) => {
    expect(compare('item', lost, found).band).toBe(band);
  });

  it('doubts another colour, wherever it is written', () => {
    expect(codesOf(compare('item', galaxy, { title: 'White phone' }))).toContain('other-colour');
  });

  it('lets the details in a comment single a thing out', () => {
    const bag = { title: 'Bag', colour: 'blue' };
    const lost: Side = [bag, { comment: 'It has a giraffe sticker and a broken zip' }];

    expect(compare('item', lost, bag).band).toBe('possible');
    expect(compare('item', lost, [bag, { comment: 'Zip broken. Sticker of a giraffe' }]).band).toBe(
      'strong',
    );
  });
});

describe('a likeness in meaning', () => {
  const reason = { en: 'Alike', fr: 'Semblables', rw: 'Birasa' };
  const meaning = {
    code: 'signal',
    pluginId: 'p',
    band: 'possible',
    reason,
    restsOnWords: true,
  } as const;
  const item = (direction: Described['direction'], title: string): Profile =>
    profileOf('item', direction, { title });

  it('counts for other words, and not again for the same ones', () => {
    const gainOf = (lost: string, found: string): number => {
      const [ours, theirs] = [item('lost', lost), item('found', found)];
      return assess(ours, theirs, () => 0, [meaning]).score - assess(ours, theirs, () => 0).score;
    };

    expect(gainOf('Crimson holdall', 'Maroon duffel')).toBeGreaterThan(0.1);
    expect(gainOf('Black umbrella', 'Black umbrella')).toBe(0);
  });

  it.each([
    ['Umbrella', 'Black umbrella', 0],
    ['Umbrela', 'Umbrella', 0],
    ['Black umbrella', 'Black parasol', 1],
    ['Sparkly Apple phone cover', 'White glitter phone case', 2.25],
  ])('weighs %s and %s as far as their words differ', (lost, found, bits) => {
    const { evidence } = assess(item('lost', lost), item('found', found), () => 0, [meaning]);

    expect(evidence.find(({ code }) => code === 'signal')?.bits).toBe(bits);
  });

  const COLOURS =
    'black white red blue green yellow grey brown pink orange purple beige gold teal maroon'.split(
      ' ',
    );
  const KINDS =
    'phone laptop bag suitcase wallet keys umbrella watch glasses jacket book bicycle charger scarf helmet'.split(
      ' ',
    );

  it.each([
    { colours: 15, days: 1, inTitle: false },
    { colours: 15, days: 7, inTitle: true },
    { colours: 5, days: 28, inTitle: true },
    { colours: 15, days: 360, inTitle: false },
  ])('leaves the desk a few dozen of 500 lost and 500 found things: %o', (set) => {
    let seed = 1;
    const draw = (size: number): number =>
      Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * size);
    const things = (direction: Described['direction']) =>
      Array.from({ length: 500 }, () => {
        const [colour, kind] = [COLOURS[draw(set.colours)]!, KINDS[draw(KINDS.length)]!];
        const occurredOn = new Date(Date.UTC(2025, 0, 1 + draw(set.days)))
          .toISOString()
          .slice(0, 10);
        const properties: Properties = set.inTitle
          ? { title: `${colour} ${kind}` }
          : { title: kind, colour };
        return { kind, profile: profileOf('item', direction, [properties, { occurredOn }]) };
      });
    const [lost, found] = [things('lost'), things('found')];
    const counts = new Map<string, number>();
    for (const { profile } of [...lost, ...found])
      for (const term of new Set(countedTerms(profile)))
        counts.set(term, (counts.get(term) ?? 0) + 1);

    const onDesk = lost.flatMap((ours) =>
      found
        .filter(({ kind }) => kind === ours.kind)
        .map(({ profile }) =>
          assess(ours.profile, profile, (term) => counts.get(term) ?? 0, [meaning]),
        )
        .filter(({ band }) => band !== 'weak'),
    );
    expect(onDesk.length).toBeLessThanOrEqual(36);
  });
});
