import { randomUUID } from 'node:crypto';
import type { ReportView } from '@reunion/contracts';
import {
  addOffice,
  type ApiClient,
  bodyOf,
  BY_ID,
  foundDocument,
  foundItem,
  foundPerson,
  importFile,
  logAt,
  lostItem,
  receive,
  sendTo,
  startPortal,
  type TestPortal,
  TestTenant,
  unzip,
} from '@reunion/testing/portal';
import { parse } from 'csv-parse/sync';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { clock } from '../../platform/clock.ts';

type Row = Record<string, string>;

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());
afterEach(() => vi.restoreAllMocks());

const at = (time: string) => vi.spyOn(clock, 'now').mockReturnValue(new Date(time));
const newTenant = () => TestTenant.create(portal, `t${randomUUID().slice(0, 8)}`);

async function twoDepots() {
  const tenant = await newTenant();
  const { admin } = tenant;
  const huye = await addOffice(admin, { name: 'Huye' });
  return { tenant, admin, huye, kigali: await addOffice(admin, { name: 'Kigali' }) };
}

async function sheet(client: ApiClient, path: string): Promise<Row[]> {
  const { status, bytes } = await client.get(`/exports/${path}`);
  expect(status).toBe(200);
  return parse(bytes, { bom: true, columns: true });
}

async function rowOf(client: ApiClient, { reference }: ReportView): Promise<Row | undefined> {
  return (await sheet(client, 'register.csv')).find((row) => row.Reference === reference);
}

it('follows a bag, and the card inside it, from its intake to its receiver', async () => {
  const { tenant, admin, huye, kigali } = await twoDepots();
  const clerk = await tenant.signUp('staff');
  at('2026-03-02T22:30Z');
  const bag = await logAt(clerk, huye, { keptAt: 'B2', properties: { title: '=Bag' } });
  const card = await clerk.postReport(foundDocument({ containerId: bag.id }));
  expect(await rowOf(admin, bag)).toMatchObject({ State: 'In stock', 'Due on': '2026-04-30' });

  const transfer = await sendTo(clerk, kigali, [bag]);
  expect(await rowOf(admin, bag)).toMatchObject({
    State: 'On its way',
    Office: 'Huye',
    Note: 'Sent to Kigali in transfer 1.',
  });
  await receive(admin, transfer, []);
  expect(await rowOf(admin, bag)).toMatchObject({ State: 'Did not arrive' });
  await receive(admin, transfer, [bag]);
  at('2026-03-09T10:00Z');
  bodyOf(await admin.post(`/reports/${bag.id}/handover`, BY_ID));

  const both = {
    'Found on': '2026-03-01',
    'Received on': '2026-03-03',
    'Received by': 'Test Person',
    'Received at': 'Huye',
    Office: 'Kigali',
    'Due on': '',
    State: 'Returned',
    'Closed on': '2026-03-09',
    'Closed by': 'Test Admin',
    'How it left': 'Collected',
    Receiver: 'Keza',
    Note: '',
  };
  expect(await sheet(admin, 'register.csv')).toMatchObject([
    { ...both, Reference: bag.reference, 'What it is': "'=Bag", Inside: '' },
    {
      ...both,
      Reference: card.reference,
      'What it is': 'National ID, Jean Claude Niyonzima',
      Inside: bag.reference,
    },
  ]);
});

it('says how a thing left by courier, or with a proxy', async () => {
  const { admin, huye } = await twoDepots();
  const courier = { method: 'courier', carrier: 'DHL', trackingNumber: '001234567890123' };
  const proxy = { method: 'proxy', onBehalfOf: 'Aline', authorityCheck: 'Signed letter' };
  for (const way of [courier, proxy]) {
    const { id } = await logAt(admin, huye);
    bodyOf(await admin.post(`/reports/${id}/handover`, { ...BY_ID, ...way }));
  }

  expect(await sheet(admin, 'register.csv')).toMatchObject([
    { 'How it left': 'Sent by courier', Carrier: 'DHL', 'Tracking number': "'001234567890123" },
    { 'How it left': 'Collected by a proxy', Receiver: 'Keza', 'On behalf of': 'Aline' },
  ]);
});

it('names a disposal, and no receiver of a handover that was undone', async () => {
  const { admin, huye } = await twoDepots();
  const [given, closed] = [await logAt(admin, huye), await logAt(admin, huye)];
  for (const { id } of [given, closed]) {
    bodyOf(await admin.post(`/reports/${id}/handover`, BY_ID));
    bodyOf(await admin.patch(`/reports/${id}`, { status: 'open' }));
  }
  expect(await rowOf(admin, given)).toMatchObject({ State: 'In stock', Receiver: '' });

  const disposal = { reportIds: [given.id], destination: 'charity', recipient: 'Caritas' };
  bodyOf(await admin.post('/disposals', disposal));
  bodyOf(await admin.patch(`/reports/${closed.id}`, { status: 'resolved' }));

  expect(await sheet(admin, 'register.csv')).toMatchObject([
    {
      State: 'Disposed of',
      'How it left': 'Given to a charity',
      Receiver: 'Caritas',
      'Disposal number': '1',
    },
    { State: 'Returned', 'How it left': '', Receiver: '', 'Disposal number': '' },
  ]);
});

it('holds every found thing in any status, with those whose report was deleted', async () => {
  const { tenant, admin, huye, kigali } = await twoDepots();
  const finder = await tenant.signUp();
  const [hidden, deleted] = [await logAt(admin, huye), await logAt(admin, kigali)];
  const [duplicate, original] = [await logAt(admin, huye), await logAt(admin, huye)];
  const [withFinder, takenBack] = [
    await finder.postReport(foundItem()),
    await finder.postReport(foundItem()),
  ];
  await admin.postReport(lostItem());
  await admin.postReport(foundPerson());
  bodyOf(await admin.post(`/reports/${duplicate.id}/merge`, { intoId: original.id }));
  bodyOf(await admin.patch(`/reports/${hidden.id}`, { status: 'hidden' }));
  bodyOf(await finder.delete(`/reports/${takenBack.id}`));
  bodyOf(await admin.delete(`/reports/${deleted.id}`));
  await importFile(tenant, 'Item,Date,Status\nHat,2026-02-01,returned');

  expect(await sheet(admin, 'register.csv')).toMatchObject([
    { Reference: hidden.reference, State: 'In stock', 'Its report': 'Hidden' },
    {
      Reference: deleted.reference,
      State: 'Taken off the books',
      'Closed by': 'Test Admin',
      'Its report': 'Deleted',
    },
    { State: 'Taken off the books', Note: `A duplicate of ${original.reference}.` },
    { Reference: original.reference, State: 'In stock' },
    { Reference: withFinder.reference, State: 'Never in stock', 'Received on': '' },
    {
      'What it is': 'Hat',
      State: 'Returned',
      'Received on': '',
      'Received by': '',
      'Closed on': '',
      Note: expect.stringContaining('Imported'),
    },
  ]);
  const references = async (query: string) =>
    (await sheet(admin, `register.csv?${query}`)).map((row) => row.Reference);
  expect(await references(`office=${kigali.id}&q=umbrella`)).toEqual([deleted.reference]);
  expect(await references('inStock=true')).toEqual([hidden.reference, original.reference]);
  expect(await references('direction=lost')).toEqual([]);
  expect(await admin.get('/exports/register.csv?properties.nothing=x')).toMatchObject({
    status: 422,
  });
});

it('has each thing once across pages, and is in the audit log', async () => {
  const tenant = await newTenant();
  const titles = Array.from({ length: 620 }, (_, number) => `Thing ${number}`);
  await importFile(tenant, ['Item', ...titles].join('\n'));

  const rows = await sheet(tenant.admin, 'register.csv?category=item');

  expect(rows.map((row) => row['What it is'])).toEqual(titles);
  expect(bodyOf(await tenant.admin.get('/audit?kind=export')).items).toMatchObject([
    { action: 'register.exported', fields: ['category'] },
  ]);
});

it('speaks three languages, also as a workbook, and says nothing of offices without any', async () => {
  const { admin } = await newTenant();
  await admin.postReport(foundItem());

  const [english] = await sheet(admin, 'register.csv');
  const [figures] = await sheet(admin, 'figures.csv');
  const workbook = await unzip((await admin.get('/exports/register.xlsx?language=rw')).bytes);

  expect(Object.keys({ ...english, ...figures }).join()).not.toMatch(/Office|Received at|Transfer/);
  expect(await sheet(admin, 'register.csv?language=fr')).toMatchObject([
    { Catégorie: 'Objet', État: 'En stock' },
  ]);
  expect(Object.values(workbook).join()).toContain('Kiri mu bubiko');
});

it('gives the figures by month, office and category, while there is stock or a change', async () => {
  const { admin, huye, kigali } = await twoDepots();
  at('2026-03-02T10:00Z');
  const [sent] = [await logAt(admin, huye), await logAt(admin, huye), await logAt(admin, huye)];
  at('2026-04-02T10:00Z');
  await receive(admin, await sendTo(admin, kigali, [sent]), [sent]);
  bodyOf(await admin.post(`/reports/${sent.id}/handover`, BY_ID));
  at('2026-05-02T10:00Z');
  await admin.postReport(foundDocument());
  const lines = async (query: string) =>
    (await sheet(admin, `figures.csv?${query}`)).map((row) => Object.values(row).join());

  expect(await lines('from=2026-02')).toEqual([
    '2026-03,Huye,Item,0,3,0,0,0,0,0,0,3,33.3,',
    '2026-04,Huye,Item,3,0,0,0,0,0,1,0,2,,',
    '2026-04,Kigali,Item,0,0,1,0,1,0,0,0,0,,32',
    '2026-05,Huye,Item,2,0,0,0,0,0,0,0,2,,',
    '2026-05,No office,Document,0,1,0,0,0,0,0,0,1,0,',
  ]);
  expect(await lines('from=2026-05&category=item')).toEqual([
    '2026-05,Huye,Item,2,0,0,0,0,0,0,0,2,,',
  ]);
  expect(await admin.get('/exports/figures.csv?from=2026-06')).toMatchObject({ status: 422 });
});

it('puts offices, custody and batches into the portal’s archive', async () => {
  const { admin, huye, kigali } = await twoDepots();
  const [bag, old] = [await logAt(admin, huye), await logAt(admin, huye)];
  await admin.postReport(foundDocument({ containerId: bag.id }));
  bodyOf(await admin.patch('/me', { officeId: huye.id }));
  bodyOf(await admin.post('/stocktakes', { officeId: huye.id, reportIds: [bag.id] }));
  const transfer = await sendTo(admin, kigali, [bag]);
  bodyOf(await admin.post('/shelvings', { officeId: huye.id, reportIds: [old.id] }));
  const disposal = bodyOf(
    await admin.post('/disposals', { reportIds: [old.id], destination: 'police' }),
  );

  const files = await unzip((await admin.get('/exports/portal.zip')).bytes);
  const table = (name: string) =>
    String(files[`data/${name}.jsonl`])
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  expect(table('offices')).toMatchObject([{ name: 'Huye' }, { name: 'Kigali' }]);
  expect(table('users')).toMatchObject([{ officeId: huye.id }]);
  expect(table('reports')).toMatchObject([
    { officeId: huye.id, transferId: transfer.id, inStock: true },
    { inStock: false },
    { containerId: bag.id },
  ]);
  expect(table('transfers')).toMatchObject([{ id: transfer.id, toOfficeId: kigali.id, count: 2 }]);
  expect(table('disposals')).toMatchObject([{ number: 1, destination: 'police' }]);
  expect(table('stocktakes')).toMatchObject([{ notFoundIds: [old.id] }]);
  expect(table('custody_entries').at(-1)).toMatchObject({ step: 'disposed', batchId: disposal.id });
  expect(table('stock_tallies')).toContainEqual(
    expect.objectContaining({ officeId: huye.id, received: 2, disposed: 1 }),
  );
});
