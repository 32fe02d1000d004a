import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  bodyOf,
  commitImport,
  foundPerson,
  importFile,
  lostPerson,
  sendImport,
  startPortal,
  type TestPortal,
  TestTenant,
  withoutRandomParts,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { clock } from '../../../packages/core/src/platform/clock.ts';
import { readXml } from '../format/read-xml.ts';
import { pfif } from '../server.ts';

const { EVAL_DATA, CI } = process.env;
const AS_PFIF = { category: 'person', direction: 'lost', format: 'pfif' };
const hasXmllint = !spawnSync('xmllint', ['--version']).error;

let portal: TestPortal;
let count = 0;

beforeAll(async () => {
  portal = await startPortal({ plugins: [pfif] });
});
afterAll(() => portal.stop());

const newTenant = () => TestTenant.create(portal, `pfif${++count}`);
const element = (name: string, fields: Record<string, string>) =>
  `<${name}>${Object.entries(fields)
    .map(([field, value]) => `<${field}>${value}</${field}>`)
    .join('')}</${name}>`;
const xml = (...records: string[]) =>
  `<pfif xmlns="http://zesty.ca/pfif/1.3">\n${records.join('\n')}</pfif>`;
const person = (id: number, changes = {}) =>
  element('person', {
    person_record_id: `agency.example/${id}`,
    source_name: 'Agency',
    source_date: '2026-03-01T10:00:00Z',
    first_name: 'Aline',
    last_name: `Uwase ${id}`,
    ...changes,
  });
const note = (id: number, about: number, text = 'Seen at the camp') =>
  element('note', {
    note_record_id: `agency.example/n${id}`,
    person_record_id: `agency.example/${about}`,
    source_date: '2026-03-02T10:00:00Z',
    text,
  });
const says = (about: number, status: string, day = 2, more = {}) =>
  element('note', {
    person_record_id: `agency.example/${about}`,
    source_date: `2026-03-0${day}T10:00:00Z`,
    status,
    ...more,
  });
const exported = async ({ admin }: TestTenant, query = '') =>
  (await admin.get(`/plugins/pfif/export.xml${query}`)).bytes;

const placeholdersIn = (file: Buffer) =>
  [...readXml(file)].flatMap(({ kind, fields }) =>
    kind === 'person' && !fields.full_name ? [fields] : [],
  );

it('updates on a second import, keeps ids, sources, notes and expiry, and passes them on', async () => {
  const tenant = await newTenant();
  const first = await importFile(
    tenant,
    xml(note(1, 1), person(1, { age: '30-40', author_email: 'nonsense' })),
    AS_PFIF,
  );
  const later = {
    source_date: '2026-03-05T10:00:00Z',
    age: '31',
    expiry_date: '2099-01-01T00:00:00Z',
    description: 'a &lt;b&gt; &amp; c',
  };
  const second = await importFile(
    tenant,
    xml(person(1, later), note(1, 1), note(2, 1, 'Now at home')),
    AS_PFIF,
  );
  const stale = await importFile(tenant, xml(person(1, { first_name: 'Older' })), AS_PFIF);

  expect([first, second, stale].map(({ counts }) => counts)).toMatchObject([
    { added: 1, notes: 1 },
    { added: 0, updated: 1, notes: 1, known: 1 },
    { known: 1 },
  ]);
  const [report, ...others] = await tenant.admin.listReports();
  expect([report, others]).toMatchObject([
    { title: 'Aline Uwase 1', comment: 'a <b> & c', properties: { age: 31 }, status: 'open' },
    [],
  ]);
  expect(JSON.stringify((await tenant.admin.get(`/reports/${report!.id}/timeline`)).body)).toMatch(
    /Now at home.*Seen at the camp/,
  );
  expect([...readXml(await exported(tenant))].map(({ fields }) => fields)).toMatchObject([
    {
      person_record_id: 'agency.example/1',
      source_name: 'Agency',
      full_name: 'Aline Uwase 1',
      expiry_date: later.expiry_date,
      description: 'a <b> & c',
    },
    { note_record_id: 'agency.example/n1' },
    { note_record_id: 'agency.example/n2', text: 'Now at home' },
  ]);
});

it('makes no child of a found person who was reunited as an adult, and takes the rest of the update', async () => {
  const tenant = await newTenant();
  const asFound = { ...AS_PFIF, direction: 'found' };
  await importFile(tenant, xml(person(1, { age: '31' })), asFound);
  const [report] = await tenant.admin.listReports();
  bodyOf(await tenant.admin.patch(`/reports/${report!.id}`, { status: 'resolved' }));

  const later = {
    source_date: '2026-03-05T10:00:00Z',
    age: '6',
    date_of_birth: '2020-01-01',
    first_name: 'Alina',
  };
  await importFile(tenant, xml(person(1, later)), asFound);
  expect((await tenant.admin.listReports())[0]!.properties).toEqual({
    ...report!.properties,
    firstName: 'Alina',
  });
});

it('lets only named staff change, withdraw or annotate a restricted case', async () => {
  const tenant = await newTenant();
  const [named, colleague] = [await tenant.signUp('staff'), await tenant.signUp('staff')];
  await importFile(tenant, xml(person(1), person(2), person(3)), AS_PFIF);
  const reports = await named.listReports('order=asc');
  const restrict = async (at: number) =>
    bodyOf(await named.patch(`/reports/${reports[at]!.id}/case`, { restrictedTo: [named.id] }));
  const source_date = '2026-03-05T10:00:00Z';
  const file = xml(
    person(1, { source_date, first_name: 'Alina' }),
    note(1, 1),
    person(2, { source_date, expiry_date: source_date }),
    person(3, { source_date, first_name: 'Alice' }),
  );

  await restrict(0);
  const draft = bodyOf(await sendImport(colleague, file, AS_PFIF));
  // After the preview, so only the import itself can notice.
  await restrict(1);
  const { errors } = await commitImport(colleague, draft.id);

  expect(draft.counts).toMatchObject({ updated: 2, notes: 0, rejected: 2 });
  expect(errors.map(({ code }) => code)).toEqual(Array(3).fill('about_not_yours'));
  const titles = async () => (await named.listReports('order=asc')).map(({ title }) => title);
  expect(await titles()).toEqual(['Aline Uwase 1', 'Aline Uwase 2', 'Alice Uwase 3']);

  const again = await commitImport(named, bodyOf(await sendImport(named, file, AS_PFIF)).id);
  expect(again.counts).toMatchObject({ updated: 2, notes: 1 });
  expect(await titles()).toEqual(['Alina Uwase 1', 'Alice Uwase 3']);
});

it('skips a note about a deleted person with a reason, and imports the other rows', async () => {
  const tenant = await newTenant();
  await importFile(tenant, xml(person(1), person(2)), AS_PFIF);
  const [first] = await tenant.admin.listReports('order=asc');
  bodyOf(await tenant.admin.delete(`/reports/${first!.id}`));

  const { id, counts, errors } = await importFile(
    tenant,
    xml(note(1, 1), note(2, 2), note(3, 9), person(3)),
    AS_PFIF,
  );

  expect(counts).toMatchObject({ added: 1, notes: 1, rejected: 2 });
  expect(errors.map(({ row, code }) => [row, code])).toEqual([
    [2, 'about_deleted'],
    [4, 'about_unknown'],
  ]);
  bodyOf(await tenant.admin.post(`/imports/${id}/undo`));
  await tenant.settle();
  expect([...readXml(await exported(tenant))].map(({ fields }) => fields.person_record_id)).toEqual(
    ['agency.example/2'],
  );
});

it('deletes a record that its source withdraws, and takes none that has expired', async () => {
  const tenant = await newTenant();
  const expired = {
    source_date: '2026-04-01T00:00:00Z',
    expiry_date: '2026-04-01T00:00:00Z',
    first_name: '',
    last_name: '',
  };
  await importFile(tenant, xml(person(1)), AS_PFIF);

  const { errors } = await importFile(tenant, xml(person(1, expired), person(2, expired)), AS_PFIF);

  expect(errors).toMatchObject([{ code: 'source_expired' }]);
  expect(await tenant.admin.listReports()).toEqual([]);
});

it('takes each person as lost or found by their own notes, and keeps a found child from the public', async () => {
  const tenant = await newTenant();
  const file = xml(
    says(1, 'believed_alive', 3),
    ...[1, 2, 3, 4, 5].map((id) => person(id, { age: id === 5 ? '40' : '6' })),
    says(1, 'believed_missing'),
    says(1, 'information_sought', 4),
    says(2, 'believed_alive'),
    says(2, 'believed_missing', 3),
    says(4, 'believed_dead'),
    says(5, 'is_note_author'),
  );

  await importFile(tenant, file, AS_PFIF);

  const reports = await tenant.admin.listReports('order=asc');
  expect(reports.map(({ direction, audience }) => `${direction} ${audience}`)).toEqual([
    'found staff',
    'lost public',
    'lost public',
    'lost staff',
    'found staff',
  ]);
});

it('keeps a found child from the public though their note is rejected or its status is typed in words', async () => {
  const tenant = await newTenant();
  const file = xml(
    ...[1, 2, 3].map((id) => person(id, { age: '6' })),
    says(1, 'believed_alive', 2, { source_date: '3 March 2026' }),
    says(1, 'believed_missing'),
    says(2, 'believed_alive'),
    says(2, 'believed_missing', 2, { source_date: '1 March 2026' }),
    says(3, 'Believed alive'),
  );

  await importFile(tenant, file, AS_PFIF);

  expect(await tenant.admin.listReports()).toMatchObject(
    Array.from({ length: 3 }, () => ({ direction: 'found', audience: 'staff' })),
  );
});

it('takes a person whom a note’s author has met as found, where the note has no status', async () => {
  const tenant = await newTenant();
  const file = xml(
    ...[1, 2, 3, 4, 5].map((id) => person(id, { age: '40' })),
    says(5, 'believed_dead', 1),
    says(5, '', 2, { found: 'true' }),
    says(1, '', 2, { found: 'true' }),
    says(2, '', 2, { author_made_contact: 'TRUE' }),
    says(3, '', 2, { found: 'false' }),
    says(4, 'believed_missing', 2, { found: 'true' }),
  );
  const { id } = bodyOf(await sendImport(tenant.admin, file, AS_PFIF));
  bodyOf(await tenant.admin.patch(`/imports/${id}`, { options: { audience: 'public' } }));

  await commitImport(tenant.admin, id);

  const reports = await tenant.admin.listReports('order=asc');
  expect(reports.map(({ direction, audience }) => `${direction} ${audience}`)).toEqual([
    'found staff',
    'found staff',
    'lost public',
    'lost public',
    'found staff',
  ]);
});

it('puts it before staff when a later file says that someone who is sought was found', async () => {
  const tenant = await newTenant();
  const { admin } = tenant;
  const flags = async () => bodyOf(await admin.get('/flags')).items;
  await importFile(
    tenant,
    xml(person(1), person(2), person(3), person(4), says(4, 'believed_dead', 2)),
    AS_PFIF,
  );
  const news = xml(
    says(1, 'believed_alive', 2),
    says(2, 'believed_alive', 2),
    says(2, 'believed_missing', 3),
    says(3, 'believed_dead', 2),
  );

  const { id } = await importFile(tenant, news, AS_PFIF);
  await importFile(tenant, news, AS_PFIF);

  expect(await flags()).toMatchObject([
    {
      text: expect.stringContaining('believed_alive'),
      report: { title: 'Aline Uwase 1', status: 'open' },
    },
    { text: expect.stringContaining('believed_dead'), report: { title: 'Aline Uwase 3' } },
  ]);
  // Staff still hear of the first flag that a person raises.
  const told = async () => JSON.stringify((await admin.get('/notifications')).body);
  expect(await told()).not.toContain('report-flagged');
  const [{ report }] = await flags();
  bodyOf(await tenant.visitor.post(`/reports/${report.id}/flags`, { reason: 'scam' }));
  expect(await told()).toContain('report-flagged');

  bodyOf(await admin.post(`/imports/${id}/undo`));
  await tenant.settle();
  expect(await flags()).toMatchObject([{ reason: 'scam' }]);
});

it('flags a note that is sent again with news, once', async () => {
  const tenant = await newTenant();
  const same = { note_record_id: 'agency.example/n1' };
  await importFile(tenant, xml(person(1), says(1, 'believed_missing', 2, same)), AS_PFIF);

  await importFile(tenant, xml(says(1, 'believed_alive', 3, same)), AS_PFIF);
  await importFile(tenant, xml(says(1, 'is_note_author', 4, same)), AS_PFIF);

  expect(bodyOf(await tenant.admin.get('/flags')).items).toMatchObject([
    { text: expect.stringContaining('is_note_author') },
  ]);
});

it('restores a record that its source withdrew and sends again, but not one that staff deleted', async () => {
  const tenant = await newTenant();
  const at = '2026-04-01T00:00:00Z';
  const withdrawn = { source_date: at, expiry_date: at };
  const again = { source_date: '2026-04-02T00:00:00Z', first_name: 'Alina' };
  await importFile(tenant, xml(person(1), person(2), person(3)), AS_PFIF);
  const [, second] = await tenant.admin.listReports();
  bodyOf(await tenant.admin.delete(`/reports/${second!.id}`));
  await importFile(tenant, xml(...[1, 2, 3].map((id) => person(id, withdrawn))), AS_PFIF);

  const file = xml(person(1, again), note(1, 1), person(2, again), person(3));
  const { counts } = await importFile(tenant, file, AS_PFIF);

  expect(counts).toMatchObject({ updated: 1, notes: 1, rejected: 2 });
  expect(await tenant.admin.listReports()).toMatchObject([
    { title: 'Alina Uwase 1', status: 'open' },
  ]);
});

it('keeps a child from the public whom someone asks after in a file of found people', async () => {
  const tenant = await newTenant();
  const asks = { source_date: '2026-03-02T10:00:00Z', status: 'information_sought' };
  const file = xml(
    person(1, { age: '6' }),
    element('note', { person_record_id: 'agency.example/1', ...asks }),
  );

  await importFile(tenant, file, { ...AS_PFIF, direction: 'found' });

  expect(await tenant.admin.listReports()).toMatchObject([{ audience: 'staff' }]);
});

it('exports a bare placeholder for whoever has left an export, by which others drop their copy', async () => {
  const [tenant, other] = [await newTenant(), await newTenant()];
  const { admin } = tenant;
  const post = (firstName: string) =>
    admin.postReport(lostPerson({ properties: { firstName, age: 30 } }));
  const [found, erased, narrowed, reopened] = [
    await post('Ana'),
    await post('Bo'),
    await post('Cy'),
    await post('Di'),
  ];
  const child = await admin.postReport(foundPerson({ properties: { firstName: 'Kid', age: 6 } }));
  const unseen = await (await tenant.signUp()).postReport(foundPerson());
  await importFile(other, await exported(tenant), AS_PFIF);

  for (const { id } of [found, reopened])
    bodyOf(await admin.patch(`/reports/${id}`, { status: 'resolved' }));
  bodyOf(await admin.patch(`/reports/${reopened.id}`, { status: 'open' }));
  bodyOf(await admin.patch(`/reports/${narrowed.id}`, { audience: 'staff' }));
  for (const { id } of [erased, child, unseen]) bodyOf(await admin.post(`/reports/${id}/erase`));
  await tenant.settle();
  const [open, all] = [await exported(tenant), await exported(tenant, '?restricted=true')];
  await importFile(other, open, AS_PFIF);

  const placeholdersOf = (...reports: { id: string }[]) =>
    reports.map(({ id }) => ({
      person_record_id: expect.stringContaining(id),
      entry_date: expect.any(String),
      expiry_date: expect.any(String),
      source_date: expect.any(String),
    }));
  expect(placeholdersIn(open)).toEqual(placeholdersOf(found, erased, narrowed));
  expect(placeholdersIn(all)).toEqual(placeholdersOf(found, erased, child));
  expect((await other.admin.listReports()).map(({ title }) => title)).toEqual(['Di']);
  // The copies' placeholders go on, also once the copies have been erased.
  const [copy] = (await other.admin.get('/deleted-reports')).body.items;
  bodyOf(await other.admin.post(`/reports/${copy.report.id}/erase`));
  expect(placeholdersIn(await exported(other))).toEqual(placeholdersOf(narrowed, erased, found));
});

it('withdraws the people of a category that is switched off, and sends them as newer once it is on', async () => {
  const tenant = await newTenant();
  const { admin } = tenant;
  const { id } = await admin.postReport(lostPerson());
  await admin.postReport(foundPerson({ properties: { firstName: 'Kid', age: 6 } }));
  await importFile(tenant, xml(person(1)), AS_PFIF);
  const own = async () =>
    [...readXml(await exported(tenant))].find(({ fields }) =>
      fields.person_record_id!.includes(id),
    )!.fields;
  const switchLater = async (enabled: boolean) => {
    vi.spyOn(clock, 'now').mockReturnValue(clock.in(2000));
    bodyOf(await admin.patch('/categories/person', { enabled }));
  };
  onTestFinished(() => void vi.restoreAllMocks());
  const before = await own();

  await switchLater(false);
  const [off, file] = [await own(), await exported(tenant)];
  await switchLater(true);
  const on = await own();

  expect([[...readXml(file)].length, placeholdersIn(file)]).toEqual([1, [off]]);
  expect(on.full_name).toBe(before.full_name);
  expect([before.source_date! < off.source_date!, off.source_date! < on.source_date!]).toEqual([
    true,
    true,
  ]);
});

it('keeps the audience of an import for its rejected records', async () => {
  const { admin } = await newTenant();
  const { id } = bodyOf(await sendImport(admin, xml(person(1, { source_date: 'soon' })), AS_PFIF));
  bodyOf(await admin.patch(`/imports/${id}`, { options: { audience: 'staff' } }));
  const rejected = String((await admin.get(`/imports/${id}/rejected.csv`)).bytes);

  const again = await sendImport(admin, rejected.replace('soon', '2026-03-01'), AS_PFIF);

  expect(again.body.rows).toMatchObject([{ audience: 'staff' }]);
});

it('ends no record of another repository that has not expired', async () => {
  const tenant = await newTenant();
  await importFile(tenant, xml(person(1), person(2)), AS_PFIF);
  const [first, second] = await tenant.admin.listReports();

  bodyOf(await tenant.admin.patch(`/reports/${first!.id}`, { status: 'hidden' }));
  bodyOf(await tenant.admin.post(`/reports/${second!.id}/erase`));

  expect([...readXml(await exported(tenant, '?restricted=true'))]).toEqual([]);
});

it('leaves out whoever was erased and keeps nothing of them, but takes an undone import again', async () => {
  const [tenant, other] = [await newTenant(), await newTenant()];
  const { admin } = tenant;
  const file = xml(person(1), note(1, 1), person(2));
  const first = await importFile(tenant, file, AS_PFIF);
  const [imported] = await admin.listReports('order=asc');
  const own = await admin.postReport(lostPerson());
  const before = await exported(tenant);
  for (const { id } of [imported!, own]) bodyOf(await admin.post(`/reports/${id}/erase`));
  bodyOf(await admin.post(`/imports/${first.id}/undo`));
  await tenant.settle();

  const again = await importFile(tenant, before, AS_PFIF);

  expect(again.counts).toMatchObject({ added: 1, rejected: 4 });
  expect((await admin.listReports()).map(({ title }) => title)).toEqual(['Aline Uwase 2']);
  const rejected = String((await admin.get(`/imports/${again.id}/rejected.csv`)).bytes);
  expect(rejected.trim().split('\r\n').slice(1)).toEqual(
    Array.from({ length: 4 }, () => expect.stringMatching(/^"?The report .* is left out"?$/)),
  );
  expect((await importFile(other, before, AS_PFIF)).counts).toMatchObject({ added: 3 });
});

it('keeps an age and a date of birth that disagree, since either may be a child’s', async () => {
  const tenant = await newTenant();
  await importFile(tenant, xml(person(1, { age: '9', date_of_birth: '1990-04' })), AS_PFIF);

  expect(await tenant.admin.listReports()).toMatchObject([
    { properties: { age: 9, dateOfBirth: '1990-04' } },
  ]);
});

it('takes a range of ages and part of a date of birth, and exports rough ages as years', async () => {
  const tenant = await newTenant();
  await importFile(tenant, xml(person(1, { age: '30-40', date_of_birth: '1990-04' })), AS_PFIF);
  const [imported] = await tenant.admin.listReports();
  for (const age of ['18 months', '~40', '60+']) {
    await tenant.admin.postReport(lostPerson({ properties: { firstName: 'Aline', age } }));
  }

  const ages = String(await exported(tenant, '?restricted=true')).match(/(?<=age>)[\d-]+/g);

  expect(imported?.properties).toMatchObject({ age: '30-40', dateOfBirth: '1990-04' });
  expect(ages?.toSorted()).toEqual(['1', '30-40', '36-44', '60-130']);
});

it('exports only public values, no found child unless asked, and knows its own records again', async () => {
  const tenant = await newTenant();
  await tenant.admin.postReport(
    lostPerson({
      properties: { firstName: 'Aline', dateOfBirth: '1994-07-19' },
      contact: { email: 'mother@example.org' },
    }),
  );
  await tenant.admin.postReport(foundPerson({ properties: { firstName: 'Kid', age: 6 } }));

  const [open, all] = [await exported(tenant), await exported(tenant, '?restricted=true')];

  expect(String(open)).toContain('Aline');
  expect(withoutRandomParts(open)).not.toMatch(/1994|mother@|Kid/);
  expect(String(all)).toContain('Kid');
  expect((await importFile(tenant, all, AS_PFIF)).counts).toMatchObject({ total: 4, known: 4 });
});

it.each([
  ['<pfif><person></pfif>', 'xml_malformed'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><pfif>&b;</pfif>', 'xml_malformed'],
  ['name,age\nAline,31', 'column_missing'],
])('names the cause for %s', async (file, code) => {
  expect((await sendImport(portal.acme.staff, file, AS_PFIF)).body).toMatchObject({ code });
});

describe.skipIf(!EVAL_DATA)('Person Finder’s samples', () => {
  const sample = (name: string) => readFileSync(join(EVAL_DATA!, 'pfif', name));

  // Those that have only notes go to a portal that has their person, from the 1.1 sample.
  it.each([
    ['test.pfif-1.1.xml', 1, 2, []],
    ['test.pfif-1.2.xml', 1, 4, []],
    ['test.pfif-1.4.xml', 1, 4, []],
    ['test.pfif-1.2-badrecord.xml', 2, 4, []],
    ['test.pfif-1.2-source.xml', 1, 0, []],
    ['global-test.pfif-1.2-source.xml', 1, 0, []],
    ['test.pfif-1.2-note.xml', 0, 1, ['about_unknown']],
    ['test.pfif-1.2-believed-dead.xml', 0, 1, []],
    ['test.pfif-1.2-notification.xml', 0, 1, []],
    ['sample-import.csv', 1, 1, []],
    ['persons.xlsx', 0, 0, ['about_unknown', 'about_unknown', 'about_unknown']],
    ['notes-template.xlsx', 0, 0, ['about_unknown', 'about_unknown', 'about_unknown']],
  ])('%s gives %i people and %i notes', async (name, added, notes, reasons) => {
    const tenant = await newTenant();
    if (added === 0) await importFile(tenant, sample('test.pfif-1.1.xml'), AS_PFIF);

    const { counts, errors } = await importFile(tenant, sample(name), AS_PFIF);

    expect([counts.added, counts.notes, errors.map(({ code }) => code)]).toEqual([
      added,
      notes,
      reasons,
    ]);
  });

  it.skipIf(!hasXmllint && !CI)(
    'go out again, with the portal’s own reports, as valid 1.4',
    async () => {
      const tenant = await newTenant();
      for (const name of ['test.pfif-1.4.xml', 'test.pfif-1.2-source.xml', 'sample-import.csv'])
        await importFile(tenant, sample(name), AS_PFIF);
      await tenant.admin.postReport(lostPerson({ comment: '<&> ]]> \uFFFF' }));
      await tenant.admin.postReport(foundPerson({ properties: {}, comment: 'Asleep' }));
      await tenant.admin.delete(`/reports/${(await tenant.admin.postReport(lostPerson())).id}`);
      const xmllint = (input: Buffer) =>
        spawnSync('xmllint', ['--noout', '--relaxng', join(EVAL_DATA!, 'pfif/pfif-1.4.rng'), '-'], {
          input,
        });

      const file = await exported(tenant, '?restricted=true');

      expect([...readXml(file)].filter(({ kind }) => kind === 'person')).toHaveLength(6);
      expect(String(xmllint(file).stderr)).toBe('- validates\n');
      expect(xmllint(sample('test.pfif-1.4.xml')).status).not.toBe(0);
    },
  );
});
