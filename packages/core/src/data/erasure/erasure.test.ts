import { join } from 'node:path';
import {
  allTexts,
  type ApiClient,
  bodyOf,
  formWith,
  foundItem,
  importFile,
  lostPerson,
  PASSWORD,
  type PeopledTenant,
  plainPhoto,
  samplePortrait,
  searchByPhoto,
  sendImport,
  signInByPhone,
  readOutbox,
  startPortal,
  startWebhookReceiver,
  type TestPortal,
  type WebhookReceiver,
  zip,
} from '@reunion/testing/portal';
import PostalMime from 'postal-mime';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

/** They hold ids, and no value that is about a person. */
const ID_ONLY = ['audit_entries', 'audit_records', 'erasures'];

let portal: TestPortal;
let acme: PeopledTenant;
let receiver: WebhookReceiver;

beforeAll(async () => {
  [portal, receiver] = await Promise.all([
    startPortal({ env: { ALLOWED_NETWORKS: '127.0.0.1/32', SMS_OUTBOX: 'on' } }),
    startWebhookReceiver(),
  ]);
  acme = portal.acme;
  bodyOf(
    await acme.admin.post('/plugins/webhooks/endpoints', { url: receiver.url, view: 'staff' }),
  );
});
afterAll(() => Promise.all([portal.stop(), receiver.stop()]));

/** Every table of every schema, every stored file, every mail and the log, each as text. */
async function everyStore(): Promise<[string, string][]> {
  const tables = await portal.platform.db.query<{ name: string }>(
    `select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace in ('public'::regnamespace, 'bullmq'::regnamespace)`,
  );
  const stores: [string, string][] = [['log', portal.logs.join('')]];
  for (const { name } of tables) {
    const rows = await portal.sql<{ row: string }>(acme, `select t::text as row from ${name} t`);
    const isNotice = (row: string) => name === 'plugin_values' && row.includes('report.removed');
    for (const { row } of rows) stores.push([isNotice(row) ? 'notice of removal' : name, row]);
  }
  for await (const name of portal.platform.files.list(acme.id)) {
    stores.push(['files', name + String(await portal.platform.files.get(acme.id, name))]);
  }
  for (const file of await readOutbox(join(portal.dataDir, 'mail'), ''))
    stores.push(['mail', JSON.stringify(await PostalMime.parse(file))]);
  for (const { to, text } of await allTexts(portal.dataDir))
    stores.push(['texts folder', to + text]);
  return stores;
}

async function storesHolding(...marks: string[]) {
  const holding = (await everyStore()).filter(([, text]) =>
    marks.some((mark) => text.toLowerCase().includes(mark.toLowerCase())),
  );
  return [...new Set(holding.map(([name]) => name))].toSorted();
}

it('erases an account, and the missing person whom it reported, from every store', async () => {
  const mother = await acme.signUp();
  bodyOf(await mother.patch('/me', { firstName: 'Xaverine', lastName: 'Nyirazuba' }));
  const properties = { firstName: 'Zawadi', lastName: 'Kwitonda', age: 31 };
  const report = await mother.postReport(lostPerson({ properties }), [await samplePortrait(0)]);
  const handedIn = await mother.postReport(foundItem());
  const others = await acme.user.postReport(lostPerson(), [await samplePortrait(3)]);
  bodyOf(await acme.staff.patch(`/reports/${handedIn.id}`, { keptAt: 'B4' }));
  bodyOf(await acme.staff.post(`/reports/${report.id}/notes`, { text: 'Zawadi limps' }));
  bodyOf(await acme.visitor.post(`/reports/${report.id}/tips`, { text: 'I saw Zawadi' }));
  bodyOf(await mother.post(`/reports/${others.id}/tips`, { text: 'This is Nyirazuba, I saw her' }));
  bodyOf(await mother.post('/saved-searches', { filters: { q: 'Kwitonda' } }));
  bodyOf(
    await mother.post('/messages', { name: 'Xaverine', email: mother.email, text: 'Any news?' }),
  );
  bodyOf(await mother.patch('/me/alerts', { topic: 'claims', mail: false }));
  await importFile(acme, 'First Name,Last Name,Date\nZAWADI,Kwitonda,someday\nEric,Manzi,someday', {
    category: 'person',
  });
  const draft = bodyOf(
    await sendImport(acme.staff, `title,Contact,E-mail\nBag,Xaverine Nyirazuba,${mother.email}`),
  );
  bodyOf(
    await acme.staff.call('PUT', `/imports/${draft.id}/photos`, {
      form: formWith('file', [await zip({ 'zawadi.jpg': '' })]),
    }),
  );
  const source = `<pfif><note><note_record_id>a/1</note_record_id><person_record_id>a/person.${report.id}</person_record_id>
    <source_date>2026-03-02T00:00:00Z</source_date><text>Zawadi was at the camp</text></note></pfif>`;
  await importFile(acme, source, { category: 'person', format: 'pfif' });
  await acme.settle();
  for (const searcher of [acme.staff, mother])
    await searchByPhoto(searcher, await samplePortrait(0, 'other'));
  await portal.sql(
    acme,
    `insert into outbox (id, name, lane, payload, failed_at) values (gen_random_uuid(), 'match-report', 'normal', ?, now())`,
    [JSON.stringify({ reportId: report.id })],
  );

  const values = ['Xaverine', 'Nyirazuba', 'Zawadi', 'Kwitonda', mother.email, report.reference];
  const ids = [mother.id, report.id, report.photos[0]!.id];
  expect(await storesHolding(...values, ...ids)).toEqual(
    expect.arrayContaining([
      'embeddings',
      'files',
      'import_rows',
      'mail',
      'messages',
      'outbox',
      'plugin_values',
      'relayed_messages',
      'saved_searches',
      'search_terms',
      'source_records',
      'timeline_entries',
      'vector_points',
    ]),
  );

  expect((await mother.post('/me/erase', { password: 'not mine' })).status).toBe(422);
  bodyOf(await mother.post('/me/erase', { password: PASSWORD }));
  await acme.settle();

  expect(await storesHolding(...values)).toEqual([]);
  expect(await storesHolding(...ids)).toEqual([
    ...ID_ONLY,
    'notice of removal',
    'withdrawn_people',
  ]);
  expect(await portal.sql(acme, 'select topic from muted_alerts')).toEqual([]);
  expect(
    receiver.requests
      .map(({ body }) => JSON.parse(body))
      .findLast(({ type }) => type === 'report.removed').data,
  ).toMatchObject({ id: report.id });
  // What is not theirs alone is still there.
  expect((await acme.staff.get(`/reports/${handedIn.id}`)).body).toMatchObject({
    keptAt: 'B4',
    contact: null,
  });
  expect(
    (await searchByPhoto(acme.staff, await samplePortrait(3, 'other'))).faces[0]!.candidates.map(
      ({ reportId }) => reportId,
    ),
  ).toEqual([others.id]);
  expect(await storesHolding('Manzi')).toEqual(['import_rows']);
});

describe('what is someone else’s', () => {
  const eric = { name: 'Eric Mugabo', phone: '+250788123456' };

  async function zuberi() {
    const account = await acme.signUp();
    bodyOf(await account.patch('/me', { firstName: 'Zuberi', lastName: 'Hakiza' }));
    return account;
  }

  async function erase(account: ApiClient & { email: string }) {
    bodyOf(await account.post('/me/erase', { password: PASSWORD }));
    await acme.settle();
    expect(await storesHolding(`"${account.email}`, `,${account.email}`)).toEqual([]);
  }

  const contactOf = async ({ id }: { id: string }) =>
    (await acme.staff.get(`/reports/${id}`)).body.contact;

  it('stays in a contact that had the erased address', async () => {
    const account = await zuberi();
    const contact = { ...eric, email: account.email };
    const erics = await acme.user.postReport(foundItem({ contact }));
    const walkIn = await acme.staff.postReport(foundItem({ contact }));
    const his = await acme.staff.postReport(foundItem({ contact: { ...contact, name: 'Zuberi' } }));
    expect(await storesHolding(account.email.replaceAll(/\W/g, ''))).toEqual(['search_terms']);

    await erase(account);

    expect(await contactOf(erics)).toMatchObject({ ...eric, email: '' });
    expect(await contactOf(walkIn)).toMatchObject({ ...eric, email: '' });
    expect(await contactOf(his)).toBeNull();
    expect(await storesHolding(account.email.replaceAll(/\W/g, ''))).toEqual([]);
    expect(await acme.staff.listReports('q=Zuberi')).toEqual([]);
    expect(await acme.staff.listReports('q=0788123456')).toMatchObject([
      { id: walkIn.id },
      { id: erics.id },
    ]);
  });

  it('stays in the contact of a report that staff keep', async () => {
    const account = await zuberi();
    const kept = await account.postReport(foundItem());
    const contact = { ...eric, email: 'eric@example.org' };
    bodyOf(await acme.staff.patch(`/reports/${kept.id}`, { keptAt: 'B5', contact }));

    await erase(account);

    expect(await contactOf(kept)).toMatchObject(contact);
  });

  it('stays in tips and messages whose sender typed the erased address', async () => {
    const account = await zuberi();
    const { email } = account;
    const { id } = await acme.user.postReport(foundItem());
    for (const sent of [
      { ...eric, email, text: 'From Eric' },
      { name: 'Zuberi', email, text: 'From Zuberi, signed out' },
    ]) {
      bodyOf(await acme.visitor.post(`/reports/${id}/tips`, sent));
      bodyOf(await acme.visitor.post('/messages', sent));
    }
    bodyOf(await account.post('/messages', { name: 'Z', email: 'z@example.org', text: 'Zuberi' }));

    await erase(account);

    expect((await acme.staff.get(`/conversations?reportId=${id}`)).body.items).toMatchObject([
      { sender: { ...eric, email: '' }, messages: [{ text: 'From Eric' }] },
    ]);
    expect((await acme.staff.get('/messages')).body.items).toMatchObject([
      { ...eric, email: '', text: 'From Eric' },
    ]);
  });

  it('stays in the rows of an import', async () => {
    const account = await zuberi();
    const sheet = [
      'title,Contact,E-mail',
      `Erics bag,Eric Mugabo,${account.email}`,
      'A namesake’s hat,Zuberi Hakiza,other@example.org',
      `A longer address,Alice,x.${account.email}`,
    ];
    const draft = bodyOf(await sendImport(acme.staff, sheet.join('\n')));
    const lost = lostPerson({ properties: { firstName: 'Odile', lastName: 'Gatera' } });
    await account.postReport(lost, [await plainPhoto()]);
    await importFile(acme, 'First Name,Last Name,Date\nOdile Uwera,Paul Gatera,someday', {
      category: 'person',
    });

    await erase(account);

    expect((await acme.staff.get(`/imports/${draft.id}`)).body.state).toBe('draft');
    for (const text of ['Erics bag', 'namesake', `x.${account.email}`, 'Paul Gatera']) {
      expect(await storesHolding(text)).toContain('import_rows');
    }
  });
});

it('erases the address of an invitation and the name of a key from beside the audit log', async () => {
  const colleague = await acme.signUp();
  bodyOf(await colleague.patch('/me', { firstName: 'Theogene', lastName: 'Rukundo' }));
  bodyOf(await acme.admin.post('/invitations', { email: colleague.email, role: 'admin' }));
  bodyOf(await acme.admin.patch(`/users/${colleague.id}`, { role: 'admin' }));
  bodyOf(
    await colleague.post('/api-keys', { name: 'Theogene’s laptop', scopes: ['reports:read'] }),
  );
  await acme.settle();
  expect(await storesHolding(colleague.email)).toContain('audit_labels');

  bodyOf(await colleague.post('/me/erase', { password: PASSWORD }));
  await acme.settle();

  expect(await storesHolding(colleague.email, 'Theogene', 'Rukundo')).toEqual([]);
  expect((await acme.admin.get('/audit?action=invitation.sent')).body.items).toMatchObject([
    { subjectLabel: null, details: [{ name: 'role', value: 'admin' }] },
  ]);
});

it('lets an admin erase a person whom staff reported, with the duplicate that was merged into it', async () => {
  const walkIn = lostPerson({
    properties: { firstName: 'Gaudence', lastName: 'Vuningoma' },
    contact: { email: 'brother@example.org' },
  });
  const [report, duplicate] = [
    await acme.staff.postReport(walkIn),
    await acme.staff.postReport(walkIn),
  ];
  bodyOf(await acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: report.id }));
  await acme.settle();
  expect(await storesHolding('Vuningoma')).toContain('mail');

  bodyOf(await acme.admin.post(`/reports/${report.id}/erase`));
  await acme.settle();

  expect(await storesHolding('Vuningoma', 'brother@example.org')).toEqual([]);
});

it('does not erase a portal’s last admin', async () => {
  expect((await acme.admin.post('/me/erase', { password: PASSWORD })).body.code).toBe('last_admin');
});

it('leaves no trace of the number of an account that had nothing else', async () => {
  const keza = await signInByPhone(portal.dataDir, acme.visitor, '+250788765432');
  const report = await keza.postReport(foundItem());
  const contact = { name: 'Her brother', phone: '0788765432', otherPhone: '0722111222' };
  const brothers = await acme.staff.postReport(lostPerson({ contact }));
  await acme.visitor.post(`/reports/${report.id}/tips`, { text: 'Is it red?' });
  await acme.visitor.post(`/reports/${brothers.id}/tips`, { text: 'Seen', phone: '0788 765 432' });
  await acme.visitor.post('/phone-codes', { phone: keza.phone });
  await sendImport(acme.admin, 'title,phone\nDrum,+250 788-765-432\nHat,788765432', {
    category: 'item',
    direction: 'lost',
  });
  await acme.settle();
  const marks = ['788765432', '788 765 432', '788-765-432'];
  expect(await storesHolding(...marks)).toEqual(
    expect.arrayContaining([
      'conversations',
      'import_rows',
      'pending_codes',
      'texts',
      'texts folder',
    ]),
  );

  bodyOf(await keza.post('/me/erase', {}));
  await acme.settle();
  expect(await storesHolding(...marks)).toEqual([]);
  expect((await acme.staff.get(`/reports/${brothers.id}`)).body.contact).toMatchObject({
    name: 'Her brother',
    phone: '+250722111222',
  });
});
