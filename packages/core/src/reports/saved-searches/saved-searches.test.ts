import type { NotificationView, SavedSearchView } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  foundDocument,
  foundPerson,
  lostItem,
  type PeopledTenant,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
let acme: PeopledTenant;

beforeAll(async () => {
  portal = await startPortal();
  acme = portal.acme;
});
afterAll(() => portal.stop());

async function save(by: ApiClient, filters: object): Promise<SavedSearchView> {
  return bodyOf(await by.post('/saved-searches', { filters }));
}

async function alertsOf(reader: ApiClient): Promise<string[]> {
  await acme.settle();
  const { items } = bodyOf(await reader.get<{ items: NotificationView[] }>('/notifications'));
  return items
    .filter(({ kind }) => kind === 'search-matched')
    .map(({ report }) => report?.title ?? '');
}

const item = (title: string, changes: object = {}): object => ({
  ...lostItem({ properties: { title } }),
  ...changes,
});

it('gives a posting no job while nobody has saved a search', async () => {
  await portal.stopWorker();
  await acme.staff.postReport(lostItem());

  expect(await portal.sql(acme, `select from outbox where name like '%searches'`)).toEqual([]);
  await portal.startWorker();
});

it('alerts once on a new report, whatever happens to it later', async () => {
  const reader = await acme.signUp();
  const old = await acme.staff.postReport(item('Old guitar', { audience: 'staff' }));
  await save(reader, { q: 'gitar' });
  await save(reader, { q: 'guitar', place: 'Rwanda/Kigali' });

  await acme.staff.patch(`/reports/${old.id}`, { audience: 'public' });
  await reader.postReport(item('My guitar'));
  await acme.staff.postReport(item('Violin'));
  const { id } = await acme.staff.postReport(item('New guitar'));
  await acme.settle();
  for (const changes of [{ comment: 'Brown' }, { status: 'hidden' }, { status: 'open' }]) {
    bodyOf(await acme.staff.patch(`/reports/${id}`, changes));
  }

  expect(await alertsOf(reader)).toEqual(['New guitar']);
});

it('alerts with the rights of whoever saved it, and never on a found person', async () => {
  const reader = await acme.signUp();
  for (const by of [reader, acme.staff]) {
    for (const q of ['drum', '11990800', 'eric']) await save(by, { q });
  }
  const { id } = await acme.admin.postReport(item('Drum', { audience: 'staff' }));
  await acme.admin.postReport(foundDocument());
  await acme.admin.postReport(foundPerson({ audience: 'public' }));

  expect(await alertsOf(reader)).toEqual([]);
  expect((await alertsOf(acme.staff)).toSorted()).toEqual(['Drum', 'Jean Claude Niyonzima']);

  await acme.admin.patch(`/reports/${id}`, { audience: 'members' });
  expect(await alertsOf(reader)).toEqual(['Drum']);
});

it('reaches the last of many searches, past one that is no longer allowed', async () => {
  const [first, former] = [await acme.signUp(), await acme.signUp('staff')];
  await save(first, { q: 'kettle' });
  await save(former, { properties: { documentNumber: '1' } });
  await acme.admin.patch(`/users/${former.id}`, { role: 'user' });
  for (let n = 0; n < 15; n++) {
    for (const by of [acme.user, acme.admin]) await save(by, { q: `thing${n}` });
  }
  await acme.staff.postReport(item('Kettle'));

  expect(await alertsOf(first)).toEqual(['Kettle']);
});

it('is silent when its alert is off, and gone when it is deleted', async () => {
  const reader = await acme.signUp();
  const [muted, deleted] = [await save(reader, { q: 'lamp' }), await save(reader, { q: 'lam' })];
  await reader.patch(`/saved-searches/${muted.id}`, { alert: false });
  await reader.delete(`/saved-searches/${deleted.id}`);
  await acme.staff.postReport(item('Lamp'));

  expect(await alertsOf(reader)).toEqual([]);
  expect((await reader.get('/saved-searches')).body.items).toEqual([{ ...muted, alert: false }]);
});

it('keeps at most 20, and the same search once', async () => {
  const { user } = portal.globex;
  const first = await save(user, { q: 'key', category: 'item' });
  const answers = await Promise.all(
    Array.from({ length: 21 }, (_, n) => user.post('/saved-searches', { filters: { q: `k${n}` } })),
  );

  expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual([
    'too_many_searches',
    'too_many_searches',
  ]);
  expect(await save(user, { category: 'item', q: 'key', place: '' })).toEqual(first);
});

it.each([
  [{ q: ' ', properties: {} }, 'filters', 'required'],
  [{ properties: { documentNumber: '1' } }, 'properties.documentNumber', 'unknown_property'],
  [{ sort: 'email' }, 'filters.sort', 'unknown_field'],
])('refuses to save %j', async (filters, field, code) => {
  const { body } = await acme.user.post('/saved-searches', { filters });

  expect(body.errors[field].code).toBe(code);
});
