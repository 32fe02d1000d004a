import { randomUUID } from 'node:crypto';
import { todayIn } from '@reunion/contracts';
import {
  bodyOf,
  foundDocument,
  foundItem,
  foundPerson,
  lostItem,
  type PeopledTenant,
  plainPhoto,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { deleteStaleLabels } from '../../model/audit-labels.ts';
import { findTenants } from '../../model/find-tenants.ts';
import { clock, DAY, MINUTE } from '../../platform/clock.ts';
import { systemScope, transaction } from '../../platform/context.ts';

let portal: TestPortal;
let acme: PeopledTenant;

const log = async (query = '') => bodyOf(await acme.admin.get(`/audit?limit=100&${query}`)).items;
const actions = async (query: string) => (await log(query)).map(({ action }) => action);
const readsOf = async ({ id }) =>
  (await log(`kind=read&record=${id}`)).map(({ action, fields }) => [action, ...fields].join(' '));

beforeAll(async () => {
  portal = await startPortal();
  ({ acme } = portal);
});
afterAll(() => portal.stop());

describe('the log', () => {
  it('tells a case by its reference, however that is typed, with names but no values', async () => {
    const found = await acme.staff.postReport(foundItem());
    const path = `/reports/${found.id}`;
    await acme.staff.patch(path, { comment: 'A secret scratch' });
    await acme.visitor.post(`${path}/flags`, { reason: 'wrong', text: 'A secret' });
    const proof = 'It has a secret scratch on the handle';
    const claim = bodyOf(await acme.user.post(`${path}/claims`, { proof }));
    await acme.staff.post(`/conversations/${claim.id}/decision`, { approve: true });

    const typed = found.reference.toLowerCase().replace('-', '');
    expect(await log(`kind=report&record=${typed}`)).toMatchObject([
      { action: 'claim.approved', reports: [{ reference: found.reference }] },
      { action: 'claim.sent', actor: { email: acme.user.email } },
      { action: 'flag.raised', actor: null },
      { action: 'report.updated', fields: ['comment'], actor: { name: 'Test Person' } },
      { action: 'report.created', reportCount: 1 },
    ]);
    const stored = await portal.sql(acme, 'select * from audit_entries');
    expect(JSON.stringify(stored)).not.toMatch(/secret|umbrella|@/i);
  });

  it('has sign-ins, and refused ones under the account that was tried', async () => {
    await acme.visitor.post('/sessions', { email: acme.user.email, password: 'not this one' });

    expect(await log(`kind=sign-in&record=${acme.user.email}`)).toMatchObject([
      { action: 'sign-in-refused', actor: null, account: { id: acme.user.id } },
    ]);
    expect(await actions(`kind=sign-in&who=${acme.user.email}`)).toEqual(['signed-in']);
  });

  it('finds a person by part of a name, and nothing for what it does not know', async () => {
    const actors = (await log('who=test%20adm')).map(({ actor }) => actor.name);

    expect(new Set(actors)).toEqual(new Set(['Test Admin']));
    expect([await log('who=nobody'), await log('record=ZZZ-ZZZ')]).toEqual([[], []]);
  });

  it('takes days in the portal’s time zone', async () => {
    const [{ id, createdAt }] = await log();
    // 26 hours apart, so their dates always differ.
    const zones = ['Pacific/Kiritimati', 'Etc/GMT+12'];
    const [east, west] = zones.map((zone) => todayIn(zone, new Date(createdAt)));
    const holds = async (day: string) =>
      (await log(`from=${day}&to=${day}`)).some((entry) => entry.id === id);

    await acme.admin.patch('/tenant', { timeZone: zones[0] });
    expect([await holds(east), await holds(west)]).toEqual([true, false]);
    await acme.admin.patch('/tenant', { timeZone: zones[1] });
    expect([await holds(east), await holds(west)]).toEqual([false, true]);
  });

  it('pages without a gap or a repeat while it grows', async () => {
    const all = await log();
    const paged = [];
    let cursor = '';
    do {
      const page = bodyOf(await acme.admin.get(`/audit?limit=4&cursor=${cursor}`));
      paged.push(...page.items);
      cursor = page.nextCursor;
      await acme.admin.post('/places', { parent: [], names: [randomUUID()] });
    } while (cursor);

    expect(all.length).toBeGreaterThan(8);
    expect(paged).toEqual(all);
    expect((await acme.admin.get(`/audit?cursor=${randomUUID()}`)).status).toBe(422);
  });
});

describe('an admin’s action', () => {
  const last = async (action: string) => (await log(`action=${action}`))[0];

  it('says whom an invitation was for and as what, also once it is gone', async () => {
    const email = 'clerk@example.org';
    const { id } = bodyOf(await acme.admin.post('/invitations', { email, role: 'staff' }));
    bodyOf(await acme.admin.delete(`/invitations/${id}`));

    const said = { subjectLabel: email, details: [{ name: 'role', value: 'staff' }] };
    expect(await log(`record=${email}`)).toMatchObject([
      { action: 'invitation.revoked', ...said },
      { action: 'invitation.sent', ...said },
    ]);
  });

  it('says which role someone had and got', async () => {
    const { id } = await acme.signUp('staff');

    expect(await last('user.updated')).toMatchObject({
      account: { id },
      details: [{ name: 'role', before: 'user', value: 'staff' }],
    });
  });

  it('says which key was made with which scopes, also once it is gone', async () => {
    const scopes = ['reports:read'];
    const { id } = bodyOf(await acme.admin.post('/api-keys', { name: 'Kiosk', scopes }));
    bodyOf(await acme.admin.delete(`/api-keys/${id}`));

    const said = {
      subjectLabel: 'Kiosk',
      details: expect.arrayContaining([{ name: 'scopes', value: scopes }]),
    };
    expect(await log(`record=${id}`)).toMatchObject([said, said]);
  });

  it('says which places came, went and were renamed', async () => {
    const { admin } = portal.globex;
    bodyOf(await admin.put('/places', { parent: [], names: ['Depot', 'Gate'] }));
    bodyOf(await admin.put('/places', { parent: [], names: ['Depot', 'Hall'] }));
    bodyOf(await admin.patch('/places', { path: ['Depot'], name: 'Store' }));

    expect(bodyOf(await admin.get('/audit?limit=2')).items.map(({ details }) => details)).toEqual([
      [{ name: 'place', before: ['Depot'], value: ['Store'] }],
      [
        { name: 'added', value: ['Hall'] },
        { name: 'removed', value: ['Gate'] },
      ],
    ]);
  });

  it('says what a setting was and became, unless it could name a person', async () => {
    bodyOf(
      await acme.admin.patch('/tenant', { reviewedSubjects: ['item'], about: 'Run by Odile' }),
    );
    const { settings } = bodyOf(await acme.admin.get('/tenant/plugins')).items.find(
      ({ id }) => id === 'face-search',
    );
    bodyOf(
      await acme.admin.put('/tenant/plugins/face-search', {
        enabled: true,
        settings: { access: 'staff' },
      }),
    );

    expect((await last('settings.updated')).details).toEqual([
      { name: 'reviewedSubjects', before: [], value: ['item'] },
    ]);
    expect((await last('face-search/configured')).details).toEqual([
      { name: 'access', before: settings.access, value: 'staff' },
    ]);
    bodyOf(await acme.admin.patch('/tenant', { reviewedSubjects: [] }));
  });

  it('says who could and can see a property', async () => {
    const { admin } = portal.globex;
    const edit = bodyOf(await admin.get('/categories/item'));
    const [first, ...rest] = edit.properties.toReversed();
    const properties = [{ ...first, visibility: 'members' }, ...rest].toReversed();

    bodyOf(await admin.put('/categories/item', { ...edit, properties, confirmWider: true }));

    expect(bodyOf(await admin.get('/audit?action=category.updated')).items[0].details).toEqual([
      { name: `properties.${first.key}`, before: first.visibility, value: 'members' },
    ]);
  });

  it('forgets after a year the address of someone who was invited and never came', async () => {
    const { globex } = portal;
    for (const email of ['never@example.org', globex.user.email]) {
      bodyOf(await globex.admin.post('/invitations', { email, role: 'staff' }));
    }
    await portal.sql(globex, 'delete from invitations');
    vi.spyOn(clock, 'now').mockReturnValue(clock.in(366 * DAY));

    const scope = systemScope(
      portal.platform,
      (await findTenants(portal.platform)).find(({ id }) => id === globex.id)!,
    );
    await transaction(scope, deleteStaleLabels);

    expect(await portal.sql(globex, 'select label from audit_labels')).toEqual([
      { label: globex.user.email },
    ]);
  });
});

describe('a read by staff', () => {
  it('is one entry a list, and another when a report is opened', async () => {
    const comment = 'quokka';
    const one = await acme.user.postReport(lostItem({ comment }));
    const two = await acme.user.postReport(foundDocument({ comment }), [await plainPhoto()]);

    await acme.staff.listReports('q=quokka');
    await acme.staff.get(`/reports/${one.id}`);

    const [opened, listed] = await log('kind=read');
    expect(opened).toMatchObject({ action: 'read.report', actor: { id: acme.staff.id } });
    expect(opened.fields).toEqual(['contact']);
    expect(listed.fields).toEqual(['contact', 'photos', 'properties.documentNumber']);
    expect(bodyOf(await acme.admin.get(`/audit/${listed.id}/reports`)).items).toMatchObject([
      { reference: two.reference },
      { reference: one.reference },
    ]);
  });

  it('is recorded once in 15 minutes for each reader, unless it shows more', async () => {
    const report = await acme.user.postReport(lostItem());
    const path = `/reports/${report.id}`;
    const count = async () => (await readsOf(report)).length;

    await acme.staff.get(path);
    await acme.staff.get(path);
    await acme.staff.listReports();
    expect(await count()).toBe(1);
    await acme.admin.patch(path, { keptAt: 'Shelf 2' });
    await acme.staff.get(path);
    expect(await count()).toBe(3);
    vi.spyOn(clock, 'now').mockReturnValue(clock.in(16 * MINUTE));
    await acme.staff.get(path);
    expect(await count()).toBe(4);
  });

  it('is not recorded where nothing is hidden, nor is a reporter’s own', async () => {
    const plain = await acme.staff.postReport(foundItem());
    const typed = await acme.staff.postReport(foundDocument());
    const own = await acme.user.postReport(lostItem());

    await acme.admin.get(`/reports/${plain.id}`);
    await acme.user.get(`/reports/${own.id}`);

    expect(await Promise.all([plain, typed, own].map(readsOf))).toEqual([[], [], []]);
  });

  it('is recorded of a report that is not public, and of a found person’s exact place', async () => {
    const report = await acme.user.postReport(foundPerson(), [await plainPhoto()]);
    await acme.staff.get('/notifications');
    await acme.staff.get(`/reports/${report.id}`);

    expect(await readsOf(report)).toEqual([
      'read.report contact content photos place title',
      'read.list title',
    ]);
  });

  it.each([
    ['an original photo', 'photos', ({ photos }) => photos[0].url],
    ['a legacy list', 'properties.documentNumber', () => '/foundDocuments'],
    ['the desk’s matches', 'properties.documentNumber', () => '/api/v1/matches?state=confirmed'],
    ['the desk’s claims', 'conversations', () => '/api/v1/conversations'],
    ['the desk’s flags', 'contact', () => '/api/v1/flags'],
    ['a timeline', 'notes', ({ id }) => `/api/v1/reports/${id}/timeline`],
    ['a handover', 'handover', ({ id }) => `/api/v1/reports/${id}/handover`],
  ])('is recorded through %s', async (_way, field, pathOf) => {
    const photos = field === 'photos' ? [await plainPhoto()] : [];
    const report = await acme.admin.postReport(
      foundDocument({ contact: { name: 'Finder' } }),
      photos,
    );
    const contact = { name: 'Walk-in' };
    const lost = await acme.admin.postReport(foundDocument({ direction: 'lost', contact }));
    bodyOf(await acme.admin.post(`/reports/${report.id}/tips`, { text: 'I know him' }));
    await acme.visitor.post(`/reports/${report.id}/flags`, { reason: 'wrong', text: 'Old' });
    bodyOf(await acme.admin.post('/matches', { lostId: lost.id, foundId: report.id }));
    const byClerk = `who=${acme.staff.id}&record=${report.id}`;
    expect(await log(byClerk)).toEqual([]);

    bodyOf(await acme.staff.fetch('GET', pathOf(report)));

    expect(await log(byClerk)).toMatchObject([{ fields: expect.arrayContaining([field]) }]);
  });
});

describe('the app’s database role', () => {
  it.each([
    `update audit_entries set action = ''`,
    'delete from audit_entries',
    'truncate audit_entries',
    'update audit_records set record_id = entry_id',
    'delete from audit_records',
    'truncate audit_records',
    `update audit_labels set label = ''`,
    `insert into audit_entries (id, action, fields, created_at)
      values (gen_random_uuid(), 'signed-in', '[]', '2020-01-01')`,
  ])('cannot %s', async (sql) => {
    await expect(portal.sql(acme, sql)).rejects.toThrow('permission denied');
  });

  it('cannot stop the log’s index from being written', async () => {
    const sql = 'alter table audit_entries disable trigger index_audit_entry';

    await expect(portal.sql(acme, sql)).rejects.toThrow('must be owner');
  });

  it('does not date an entry, whatever its clock says', async () => {
    const [before] = await log();
    vi.spyOn(clock, 'now').mockReturnValue(clock.ago(DAY));
    await acme.admin.patch('/tenant', { indexPeople: true });

    const [entry] = await log();
    expect(entry.fields).toEqual(['indexPeople']);
    expect(entry.createdAt >= before.createdAt).toBe(true);
  });
});
