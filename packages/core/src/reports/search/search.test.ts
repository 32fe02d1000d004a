import { type Age, ageSpanOf, birthSpanOf, type ReportView } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  foundDocument,
  foundPerson,
  lostItem,
  lostPerson,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let visitor: ApiClient;
let staff: ApiClient;

beforeAll(async () => {
  portal = await startPortal();
  ({ visitor, staff } = portal.acme);
  // Nothing here may wait for a job.
  await portal.stopWorker();
});
afterAll(() => portal.stop());

function postPerson(firstName: string, lastName?: string): Promise<ReportView> {
  return staff.postReport(lostPerson({ properties: { firstName, lastName } }));
}

async function titles(by: ApiClient, query: string | Record<string, string>): Promise<string[]> {
  const params = new URLSearchParams(typeof query === 'string' ? { q: query } : query);
  return (await by.listReports(`${String(params)}&near=false`)).map(({ title }) => title);
}

async function titlesOneByOne(query: string): Promise<string[]> {
  const seen: string[] = [];
  let cursor = '';
  do {
    const page = bodyOf(await visitor.get(`/reports?${query}&near=false&limit=1&cursor=${cursor}`));
    seen.push(page.items[0].title);
    cursor = page.nextCursor;
  } while (cursor);
  return seen;
}

describe('names', () => {
  const CLAUDE = ['NIYONZIMA Jean Claude', 'Jean Claude NIYONZIMA'];
  beforeAll(async () => {
    await postPerson('Thérèse', 'UWIMANA');
    await postPerson('Jean Claude', 'NIYONZIMA');
    await postPerson('NIYONZIMA', 'Jean Claude');
    await postPerson('Mukaruliza');
    await postPerson('Mukaruriza');
    await postPerson('Icyizere', 'Mujyinema');
    await postPerson('Annemarie', 'N’Dayishimiye');
    await staff.postReport(lostItem({ comment: 'A sky-blue handle, bought in 2019' }));
  });

  it.each([
    ...['therese', 'THÉRÈSE', 'Thérèse'.normalize('NFD'), 'uwim', 'uwimanna', 'T. Uwimana'].map(
      (q): [string, string[]] => [q, ['Thérèse UWIMANA']],
    ),
    ...['uwmana', 'uwimama', 'uwiamna', 'uwimsana', 'terese uwimama'].map(
      (q): [string, string[]] => [q, ['Thérèse UWIMANA']],
    ),
    ['Niyonzima Jean Claude', CLAUDE],
    ['niyonzima, jean-claude', CLAUDE],
    ['jeanclaude', CLAUDE],
    ['jeancraud niyonsima', CLAUDE],
    ['Mukaruliza', ['Mukaruliza', 'Mukaruriza']],
    ['Mukaruriza', ['Mukaruriza', 'Mukaruliza']],
    ['mukarul', ['Mukaruliza', 'Mukaruriza']],
    ['mukalul', ['Mukaruriza', 'Mukaruliza']],
    ['ikizere muginema', ['Icyizere Mujyinema']],
    ['icy muj', ['Icyizere Mujyinema']],
    ['icyzere', ['Icyizere Mujyinema']],
    ['anne-marie ndayishimiye', ['Annemarie N’Dayishimiye']],
    ["Anne Mar N'Dayishimiye", ['Annemarie N’Dayishimiye']],
    ['skyblue umbrela 2019', ['Umbrella']],
    ['umbrella 2018', []],
    ['therese niyonzima', []],
    ['?!', []],
  ])('finds by "%s"', async (q, expected) => {
    expect(await titles(visitor, q)).toEqual(expected);
  });

  it('puts the closest first, from page to page, unless staff ask for another order', async () => {
    const byCloseness = ['Kalisa', 'Karisa', 'Kalisande', 'Karisande', 'Kabisa'];
    for (const name of byCloseness) await postPerson(name, 'Gatete');
    await postPerson('Kabisa', 'Gatetr');

    expect(await titlesOneByOne('q=kalisa')).toEqual([
      ...byCloseness.slice(0, -1).map((name) => `${name} Gatete`),
      'Kabisa Gatetr',
      'Kabisa Gatete',
    ]);
    expect(await titlesOneByOne('q=gatete+kalisa')).toEqual([
      ...byCloseness.map((name) => `${name} Gatete`),
      'Kabisa Gatetr',
    ]);
    expect(await titles(staff, { q: 'kalisande', sort: 'createdAt', order: 'desc' })).toEqual([
      'Karisande Gatete',
      'Kalisande Gatete',
    ]);
  });

  it('follows an edit at once, and finds a reference however it is typed', async () => {
    const { id, reference } = await postPerson('Solange');
    bodyOf(await staff.patch(`/reports/${id}`, { properties: { firstName: 'Josiane' } }));

    expect(await titles(visitor, 'solange')).toEqual([]);
    for (const q of ['josiane', reference, reference.replace('-', '').toLowerCase()]) {
      expect(await titles(visitor, q)).toEqual(['Josiane']);
    }
  });

  it.each([
    ['q=a&cursor=x', 'cursor', 'cursor_invalid'],
    [`q=${'ab+'.repeat(21)}`, 'q', 'too_many_words'],
  ])('refuses ?%s', async (query, field, code) => {
    expect((await visitor.get(`/reports?${query}`)).body.errors[field].code).toBe(code);
  });
});

describe('document numbers', () => {
  beforeAll(async () => {
    const numbers = { Card: '1199080012345067', Passport: 'PC-204518', Badge: '4471' };
    for (const [nameOnDocument, documentNumber] of Object.entries(numbers)) {
      const properties = { documentType: 'ID', nameOnDocument, documentNumber };
      await staff.postReport(foundDocument({ properties }));
    }
  });

  it.each([
    ['1199080012345067', ['Card'], ['Card']],
    ['1 1990 8 0012345 0 67', ['Card'], ['Card']],
    ['id 1199-0800-1234-5067', ['Card'], ['Card']],
    ['pc 204518', ['Passport'], ['Passport']],
    ['119908001234506', [], ['Card']],
    ['1199080012345', [], ['Card']],
    ['1199080012345189', [], ['Card']],
    ['1199080012355067', [], []],
    ['4471', [], ['Badge']],
  ])('%s finds %j for a visitor and %j for staff', async (q, forVisitor, forStaff) => {
    expect(await titles(visitor, q)).toEqual(forVisitor);
    expect(await titles(staff, q)).toEqual(forStaff);
  });

  it('does not give the number back', async () => {
    const { bytes } = await visitor.get('/reports?q=1199080012345067');

    expect(bytes.toString()).toContain('Card');
    expect(bytes.toString()).not.toContain('12345067');
  });
});

describe('filters', () => {
  const ODD = String.raw`it's ? $1 \? %`;
  beforeAll(async () => {
    const properties = [
      { key: 'name', type: 'text', matching: 'name', searchable: true },
      { key: 'seat', type: 'text' },
      { key: 'kilos', type: 'number', min: 1 },
      { key: 'checkedIn', type: 'date' },
      { key: 'locked', type: 'boolean' },
      { key: 'size', type: 'select', options: ['Small', 'Large'] },
      { key: 'tags', type: 'multiSelect', options: ['Fragile', 'Heavy'] },
      { key: 'phone', type: 'phone', visibility: 'members' },
    ].map((property) => ({ label: property.key, visibility: 'public', ...property }));
    const category = { key: 'bag', name: 'Bag', subject: 'item', properties };
    bodyOf(await portal.acme.admin.post('/categories', category));

    const bags = [
      { name: 'Light bag', seat: 'Côté 12', kilos: 9, checkedIn: '2026-01-31', locked: false },
      { name: 'Heavy bag', seat: ODD, kilos: 20.5, size: 'Large', tags: ['Fragile', 'Heavy'] },
      { name: 'Other bag', checkedIn: '2026-02-01', locked: true, phone: '0788123456' },
    ];
    for (const bag of bags) {
      const place = ['Rwanda', 'South', 'Huye', bag.seat ?? 'Ngoma'];
      await staff.postReport(lostItem({ category: 'bag', properties: bag, place }));
    }
    await staff.postReport(
      foundPerson({ audience: 'public', place: ['Rwanda', 'South', 'Huye', 'Ngoma'] }),
    );
  });

  it.each<[Record<string, string>, string[]]>([
    [{ 'properties.seat': 'cote 12' }, ['Light bag']],
    [{ 'properties.seat': 'cote' }, []],
    [{ 'properties.seat': ODD, place: `Rwanda/South/Huye/${ODD}` }, ['Heavy bag']],
    [{ 'properties.kilos': '20.5' }, ['Heavy bag']],
    [{ 'properties.kilos.from': '0', 'properties.kilos.to': '10' }, ['Light bag']],
    [{ 'properties.checkedIn.from': '2026-02-01' }, ['Other bag']],
    [{ 'properties.locked': 'false' }, ['Light bag']],
    [{ 'properties.size': 'large', 'properties.tags': 'Fragile' }, ['Heavy bag']],
    [{ place: '///ngoma' }, ['Other bag']],
  ])('by %j, with and without words', async (filters, expected) => {
    expect(await titles(visitor, filters)).toEqual(expected);
    expect(await titles(visitor, { ...filters, q: 'bag' })).toEqual(expected);
  });

  it('reaches what is for members and staff only with their rights', async () => {
    expect(await titles(portal.acme.user, { 'properties.phone': '+250 788 123 456' })).toEqual([
      'Other bag',
    ]);
    expect(await titles(staff, { place: '///ngoma' })).toEqual(['Eric', 'Other bag']);
    expect(await titles(staff, { 'properties.documentNumber': 'pc204518' })).toEqual(['Passport']);
  });

  it.each([
    ['phone=0788123456', 'unknown_property'],
    ['phone.from=x', 'unknown_property'],
    ['nothing=1', 'unknown_property'],
    ['kilos=9&category=item', 'unknown_property'],
    ['kilos=many', 'not_a_number'],
    ['size=Huge', 'not_an_option'],
    ['seat.from=1', 'no_range'],
    ['seat.near=1', 'invalid'],
  ])('refuses ?properties.%s', async (filter, code) => {
    const { status, body } = await visitor.get(`/reports?properties.${filter}`);

    expect(status).toBe(422);
    expect(body.errors).toMatchObject({ [`properties.${filter.split('=')[0]}`]: { code } });
  });
});

describe('rough ages and dates of birth', () => {
  // From the youngest, and from the earliest.
  const people: [Age, string][] = [
    ['<1', '1959-12-31'],
    ['3 weeks', '1961'],
    ['11 months', '~1962'],
    [1, '1962-02'],
    ['18 months', '1962-02-28'],
    ['~25', '1962-03'],
    [29, '1963'],
    ['30-35', '1964-12'],
    ['60+', '1965-01-01'],
  ];
  beforeAll(async () => {
    for (const [age, dateOfBirth] of people.toReversed()) {
      const properties = { firstName: 'Rough', age, dateOfBirth };
      // Missing since birth, so that any age fits.
      await staff.postReport(
        lostPerson({ properties, occurredOn: birthSpanOf(dateOfBirth)!.last }),
      );
    }
  });

  const listed = async (query: Record<string, string>) =>
    (await staff.listReports(`to=2020-02-02&${String(new URLSearchParams(query))}`)).map(
      ({ properties: { age, dateOfBirth } }) => [age, dateOfBirth],
    );

  it('lists whoever may be in a range', async () => {
    const found = await listed({ 'properties.age.from': '28', 'properties.age.to': '32' });

    expect(found.map(([age]) => age)).toEqual(['~25', 29, '30-35']);
  });

  it('filters in SQL by the spans that the code gives', async () => {
    for (const age of [0, 1, 21, 22, 28, 29, 35, 36, 130, '4 weeks', '12 months', '~33']) {
      const { from, before } = ageSpanOf(age)!;
      const older = people.filter(([own]) => ageSpanOf(own)!.before > from);
      const younger = people.filter(([own]) => ageSpanOf(own)!.from < before);

      expect(await listed({ 'properties.age.from': String(age) })).toEqual(older);
      expect(await listed({ 'properties.age.to': String(age) })).toEqual(younger);
    }
    for (const date of [
      '1959',
      '1960-01-01',
      '1962-02',
      '1962-03-31',
      '1964-12-31',
      '1965',
      '~1967',
    ]) {
      const { first, last } = birthSpanOf(date)!;

      expect(await listed({ 'properties.dateOfBirth': date })).toEqual(
        people.filter(
          ([, own]) => birthSpanOf(own)!.last >= first && birthSpanOf(own)!.first <= last,
        ),
      );
    }
  });

  it.each(['age', 'dateOfBirth'])('sorts by %s from page to page', async (key) => {
    const everyone = 'to=2020-02-02&properties.age.from=0&properties.dateOfBirth.from=1900';
    const seen = [];
    let cursor = '';
    do {
      const page = bodyOf(
        await staff.get(`/reports?${everyone}&sort=properties.${key}&limit=2&cursor=${cursor}`),
      );
      seen.push(...page.items.map(({ properties }: ReportView) => properties.age));
      cursor = page.nextCursor;
    } while (cursor);

    expect(seen).toEqual(people.map(([age]) => age));
  });
});

it('gives reports from before an upgrade their terms when a worker starts', async () => {
  const { globex } = portal;
  await globex.staff.postReport(lostPerson());
  // More than one batch.
  await portal.sql(
    globex,
    `insert into reports select (jsonb_populate_record(r, jsonb_build_object(
      'id', gen_random_uuid(), 'reference', n::text, 'comment', 'copy' || n))).*
    from reports r, generate_series(1, 210) n`,
  );
  await portal.sql(globex, 'delete from search_terms');
  await portal.sql(globex, 'update categories set term_format = 0');
  expect(await titles(globex.visitor, 'aline')).toEqual([]);

  await portal.startWorker();
  await globex.settle();

  expect(await titles(globex.visitor, 'aline copy210')).toContain('Aline Uwase');
  expect(
    await portal.sql(globex, 'select count(distinct report_id)::int as n from search_terms'),
  ).toEqual([{ n: 211 }]);
});
