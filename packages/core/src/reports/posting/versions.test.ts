import {
  type ApiClient,
  bodyOf,
  BY_ID,
  claim,
  formWith,
  foundItem,
  foundPerson,
  lostItem,
  MAIL_ONLY,
  plainPhoto,
  reportAs,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY, plugins: [] });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

type Seen = { id: string; version: number | null };
const edit = (by: ApiClient, { id, version }: Seen, json: object) =>
  by.call('PATCH', `/reports/${id}`, { json, headers: { 'if-match': `"${version}"` } });
const decide = (path: string, json: object | undefined, ...seen: Seen[]) =>
  acme.staff.call('POST', path, {
    json,
    headers: { 'report-versions': seen.map(({ id, version }) => `${id}=${version}`).join(', ') },
  });

describe('publishing a found person from a stale desk', () => {
  it.each([
    ['its reporter makes them a child', 'user', { properties: { age: 8 } }],
    ['its reporter asks for money', 'user', { comment: 'send 5000 RWF' }],
    ['its reporter withdraws it', 'user', { status: 'resolved', outcome: 'withdrawn' }],
    ['a colleague hides it', 'admin', { status: 'hidden' }],
  ] as const)('is refused after %s', async (_, who, change) => {
    const seen = await acme.user.postReport(foundPerson({ properties: { age: 80 } }));
    const changed = bodyOf(await acme[who].patch(`/reports/${seen.id}`, change));

    expect(await edit(acme.staff, seen, { status: 'open', audience: 'public' })).toMatchObject({
      status: 412,
      body: { code: 'changed_meanwhile', params: { version: changed.version } },
    });
    expect((await acme.visitor.get(`/reports/${seen.id}`)).status).toBe(404);
    expect((await reportAs(acme.staff, seen)).version).toBe(changed.version);
  });
});

it('lets one of two editors win, and tells the other', async () => {
  const seen = await acme.user.postReport(lostItem());
  const answers = await Promise.all([
    edit(acme.user, seen, { comment: 'Mine' }),
    edit(acme.staff, seen, { comment: 'Theirs' }),
  ]);

  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 412]);
  expect((await reportAs(acme.staff, seen)).comment).toBe(
    answers.find(({ status }) => status === 200)!.body.comment,
  );
});

it('shows the version to the reporter and staff alone, and lets nobody else probe it', async () => {
  const report = await acme.user.postReport(lostItem());

  expect(report.version).toBe(1);
  expect((await acme.staff.listReports())[0].version).toBe(1);
  expect((await reportAs(acme.visitor, report)).version).toBeNull();
  expect(
    (await edit(await acme.signUp(), { ...report, version: 7 }, { comment: 'x' })).status,
  ).toBe(403);
});

it.each([
  ['W/"1"', 200],
  ['1', 200],
  ['*', 200],
  ['"2"', 412],
  ['soon', 422],
])('reads If-Match: %s', async (tag, status) => {
  const { id } = await acme.user.postReport(lostItem());
  const headers = { 'if-match': tag };

  expect(
    (await acme.user.call('PATCH', `/reports/${id}`, { json: { comment: 'x' }, headers })).status,
  ).toBe(status);
});

it('raises the version with every kind of change, and not with an edit that changes nothing', async () => {
  const owner = await acme.signUp();
  bodyOf(await acme.admin.put('/places', { parent: [], names: ['Depot'] }));
  const report = await acme.user.postReport(foundItem({ place: ['Depot'] }));
  const [path, claimPath] = [`/reports/${report.id}`, await claim(owner, report)];
  const lost = await owner.postReport(lostItem());

  let version = 1;
  for (const change of [
    () => acme.user.patch(path, { comment: 'Wet' }),
    () => acme.user.post(`${path}/renew`),
    () => acme.admin.patch('/places', { path: ['Depot'], name: 'Store' }),
    () => acme.staff.post(`${claimPath}/decision`, { approve: true }),
    () => acme.staff.post('/matches', { lostId: lost.id, foundId: report.id }),
    () => owner.post(`${claimPath}/close`),
    () => acme.staff.patch(path, { audience: 'members' }),
  ]) {
    bodyOf(await change());
    const now = (await reportAs(acme.staff, report)).version!;
    expect(now, `after ${String(change)}`).toBeGreaterThan(version);
    version = now;
  }
  expect(bodyOf(await acme.user.patch(path, { comment: 'Wet', status: 'open' })).version).toBe(
    version,
  );
});

it('refuses every decision of the desk that rests on a report which has changed', async () => {
  const [lost, twin] = [
    await acme.user.postReport(lostItem()),
    await acme.staff.postReport(lostItem()),
  ];
  const found = await acme.staff.postReport(foundItem());
  const claimPath = await claim(await acme.signUp(), found);
  await acme.visitor.post(`/reports/${found.id}/flags`, { reason: 'scam' });
  const [flag] = bodyOf(await acme.staff.get('/flags')).items;
  for (const { id } of [lost, found])
    bodyOf(await acme.admin.patch(`/reports/${id}`, { comment: 'New' }));

  const answers = [
    await decide(
      '/matches',
      { lostId: lost.id, foundId: found.id },
      lost,
      await reportAs(acme.staff, found),
    ),
    await decide(`/reports/${twin.id}/merge`, { intoId: lost.id }, twin, lost),
    await decide(`${claimPath}/decision`, { approve: true }, found),
    await decide(`/flags/${flag.id}/close`, { hideReport: true }, found),
    await decide(`/reports/${found.id}/handover`, BY_ID, found),
    await acme.staff.call('DELETE', `/reports/${found.id}`, { headers: { 'if-match': '"1"' } }),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(answers.map(() => 'changed_meanwhile'));

  const current = [await reportAs(acme.staff, lost), await reportAs(acme.staff, found)];
  const match = bodyOf(
    await decide('/matches', { lostId: lost.id, foundId: found.id }, ...current),
  );
  expect((await decide(`/matches/${match.id}/reject`, undefined, ...current)).status).toBe(412);
});

it('makes one edit of a request that is sent again, also after someone else’s edit', async () => {
  const report = await acme.user.postReport(lostItem(), [await plainPhoto()]);
  const photo = await plainPhoto();
  const save = (comment: string) =>
    acme.user.call('PATCH', `/reports/${report.id}`, {
      form: formWith('photos', [photo], { comment, removePhotos: [report.photos[0].id] }),
      headers: { 'idempotency-key': 'one', 'if-match': '"1"' },
    });

  const [first, second] = (await Promise.all([save('Blue'), save('Blue')])).map(bodyOf);
  expect(second).toEqual(first);
  expect(first).toMatchObject({ version: 2, photos: [{}] });

  bodyOf(await acme.staff.patch(`/reports/${report.id}`, { comment: 'Navy' }));
  expect(bodyOf(await save('Blue'))).toMatchObject({ comment: 'Navy', photos: first.photos });
  expect((await save('Green')).body.code).toBe('idempotency_key_reused');
});
