import type { ClaimCheck, ConversationView, ReportView } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  formWith,
  foundDocument,
  foundItem,
  lostItem,
  plainPhoto,
  startPortal,
  type TestPortal,
  unzip,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ADD_PRIVATE_DETAILS } from '../../platform/db/migrations/0034-private-details.ts';

const DETAILS = {
  contents: 'A rosary, two keys and a blue comb',
  money: '20 dollars and 45,000 frw',
  serialNumber: 'SN-48151623',
};

let portal: TestPortal;
let visitor: ApiClient;
let user: ApiClient;
let stranger: ApiClient;
let staff: ApiClient;
let photos: Buffer[];

beforeAll(async () => {
  portal = await startPortal();
  ({ visitor, user, staff } = portal.acme);
  stranger = await portal.acme.signUp();
  photos = [await plainPhoto('#f27468'), await plainPhoto('#7af068')];
});
afterAll(() => portal.stop());

const read = async (by: ApiClient, { id }: ReportView): Promise<ReportView> =>
  bodyOf(await by.get<ReportView>(`/reports/${id}`));
const finds = async (by: ApiClient, query: string, { id }: ReportView): Promise<boolean> =>
  (await by.listReports(query)).some((report) => report.id === id);
const wallet = (changes: object = {}): object =>
  foundItem({ properties: { title: 'Blue wallet', ...DETAILS }, ...changes });

it('gives the private details to staff and the finder alone', async () => {
  const report = await user.postReport(wallet({ comment: 'Marked sn 48151623' }));

  for (const by of [user, staff])
    expect((await read(by, report)).properties).toMatchObject(DETAILS);
  expect(await finds(staff, 'q=rosary', report)).toBe(true);
  for (const by of [visitor, stranger]) {
    const { properties, comment } = await read(by, report);
    expect([properties, comment]).toEqual([{ title: 'Blue wallet' }, 'Marked •••••']);
    expect(await finds(by, 'q=rosary', report)).toBe(false);
    expect((await by.get('/reports?properties.money=20')).status).toBe(422);
  }
});

it('keeps them from the finder too, once staff have the thing', async () => {
  const report = await user.postReport(foundItem({ properties: { title: 'Blue wallet' } }));
  const form = formWith('photos', photos, {
    keptAt: 'B2',
    comment: 'Marked sn 48151623, and holds 73,100 frw',
    properties: { title: 'Blue wallet, 73,100 frw', ...DETAILS, money: '73,100 frw' },
    staffOnlyUploads: [0],
  });
  const kept = bodyOf(await staff.call<ReportView>('PATCH', `/reports/${report.id}`, { form }));
  const [secret, shown] = kept.photos.map(({ id }) => id);

  const seen = await read(user, report);
  expect([seen.comment, seen.properties, seen.photos.map(({ id }) => id)]).toEqual([
    'Marked •••••, and holds •••••',
    { title: 'Blue wallet, •••••' },
    [shown],
  ]);
  expect(await finds(user, 'mine=true&q=73100', report)).toBe(false);
  expect((await user.get(`/photos/${secret}`)).status).toBe(404);
  const archive = await unzip((await user.get('/me/data.zip')).bytes);
  expect(Object.keys(archive).filter((name) => name.startsWith('photos/'))).toEqual([
    `photos/${shown}.jpg`,
  ]);
  expect(Object.values(archive).join()).not.toContain('73,100');
});

it('masks cash for the finder in a question for staff, and in an archived one', async () => {
  const { admin } = portal.acme;
  const note = { key: 'note', label: 'Note', type: 'text', visibility: 'staff' };
  const pocket = { key: 'pocket', label: 'Pocket', type: 'text', visibility: 'public' };
  const purse = { name: 'Purse', properties: [note, pocket] };
  bodyOf(await admin.post('/categories', { ...purse, key: 'purse', subject: 'item' }));
  const report = await user.postReport(foundItem({ category: 'purse', properties: {} }));
  const properties = { note: 'Counted the cash: 61200', pocket: 'Held 8,400 frw' };
  bodyOf(await staff.patch(`/reports/${report.id}`, { keptAt: 'B2', properties }));
  bodyOf(await admin.put('/categories/purse', { ...purse, properties: [note], version: 1 }));

  expect((await read(staff, report)).properties).toEqual({ note: properties.note });
  expect((await read(user, report)).properties).toEqual({ note: 'Counted the cash: •••••' });
  const archive = Object.values(await unzip((await user.get('/me/data.zip')).bytes)).join();
  expect(archive).toContain('Held •••••');
  expect(archive).not.toMatch(/cash: 61200|8,400/);
});

it('masks cash in the texts of a found thing, and no search of a stranger finds it', async () => {
  const comment = 'On bus 205, with 73000 RWF';
  const item = await staff.postReport(foundItem({ comment, properties: { title: 'Purse, $64' } }));
  const card = await staff.postReport(foundDocument({ comment }));
  const lost = await user.postReport(lostItem({ comment }));

  expect((await read(visitor, item)).title).toBe('Purse, •••••');
  for (const report of [item, card]) {
    expect((await read(stranger, report)).comment).toBe('On bus 205, with •••••');
    expect((await read(staff, report)).comment).toBe(comment);
    expect(await finds(stranger, 'q=73000', report)).toBe(false);
    expect(await finds(stranger, 'q=205', report)).toBe(true);
    expect(await finds(staff, 'q=73000', report)).toBe(true);
  }
  const byTitle = `properties.title=${encodeURIComponent('Purse, $64')}`;
  expect([await finds(staff, byTitle, item), await finds(visitor, byTitle, item)]).toEqual([
    true,
    false,
  ]);
  expect((await read(visitor, lost)).comment).toBe(comment);
});

it('adds the details to older categories of items, and leaves their own questions alone', async () => {
  const { admin } = portal.globex;
  const text = { type: 'text', visibility: 'public' };
  const add = async (key: string, properties: object[], subject = 'item') =>
    bodyOf(await admin.post('/categories', { key, name: key, subject, properties }));
  const own = [
    { key: 'money', label: 'Reward', ...text },
    { key: 'sn', label: 'SN', translations: { fr: 'Numéro de Série' }, ...text },
  ];
  await add('bare', []);
  await add('own', own);
  await add('paper', [], 'document');
  await add(
    'full',
    Array.from({ length: 59 }, (_, n) => ({ key: `q${n}`, label: `Q${n}`, ...text })),
  );
  await add('archived', [{ key: 'contents', label: 'Inside', ...text }]);
  bodyOf(await admin.put('/categories/archived', { name: 'archived', properties: [], version: 1 }));

  await portal.platform.db.withTenant(portal.globex.id, (em) => em.execute(ADD_PRIVATE_DETAILS));

  const after = async (key: string) => bodyOf(await admin.get(`/categories/${key}`)).properties;
  const keys = async (key: string) => (await after(key)).map((one: { key: string }) => one.key);
  expect(await after('bare')).toEqual((await after('item')).slice(3));
  expect(await keys('own')).toEqual(['money', 'sn', 'contents']);
  expect(await keys('archived')).toEqual(['money', 'serialNumber']);
  expect((await keys('full')).slice(58)).toEqual(['q58', 'contents']);
  expect(await keys('paper')).toEqual([]);
});

describe('a photo that only staff see', () => {
  const status = async (by: ApiClient, id = ''): Promise<number> =>
    (await by.get(`/photos/${id}`)).status;

  it('leaves no trace for others, until its mark is taken off', async () => {
    const report = await user.postReport(wallet({ staffOnlyUploads: [0] }), photos);
    const [secret, shown] = report.photos.map(({ id }) => id);

    expect(report.photos.map(({ staffOnly }) => staffOnly)).toEqual([true, false]);
    expect([await status(user, secret), await status(staff, secret)]).toEqual([200, 200]);
    for (const by of [visitor, stranger]) {
      expect(JSON.stringify([await read(by, report), await by.listReports()])).not.toContain(
        secret,
      );
      expect([await status(by, secret), await status(by, shown)]).toEqual([404, 200]);
    }

    const swap = { staffOnlyPhotos: { [secret!]: false, [shown!]: true } };
    expect((await stranger.patch(`/reports/${report.id}`, swap)).status).toBe(403);
    const edited = bodyOf(await staff.patch<ReportView>(`/reports/${report.id}`, swap));
    expect(edited.version).toBe(report.version! + 1);
    expect([await status(visitor, secret), await status(visitor, shown)]).toEqual([200, 404]);
  });

  it('can be added by an edit', async () => {
    const report = await staff.postReport(wallet());
    const form = formWith('photos', photos, { staffOnlyUploads: [1] });
    bodyOf(await staff.call('PATCH', `/reports/${report.id}`, { form }));

    expect((await read(staff, report)).photos).toHaveLength(2);
    expect((await read(visitor, report)).photos).toMatchObject([{ staffOnly: false }]);
  });

  it('is refused, and not published, where the mark cannot be kept', async () => {
    for (const report of [wallet({ staffOnlyUploads: [2] }), lostItem({ staffOnlyUploads: [0] })]) {
      const form = formWith('photos', photos, report);
      expect(await user.call('POST', '/reports', { form })).toMatchObject({
        status: 422,
        body: { errors: { staffOnlyUploads: expect.anything() } },
      });
    }
  });
});

describe('a claim', () => {
  async function claim(proof: string, found = wallet(), finder = staff) {
    const { id } = await finder.postReport(found);
    const claimant = await portal.acme.signUp();
    const own = bodyOf(await claimant.post<ConversationView>(`/reports/${id}/claims`, { proof }));
    const path = `/conversations/${own.id}`;
    const checks = async (by = finder): Promise<ClaimCheck[]> =>
      bodyOf(await by.get<ConversationView>(path)).checks;
    return { own, claimant, path, checks };
  }
  const results = (checks: ClaimCheck[]): string => checks.map(({ result }) => result).join(' ');

  it('is compared for whoever decides it, and never for the claimant', async () => {
    const proof = 'A blue one with my rosary, imfunguzo, $20 and ibihumbi 45. Serial sn48151623';
    const { own, claimant, checks } = await claim(proof, wallet(), user);

    for (const by of [user, staff]) {
      expect(await checks(by)).toEqual([
        { key: 'money', result: 'same', words: ['$20', 'ibihumbi 45'] },
        { key: 'contents', result: 'partly', words: ['rosary', 'keys'] },
        { key: 'serialNumber', result: 'same', words: [] },
      ]);
    }
    expect([own.checks, await checks(claimant)]).toEqual([[], []]);
  });

  it.each([
    ['It is my blue wallet, I am sure', 'absent absent absent'],
    ['There were 20 euros in it, I think', 'different absent absent'],
    ['It had 45000 in it, and number 48151623', 'partly absent partly'],
    ['It had $20 and 40000, 45000 or 50000 francs', 'partly absent absent'],
  ])('marks “%s” as %s', async (proof, expected) => {
    expect(results(await (await claim(proof)).checks())).toBe(expected);
  });

  it('is compared with cash that was typed into the description', async () => {
    const { checks } = await claim(
      'It has 8,000 francs in it',
      foundItem({ comment: 'Has 8000 RWF' }),
    );
    expect(results(await checks())).toBe('same');
  });

  it('counts later answers, but not what a reply gave away', async () => {
    const { claimant, path, checks } = await claim('It is mine, I left it on the bus');
    bodyOf(await staff.post(`${path}/messages`, { text: 'Is the rosary yours? What else?' }));
    bodyOf(await claimant.post(`${path}/messages`, { text: 'Yes, a rosary, and a comb' }));

    expect(await checks()).toContainEqual({ key: 'contents', result: 'partly', words: ['comb'] });
  });
});
