import type { Properties, ReportView } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  lostItem,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let visitor: ApiClient;
let staff: ApiClient;

beforeAll(async () => {
  portal = await startPortal(MAIL_ONLY);
  ({ visitor, staff } = portal.acme);
  // Nothing here may wait for a job.
  await portal.stopWorker();
});
afterAll(() => portal.stop());

function defineProperties(types: Record<string, string>): object[] {
  return Object.entries({ name: 'text', ...types }).map(([key, type]) => ({
    key,
    type,
    label: key,
    visibility: 'public',
    ...(type === 'multiSelect' && { options: ['A-1', 'A1', 'B'] }),
  }));
}

async function addCategory(key: string, types: Record<string, string>): Promise<void> {
  const category = { key, name: key, subject: 'item', properties: defineProperties(types) };
  bodyOf(await portal.acme.admin.post('/categories', category));
}

function post(category: string, properties: Properties): Promise<ReportView> {
  return staff.postReport(lostItem({ category, properties }));
}

async function idsOf(by: ApiClient, query: string): Promise<string[]> {
  const ids: string[] = [];
  let cursor = '';
  do {
    const page = bodyOf(await by.get(`/reports?${query}&limit=3&cursor=${cursor}`));
    ids.push(...page.items.map(({ id }: ReportView) => id));
    cursor = page.nextCursor;
  } while (cursor);
  return ids;
}

describe('reports whose days and values are in no order', () => {
  const KILOS = [-2.5, 0, 0.0004, 0.0006, 7, 10, 1e18];
  const reports: ReportView[] = [];
  beforeAll(async () => {
    await addCategory('crate', { kilos: 'number', tags: 'multiSelect' });
    for (let n = 0; n < 28; n++) {
      const report = lostItem({
        category: 'crate',
        audience: n % 4 ? 'public' : 'staff',
        occurredOn: `2020-03-0${((n * 3) % 5) + 1}`,
        place: ['Rwanda', n % 3 ? 'South' : 'East', 'Ngoma'],
        properties: { kilos: KILOS[(n * 5) % 7]!, tags: n % 2 ? ['A-1', 'A1'] : ['A1', 'B'] },
      });
      reports.push(await staff.postReport(report));
    }
  });

  const kilos = ({ properties }: ReportView): number => Number(properties.kilos);

  it.each<[string, (report: ReportView) => boolean]>([
    ['from=2020-03-02&to=2020-03-04', ({ occurredOn }) => /0[2-4]$/.test(occurredOn)],
    ['to=2020-03-01', ({ occurredOn }) => occurredOn === '2020-03-01'],
    ['from=2020-03-04&to=2020-03-02', () => false],
    ['place=//Ngoma', () => true],
    ['place=Rwanda/East/Ngoma', ({ place }) => place[1] === 'East'],
    ['place=Uganda/East/Ngoma', () => false],
    ['properties.kilos.to=0.0005', (one) => kilos(one) < 0.0005],
    ['properties.kilos.from=-1&properties.kilos.to=9', (one) => kilos(one) >= 0 && kilos(one) < 9],
    ['properties.kilos.from=10', (one) => kilos(one) >= 10],
    ['properties.kilos=0.0006', (one) => kilos(one) === 0.0006],
    ['properties.tags=A-1', ({ properties }) => String(properties.tags).includes('A-1')],
    [
      'category=crate&place=/South&from=2020-03-02&properties.kilos.from=0',
      (one) => one.place[1] === 'South' && one.occurredOn > '2020-03-01' && kilos(one) >= 0,
    ],
  ])('are listed page by page for ?%s', async (query, passes) => {
    const oldestFirst = reports.filter(passes);
    const all = oldestFirst.map(({ id }) => id);
    const open = oldestFirst.filter(({ audience }) => audience === 'public').map(({ id }) => id);

    expect(await idsOf(visitor, query)).toEqual(open.toReversed());
    expect(await idsOf(staff, `${query}&order=asc`)).toEqual(all);
    expect(await idsOf(staff, `${query}&sort=status`)).toEqual(all);
  });

  it('are found by place while their terms have no marks, as after an upgrade', async () => {
    const before = await idsOf(visitor, 'place=Rwanda/East/Ngoma');
    await portal.sql(
      portal.acme,
      'update search_terms set place0 = null, place1 = null, place2 = null',
    );

    expect(before).not.toEqual([]);
    expect(await idsOf(visitor, 'place=Rwanda/East/Ngoma')).toEqual(before);
  });
});

it('compares texts as the database does, in any script', async () => {
  await addCategory('book', {});
  const [thor, tale] = [
    await post('book', { name: 'Þór’s' }),
    await post('book', { name: '物語' }),
  ];
  await post('book', { name: '日記' });

  expect(await idsOf(visitor, `properties.name=${encodeURI("thor's")}`)).toEqual([thor.id]);
  expect(await idsOf(visitor, 'properties.name=thors')).toEqual([]);
  expect(await idsOf(visitor, `properties.name=${encodeURI('物語')}`)).toEqual([tale.id]);
});

it('follows an edit of a value, and a change of its type, at once', async () => {
  await addCategory('shoe', { size: 'text' });
  const { id } = await post('shoe', { size: '38' });

  bodyOf(await staff.patch(`/reports/${id}`, { properties: { size: '41' } }));
  expect(await idsOf(visitor, 'properties.size=41')).toEqual([id]);

  const { admin } = portal.acme;
  const shoe = bodyOf(await admin.get('/categories/shoe'));
  const properties = defineProperties({ size: 'number' });
  bodyOf(await admin.put('/categories/shoe', { ...shoe, properties }));
  expect(await idsOf(visitor, 'properties.size.from=40')).toEqual([id]);
});

it('lists a range of many values, also where all the newer reports are outside it', async () => {
  await addCategory('coin', { grams: 'number' });
  const { id } = await post('coin', { grams: 0 });
  // Copy n has n grams, and a later id than the one before it.
  await portal.sql(
    portal.acme,
    `with copies as (
      insert into reports select (jsonb_populate_record(r, jsonb_build_object(
        'id', 'f0000000-0000-7000-8000-' || lpad(n::text, 12, '0'), 'reference', 'C' || n,
        'properties', jsonb_build_object('grams', n)))).*
      from reports r, generate_series(1, 2300) n where id = ? returning id, properties)
    insert into search_terms (report_id, term, spelling, audience)
    select id, value_terms(properties), '', 'staff' from copies`,
    [id],
  );
  const grams = async (query: string): Promise<unknown[]> =>
    bodyOf(await visitor.get(`/reports?${query}&limit=3`)).items.map(
      ({ properties }: ReportView) => properties.grams,
    );

  expect(await grams('properties.grams.from=1')).toEqual([2300, 2299, 2298]);
  expect(await grams('category=coin&properties.grams.to=2100')).toEqual([2100, 2099, 2098]);
  expect(await grams('properties.grams.from=200&order=asc')).toEqual([200, 201, 202]);
});
