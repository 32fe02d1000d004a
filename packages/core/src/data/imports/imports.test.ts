import { birthSpanOf, type EditableCategory, type ImportPreview } from '@reunion/contracts';
import {
  bodyOf,
  commitImport,
  costlyPictures,
  formWith,
  importFile,
  importForm,
  lostItem,
  mailsTo,
  plainPhoto,
  sendImport,
  startPortal,
  type TestPortal,
  TestTenant,
  zip,
} from '@reunion/testing/portal';
import iconv from 'iconv-lite';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { KEYS_OF_REPORT } from '../../platform/db/migrations/0022-known-rows.ts';

let portal: TestPortal;
let tenant: TestTenant;
let count = 0;

beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());
beforeEach(async () => {
  tenant = await TestTenant.create(portal, `imports${++count}`);
});

const preview = async (file: string | Buffer, fields = {}) =>
  bodyOf(await sendImport(tenant.admin, file, fields));
const titles = async (query = '') =>
  (await tenant.admin.listReports(`order=asc&${query}`)).map(({ title }) => title);
const where = ({ errors }: ImportPreview) =>
  errors.map(({ row, column, code }) => `${row} ${column} ${code}`);

it('previews a file as people save it, with values as they will be stored and errors by row and column', async () => {
  const file = [
    'Objets trouvés, gare de Remera;;;',
    '',
    'TYPE DE DOCUMENT ;name_on_document;Document  Number;Date;Lieu;Téléphone;Agent',
    'Passeport;François N.;1199080012345067;03/04/2025;Remera, Gasabo;0788123456;X',
    ';;;;',
    'Permis;Thérèse U.;1.19908E+15;31/02/2025;Kabeza;2,50788E+11;X',
    'Permis;Aline U.;;2025-04-05;Huye / Bus park;788123456;X',
    'Permis;;;2025-04-05',
  ].join('\r\n');

  const draft = await preview(file, { category: 'document' });

  expect(draft.counts).toMatchObject({ total: 4, added: 2, rejected: 2 });
  expect(draft.columns.at(-1)).toEqual({ header: 'Agent', field: null });
  expect(draft.rows).toMatchObject([
    {
      row: 4,
      occurredOn: '2025-04-03',
      place: ['Rwanda', 'Kigali', 'Gasabo', 'Remera'],
      properties: { nameOnDocument: 'François N.', documentNumber: '1199080012345067' },
      contact: { phone: '+250788123456' },
    },
    { row: 7, place: ['Rwanda', 'South', 'Huye', 'Bus park'], contact: { phone: '+250788123456' } },
  ]);
  expect(where(draft).toSorted()).toEqual([
    '6 Date not_a_date',
    '6 Document  Number digits_lost',
    '6 Lieu place_ambiguous',
    '6 Téléphone digits_lost',
    '8 name_on_document required',
  ]);
  expect(await titles()).toEqual([]);

  await commitImport(tenant.admin, draft.id);
  const [stored] = await tenant.admin.listReports('q=francois');
  const { row: _, action: __, reference: ___, ...shown } = draft.rows[0]!;
  expect(stored).toMatchObject(shown);
  expect((await tenant.visitor.listReports('q=francois'))[0]!.properties).not.toHaveProperty(
    'documentNumber',
  );
});

it('names the encoding, says when it is a guess, and takes another', async () => {
  const text = 'Objet;Date\nClés de Thérèse;2026-03-02';
  const mac = iconv.encode(text, 'macintosh');

  const guessed = await preview(mac);
  bodyOf(await tenant.admin.delete(`/imports/${guessed.id}`));

  expect(await preview(text)).toMatchObject({ encoding: 'UTF-8', notices: [] });
  expect(guessed.notices).toEqual([{ code: 'encoding_guessed', names: [guessed.encoding] }]);
  expect(await preview(mac, { encoding: 'macintosh' })).toMatchObject({
    encoding: 'macintosh',
    notices: [],
    rows: [{ properties: { title: 'Clés de Thérèse' } }],
  });
  expect(await sendImport(tenant.admin, mac, { encoding: 'runes' })).toMatchObject({
    status: 422,
    body: { code: 'encoding_unknown' },
  });
});

it('takes the header from the row that staff choose, or none', async () => {
  const file = 'Checked by Eric, on Monday\n\nThing,When\nPhone,2026-03-02\nBag,2026-03-03';
  const read = async (fields: object) => {
    const { headerRow, columns, counts } = await preview(file, fields);
    return [headerRow, columns.map(({ header }) => header), counts.total];
  };

  expect(await read({ headerRow: '3' })).toEqual([3, ['Thing', 'When'], 2]);
  expect(await read({ headerRow: '0' })).toEqual([0, ['(A)', '(B)'], 4]);
  expect(await preview('Thing,When\nPhone,2026-03-02\nBag,2026-03-03')).toMatchObject({
    headerRow: 1,
    counts: { total: 2 },
  });
  expect((await sendImport(tenant.admin, file, { headerRow: '2' })).body).toMatchObject({
    errors: { headerRow: { code: 'row_empty' } },
  });
});

it('keeps a whole name as it is written, and says when no column is a name', async () => {
  const people = (file: string) => preview(file, { category: 'person' });
  for (const header of ['Name', 'AMAZINA', 'Nom et prénom', 'Full name (as on the ID)']) {
    expect(await people(`${header},Date\nUwase Aline,2026-03-02`)).toMatchObject({
      notices: [],
      rows: [{ properties: { firstName: 'Uwase Aline' } }],
    });
  }

  expect((await people('Name,First name\nUwase,Aline')).rows).toMatchObject([
    { properties: { firstName: 'Aline', lastName: 'Uwase' } },
  ]);
  expect((await people('Who,Date\nUwase Aline,2026-03-02')).notices).toEqual([
    { code: 'no_name_column' },
  ]);
});

it('keeps both numbers of a contact, from the public too', async () => {
  const done = await importFile(
    tenant,
    'Item,Phone\nBag,\u202A+250 788 123 456\u202C\nKeys,0788123456/0722123456\nHat,0788123456/0722123456/0733123456\nCap,0788123456/0722123',
  );
  const { bytes } = await tenant.admin.get('/exports/reports.xlsx?order=asc');
  const everyOption = { sheet: 'Reports', headerRow: '1', encoding: 'utf-8' };

  expect(where(done)).toEqual(['4 Phone too_many_phones', '5 Phone phone_invalid']);
  const contacts = [
    { contact: { phone: '+250788123456' } },
    { contact: { phone: '+250788123456', otherPhone: '+250722123456' } },
  ];
  expect(await tenant.admin.listReports('order=asc')).toMatchObject(contacts);
  expect((await preview(bytes, everyOption)).rows).toMatchObject(contacts);
  const shown = await tenant.visitor.listReports();
  expect(shown).toHaveLength(2);
  expect(JSON.stringify(shown)).not.toContain('722123456');
});

it('takes a number with direction marks in every form', async () => {
  const phone = '\u202A+250\u202F788 123 456\u202C';
  const report = await tenant.admin.postReport(lostItem({ contact: { name: 'Aline', phone } }));
  const message = { name: 'Eric', email: '\u200Eeric@example.org', text: 'Hello' };
  bodyOf(await tenant.visitor.post('/messages', { ...message, phone: '\u20660788123456\u2069' }));

  expect(report.contact?.phone).toBe('+250788123456');
  expect((await tenant.admin.get('/messages')).body.items).toMatchObject([
    { phone: '0788123456', email: 'eric@example.org' },
  ]);
});

it('spells a place as the tree does, and names those that it lacks until the import', async () => {
  const draft = await preview(
    'Item,Date,Place,District\nBag,2026-03-02,rwanda / KIGALI / gasabo\nHat,2026-03-02,Gasbo\nCap,2026-03-02,Gasbo\nKeys,2026-03-02,bus park,huye',
  );
  const again = bodyOf(await tenant.admin.patch<ImportPreview>(`/imports/${draft.id}`, {}));

  expect(draft.rows.map(({ place }) => place.join('/'))).toEqual([
    'Rwanda/Kigali/Gasabo',
    'Gasbo',
    'Gasbo',
    'Rwanda/South/Huye/bus park',
  ]);
  expect(draft.notices).toEqual([
    { code: 'unknown_places', rows: 3, names: ['Gasbo', 'Rwanda / South / Huye / bus park'] },
  ]);
  expect(again.notices).toEqual(draft.notices);
  expect((await commitImport(tenant.admin, draft.id)).notices).toEqual([]);
});

it('makes no report of a total or a rule, and doubts dates that another column shows to be month first', async () => {
  const people = await preview('Name,Date of Birth,Date\nAline,1/30/1962,3/4/2026', {
    category: 'person',
  });

  expect(
    where(await preview('Item,Kept at\nBag,2\nTotal,25.03.2026\nTOTAL:,2\n,-\n=====,=====')),
  ).toEqual(['4  total_row']);
  expect(where(people)).toContain('2 Date date_ambiguous');
});

it('takes a correction of the columns and of the order of dates', async () => {
  const draft = await preview('Thing,When,Date\nKeys,03/04/2025,x\nBag,04/25/2025,x');
  const correct = (changes: object) =>
    tenant.admin.patch<ImportPreview>(`/imports/${draft.id}`, changes);

  const mapped = bodyOf(await correct({ fields: ['properties.title', 'occurredOn', null] }));
  const twice = await correct({ fields: ['properties.title', 'properties.title', null] });
  const ordered = bodyOf(await correct({ options: { dateOrder: 'month-first' } }));

  expect(where(draft)).toContain('2 What is it? required');
  expect(where(mapped)).toEqual(['2 When date_ambiguous', '3 When date_other_order']);
  expect(twice.body).toMatchObject({ errors: { 'fields.1': { code: 'field_repeated' } } });
  expect(ordered).toMatchObject({
    errors: [],
    rows: [{ occurredOn: '2025-03-04' }, { occurredOn: '2025-04-25' }],
  });
});

it('keeps rows that say the same, doubles nothing on a second import, and takes the fixed rejects', async () => {
  const first = await importFile(
    tenant,
    'Item,Date\nUmbrella,2025-04-03\nUmbrella,2025-04-03\n=Keys,someday',
  );
  const second = await importFile(
    tenant,
    'date;item\n3/4/2025;Umbrella\n3/4/2025;Umbrella\n3/4/2025;Umbrella',
  );
  const rejected = (await tenant.admin.get(`/imports/${first.id}/rejected.csv`)).bytes.toString();
  const third = await importFile(tenant, rejected.replace('someday', '2025-04-04'));

  expect([first, second, third].map(({ counts }) => counts)).toMatchObject([
    { added: 2, rejected: 1 },
    { added: 1, known: 2 },
    { added: 1, rejected: 0 },
  ]);
  expect(rejected).toBe("\uFEFFProblem,Item,Date\r\nDate: Enter a real date,'=Keys,someday\r\n");
  expect(await titles()).toEqual(['Umbrella', 'Umbrella', 'Umbrella', '=Keys']);
});

describe('rows that are here already', () => {
  const DAY = '2025-04-03';
  /** `Keys@2` is on shelf 2, and `Keys!` has a bad date. */
  const sheet = (rows: string) =>
    [
      'Item,Date,Shelf',
      ...rows.split(' ').map((row) => {
        const [item, shelf = ''] = row.replace('!', '').split('@');
        return `${item},${row.endsWith('!') ? 'soon' : DAY},${shelf}`;
      }),
    ].join('\n');
  const send = async (name: string, file: string) => {
    const form = importForm(file);
    form.set('file', new Blob([file]), name);
    return bodyOf(await tenant.admin.call<ImportPreview>('POST', '/imports', { form }));
  };
  const run = async (name: string, file: string) =>
    commitImport(tenant.admin, (await send(name, file)).id);
  const correct = async ({ id }: ImportPreview, changes: object) =>
    bodyOf(await tenant.admin.patch<ImportPreview>(`/imports/${id}`, changes));
  const rejectsOf = async ({ id }: ImportPreview) =>
    (await tenant.admin.get(`/imports/${id}/rejected.csv`)).bytes.toString();

  // Each file has another name, and the last figures are what each adds.
  it.each([
    ['the same file', ['U U Keys', 'U U Keys'], [3, 0]],
    ['the same file in another order', ['U Keys', 'Keys U'], [2, 0]],
    ['a file that grows', ['U Keys', 'U Keys U', 'U Keys U Bag', 'U Keys U Bag'], [2, 1, 1, 0]],
    ['a file that is corrected', ['U U! U!', 'U U U', 'U U U'], [1, 2, 0]],
    ['a part of a file', ['U Keys Bag Hat Cap', 'Bag Hat'], [5, 0]],
    ['a register in which a thing was moved', ['U@1 Keys Bag', 'U@2 Keys Bag Hat'], [3, 1]],
    ['rejected rows that are typed again', ['U U! U!', 'U U', 'U U', 'U U U'], [1, 2, 0, 0]],
    ['another file with other shelves', ['U@1 Keys@1', 'U@2 Keys@2'], [2, 2]],
    ['another file with an equal row', ['U Keys', 'U Bag', 'U Bag', 'U'], [2, 2, 0, 1]],
    ['another file with a few equal rows', ['U Keys A B C', 'U Keys D E F'], [5, 5]],
  ])('tells %s', async (_, files, added) => {
    const counts = [];
    for (const [at, rows] of files.entries()) {
      const draft = await send(`${at}.csv`, sheet(rows));
      const done = await commitImport(tenant.admin, draft.id);
      expect([done.counts, draft.knownRows.items.length]).toEqual([
        draft.counts,
        done.counts.known,
      ]);
      counts.push(done.counts.added);
    }
    expect(counts).toEqual(added);
  });

  it.each(['U@1 U@2! U@3!', 'U U! U!'])(
    'takes all of %s, fixed one by one, and none twice',
    async (rows) => {
      const first = await run('a.csv', sheet(rows));
      const second = await run('rejected.csv', (await rejectsOf(first)).replace('soon', DAY));
      const last = (await rejectsOf(second)).replace('soon', DAY);
      const mistaken = await run('rejected.csv', last);
      bodyOf(await tenant.admin.post(`/imports/${mistaken.id}/undo`));
      await tenant.settle();

      const later = [await run('rejected.csv', last), await run('rejected.csv', last)];

      expect(later.map(({ counts }) => counts.added)).toEqual([1, 0]);
      expect(await titles()).toEqual(['U', 'U', 'U']);
    },
  );

  it('takes another day’s file without dates for new, but not the same file', async () => {
    await run('list.csv', 'Item\nU\nKeys\nBag');
    await portal.sql(tenant, `update imports set created_at = created_at - interval '1 day'`);

    expect((await send('list.csv', 'Item\nU\nKeys\nHat')).counts).toMatchObject({ added: 3 });
    expect((await send('list.csv', 'Item\nU\nKeys\nBag')).counts).toMatchObject({ known: 3 });
  });

  it('lists each with its report, and adds those that staff choose, or all', async () => {
    const file = sheet('U Keys Bag');
    await run('a.csv', file);
    const reports = await tenant.admin.listReports('order=asc');
    const draft = await send('a.csv', file);
    const page = async (cursor = '') =>
      bodyOf(
        await tenant.admin.get<ImportPreview['knownRows']>(
          `/imports/${draft.id}/known-rows?limit=2&cursor=${cursor}`,
        ),
      );

    const first = await page();
    const last = await page(first.nextCursor!);
    const all = await correct(draft, { options: { equalRows: 'add' } });
    const chosen = await correct(draft, { options: { addRows: [3] } });
    await commitImport(tenant.admin, draft.id);

    expect([...first.items, ...last.items]).toEqual(
      reports.map(({ id, reference, title }, at) => ({
        row: at + 2,
        text: `${title} · ${DAY}`,
        overruled: false,
        report: { id, reference, title, deleted: false },
      })),
    );
    expect([last.nextCursor, all.counts.added, chosen.counts.added]).toEqual([null, 3, 1]);
    expect(chosen.knownRows.items.map(({ overruled }) => overruled)).toEqual([false, true, false]);
    expect(await titles()).toEqual(['U', 'Keys', 'Bag', 'Keys']);
  });

  it('names the rows that equal those of another file, and leaves them out if asked', async () => {
    await run('a.csv', sheet('U Keys'));
    const draft = await send('b.csv', sheet('Bag U'));

    expect(draft.notices).toEqual([{ code: 'equal_rows', names: ['3'] }]);
    expect(await correct(draft, { options: { equalRows: 'leave-out' } })).toMatchObject({
      counts: { added: 1, known: 1 },
      notices: [],
    });
  });

  it('knows a document by its number in any file, and no other thing by a reused reference', async () => {
    const documents = (name: string) =>
      `Document Type,Name,Document Number,Date\nID,Jean,PC401203,${DAY}\nID,${name},,${DAY}`;
    await importFile(tenant, documents('Aline'), { category: 'document' });
    await importFile(tenant, `Ref,Item,Date\n1,Keys,${DAY}\n2,Bag,${DAY}`);

    const again = await preview(`Ref,Item,Date,Comment\n1,Hat,${DAY},\n2,Bag,${DAY},Torn`);

    expect((await preview(documents('Eric'), { category: 'document' })).counts).toMatchObject({
      added: 1,
      known: 1,
    });
    expect([where(again), again.counts.known]).toEqual([['2 Ref reference_taken'], 1]);
    await correct(again, { options: { addRows: [3] } });
    expect((await commitImport(tenant.admin, again.id)).counts.added).toBe(1);
  });

  it('goes by what has been imported or undone since the preview', async () => {
    const [first, grown] = [
      await send('a.csv', sheet('U Keys')),
      await send('b.csv', sheet('U Keys Bag')),
    ];
    await commitImport(tenant.admin, first.id);
    const second = await commitImport(tenant.admin, grown.id);
    const third = await send('b.csv', sheet('U Keys Bag'));
    bodyOf(await tenant.admin.post(`/imports/${first.id}/undo`));
    await tenant.settle();

    expect(second.counts).toMatchObject({ added: 1, known: 2 });
    expect((await commitImport(tenant.admin, third.id)).counts).toMatchObject({
      added: 2,
      known: 1,
    });
  });

  it('knows a row after its place, choice and category are renamed, by the old names or the new', async () => {
    const { admin } = tenant;
    const file = (place: string, tint: string, category: string) =>
      `Category,Item,Date,Place,Tint\n${category},Bag,${DAY},${place},${tint}`;
    bodyOf(await admin.put('/places', { parent: [], names: ['Terminal 1'] }));
    bodyOf(await admin.put('/places', { parent: ['Terminal 1'], names: ['Gate A'] }));

    const edit = async (name: string, label: string) => {
      const category = bodyOf(await admin.get<EditableCategory>('/categories/item'));
      const tint = {
        key: 'tint',
        label: 'Tint',
        type: 'select',
        visibility: 'public',
        options: ['Teal'],
        optionLabels: [{ value: 'Teal', label }],
      };
      const properties = [...category.properties.filter(({ key }) => key !== 'tint'), tint];
      bodyOf(await admin.put('/categories/item', { ...category, name, properties }));
    };
    await edit('Things', 'Teal');
    expect((await run('a.csv', file('Gate A', 'Teal', 'Things'))).counts.added).toBe(1);

    bodyOf(await admin.patch('/places', { path: ['Terminal 1', 'Gate A'], name: 'Gate B' }));
    await edit('Goods', 'Navy');

    for (const again of [file('Gate A', 'Teal', 'Things'), file('Gate B', 'Navy', 'Goods')])
      expect((await send('b.csv', again)).counts).toMatchObject({ known: 1, rejected: 0 });
  });

  it('gives a row the keys that the upgrade gave the reports of version 0.1.0', async () => {
    const people =
      'First Name,Age,DOB,Sex,Place,Shelf,Phone,Comment\nThérèse,31,1994-07-19,F,Gasabo,Tent 2,0788123456,"a ""b"" \\ c"';
    await importFile(tenant, people, { category: 'person' });
    await importFile(tenant, sheet('U@1 Keys'));
    const keys = 'id, import_key, import_spot';
    const stored = await portal.sql(tenant, `select ${keys} from reports`);

    const migrated = await portal.sql(
      tenant,
      `update reports r set ${KEYS_OF_REPORT} returning ${keys}`,
    );

    expect(migrated).toHaveLength(3);
    expect(migrated).toEqual(expect.arrayContaining(stored));
  });

  it('reads rejected rows as their file was read, whichever way they come back', async () => {
    const file =
      'Thing,Date,Description,Status\nBag,03/04/2025,PIN 1234,nope\nHat,04/25/2025,,\nCap,soon,,';
    const first = await send('us.csv', file);
    const options = { dateOrder: 'month-first', audience: 'staff' };
    await correct(first, {
      fields: ['properties.title', 'occurredOn', null, 'status'],
      options,
    });
    await commitImport(tenant.admin, first.id);
    const fixed = (text: string) => text.replace(',nope', ',').replace('soon', '05/06/2025');
    const download = await rejectsOf(first);

    expect(download).toContain('Bag,2025-03-04,');
    for (const again of [download, file.replace(/Hat.*\n/, ''), file]) {
      const { rows, notices } = await send('fixed.csv', fixed(again));
      expect(notices).toEqual([{ code: 'read_like', names: ['us.csv'] }]);
      expect(rows.filter(({ action }) => action === 'added')).toMatchObject([
        { occurredOn: '2025-03-04', audience: 'staff', comment: '' },
        { occurredOn: '2025-05-06' },
      ]);
    }
  });

  it('keeps what a column showed of its decimal mark, and its doubt about the order of dates', async () => {
    const file =
      'First Name,Age,Date,Sex\nAline,"31,0",04/25/2025,\nEric,"9,000",2025-01-01,nope\nPaul,40,03/04/2025,';
    const first = await importFile(tenant, file, { category: 'person' });
    const download = (await rejectsOf(first)).replace(/.*Aline.*\r\n/, '').replace(',nope', ',');

    const again = await preview(download, { category: 'person' });

    expect([again.rows, where(again)]).toMatchObject([
      [{ properties: { age: 9 } }],
      ['3 Date date_ambiguous'],
    ]);
  });
});

it('closes a found child as reunited only where the file says so, and says that nobody checked', async () => {
  const draft = await preview(
    'First Name,Age,Status,Outcome\nEric,9,closed,\nAline,8,,reunited\nPaul,7,,declines-contact\nJean,40,closed,',
    { category: 'person' },
  );

  expect(where(draft)).toEqual([
    '2 Outcome child_outcome_needed',
    '4 Outcome child_cannot_decline',
  ]);
  expect(draft.notices).toContainEqual({ code: 'reunited_children', names: ['3'] });
  expect(draft.rows).toMatchObject([
    { outcome: 'reunited', audience: 'staff' },
    { outcome: 'reunited' },
  ]);
});

it('stores each row once when two imports of one file, of several batches, run at once', async () => {
  await portal.startWorker({ WORKER_LANES: 'normal' });
  const file = `title,Date,Status\n${Array.from({ length: 600 }, (_, at) => `Bag ${at},2025-04-03,returned`).join('\n')}`;
  const drafts = [await preview(file), await preview(file)];

  const done = await Promise.all(
    [...drafts, drafts[0]!].map(({ id }) => commitImport(tenant.admin, id)),
  );

  expect(done[0]!.counts.added + done[1]!.counts.added).toBe(600);
  expect(await portal.sql(tenant, 'select count(*)::int as n from reports')).toEqual([{ n: 600 }]);
  expect(await portal.sql(tenant, 'select position from import_rows')).toEqual([]);
  await portal.sql(tenant, 'delete from outbox');
  await portal.startWorker();
});

it('matches what it imports, mails nobody, and keeps a found child from the public', async () => {
  const owner = await tenant.signUp();
  const properties = {
    documentType: 'ID',
    nameOnDocument: 'Jean Niyonzima',
    documentNumber: '1199080012345067',
  };
  const lost = await owner.postReport(lostItem({ category: 'document', properties }));
  await owner.post('/saved-searches', { filters: { category: 'document' }, alert: true });
  await tenant.settle();

  await importFile(
    tenant,
    `Document Type,Name,Document Number,Date,E-mail\nID,Jean Niyonzima,1199080012345067,2026-03-02,finder@example.org`,
    { category: 'document' },
  );
  const people = bodyOf(
    await sendImport(tenant.admin, 'First Name,Age\nEric,9\nPaul,45', { category: 'person' }),
  );
  bodyOf(await tenant.admin.patch(`/imports/${people.id}`, { options: { audience: 'public' } }));
  await commitImport(tenant.admin, people.id);
  await tenant.settle();

  expect((await owner.get(`/reports/${lost.id}/matches`)).body.items).toMatchObject([
    { band: 'strong' },
  ]);
  expect(await mailsTo(portal.dataDir, owner.email)).toHaveLength(1);
  expect(await mailsTo(portal.dataDir, 'finder@example.org')).toEqual([]);
  expect((await tenant.visitor.listReports('category=person')).map(({ title }) => title)).toEqual([
    'Paul',
  ]);
});

it('attaches photos from a ZIP, and rejects the rows whose photo is missing or no photo', async () => {
  const { id, notices } = await preview(
    'title,Photo\nBag,"A.JPG; b"\nKeys,c.jpg\nHat,notes.jpg\nCap,',
  );
  const photos = await zip({
    'scans/a.jpg': await plainPhoto(),
    'b.png': await plainPhoto('red'),
    'notes.jpg': 'text',
    '__MACOSX/._a.jpg': '',
  });

  const draft = bodyOf(
    await tenant.admin.call<ImportPreview>('PUT', `/imports/${id}/photos`, {
      form: formWith('file', [photos]),
    }),
  );
  const done = await commitImport(tenant.admin, id);
  await tenant.settle();

  expect(notices.map(({ code }) => code)).toEqual(['no_date_column', 'photos_without_zip']);
  expect([draft.photoCount, where(draft)]).toEqual([3, ['3 Photo photo_not_in_zip']]);
  expect(where(done)).toEqual(['3 Photo photo_not_in_zip', '4 Photo photo_unusable']);
  expect(
    (await tenant.admin.listReports('order=asc')).map((report) => [
      report.title,
      report.photos.length,
    ]),
  ).toEqual([
    ['Bag', 2],
    ['Cap', 0],
  ]);
  expect(await portal.platform.files.get(tenant.id, `import-${id}.zip`)).toBeUndefined();
});

it('undoes an import, but for what someone has worked on, and can then import it again', async () => {
  const file = 'title,Date\nBag,2025-04-03\nKeys,2025-04-03\nHat,2025-04-03';
  const { id } = await importFile(tenant, file);
  const [, keys, hat] = await tenant.admin.listReports('order=asc');
  bodyOf(await tenant.admin.patch(`/reports/${keys!.id}`, { keptAt: 'B4' }));
  bodyOf(await tenant.visitor.post(`/reports/${hat!.id}/tips`, { text: 'I know whose it is' }));

  bodyOf(await tenant.admin.post(`/imports/${id}/undo`));
  await tenant.settle();

  expect((await tenant.admin.get(`/imports/${id}`)).body).toMatchObject({
    state: 'undone',
    counts: { kept: 2 },
  });
  expect(await titles()).toEqual(['Keys', 'Hat']);
  expect((await importFile(tenant, file)).counts).toMatchObject({ added: 1, known: 2 });
});

it('leaves restorable what was edited and then deleted, when its import is undone', async () => {
  const { admin } = tenant;
  const { id } = await importFile(tenant, 'title\nBag\nKeys\nHat');
  const reports = await admin.listReports('order=asc');
  bodyOf(await admin.patch(`/reports/${reports[0]!.id}`, { comment: 'Torn' }));
  bodyOf(await admin.patch(`/reports/${reports[1]!.id}`, { keptAt: 'B4' }));
  for (const report of reports) bodyOf(await admin.delete(`/reports/${report.id}`));

  bodyOf(await admin.post(`/imports/${id}/undo`));
  await tenant.settle();
  for (const report of reports) await admin.post(`/reports/${report.id}/restore`);

  expect(await titles()).toEqual(['Bag', 'Keys']);
});

it.each([
  ['title\n' + 'a\n'.repeat(200_001), 413, 'too_many_rows'],
  [Buffer.alloc(51 * 2 ** 20, 'a'), 413, 'file_too_large'],
  ['title,Date\n', 422, 'no_rows'],
])(
  'refuses a file that is past the limits or empty, and stores nothing of it: %#',
  async (file, status, code) => {
    expect(await sendImport(tenant.admin, file)).toMatchObject({ status, body: { code } });
    expect(await portal.sql(tenant, 'select id from imports')).toEqual([]);
  },
);

it('takes ages, dates of birth and sexes as people write them, and names what it cannot read', async () => {
  const rows = [
    ['6 months', '05/05/25', 'F', '6 months', '2025-05-05', 'female'],
    ['18 mois', '', 'M', '18 months', undefined, 'male'],
    ['amezi 8', '', 'unknown', '8 months', undefined, undefined],
    ['3 weeks', '', 'Girl', '3 weeks', undefined, 'female'],
    ['8m', '', 'Boy', '8 months', undefined, 'male'],
    ['0.5', '', 'Umugore', '6 months', undefined, 'female'],
    ['5 ans', '16/07/68', 'Umuhungu', 5, '1968-07-16', 'male'],
    ['imyaka 7', '23-10-30', 'Féminin', 7, '1930-10-23', 'female'],
    ['~30', '1962', 'Masculin', '~30', '1962', 'male'],
    ['30-35', '00/00/1962', 'Woman', '30-35', '1962', 'female'],
    ['about 40', '03/1962', 'GARÇON', '~40', '1962-03', 'male'],
    ['<1', 'mars 1962', 'U', '<1', '1962-03', undefined],
    ['+60', 'inconnue', 'umukobwa', '60+', undefined, 'female'],
  ];
  // Each has been missing since birth, so that any age fits.
  const lines = rows.map((row, at) =>
    [`N${at}`, ...row.slice(0, 3), birthSpanOf(row[4])?.last ?? '2026-03-01'].join(','),
  );
  const file = [
    'First name,Age,Date of birth,Sex,Date',
    ...lines,
    'Eric,tall,62,G,2026-03-01',
  ].join('\n');

  const done = await importFile(tenant, file, { category: 'person' });

  const stored = await tenant.admin.listReports('order=asc');
  expect(
    stored.map(({ properties: { age, dateOfBirth, sex } }) => [age, dateOfBirth, sex]),
  ).toEqual(rows.map((row) => row.slice(3)));
  expect(where(done).toSorted()).toEqual([
    '15 Age not_an_age',
    '15 Date of birth birth_year_needed',
    '15 Sex not_an_option',
  ]);
});

it('takes very long rows a few at a time, and loses none', async () => {
  const rows = Array.from(
    { length: 7 },
    (_, row) => `Bag ${row},2026-03-01,${'x'.repeat(400_000)}`,
  );

  const { counts } = await importFile(tenant, ['Item,Date,Unread', ...rows].join('\n'));

  expect(counts).toMatchObject({ total: 7, added: 7 });
});

it('rejects the row of a picture in the ZIP that is too large to open', async () => {
  const sheet = 'Item,Date,Photos\nBag,2026-03-01,a.avif\nHat,2026-03-01,b.jpg';
  const { id } = bodyOf(await sendImport(tenant.admin, sheet));
  const photos = await zip({
    'a.avif': (await costlyPictures()).avif,
    'b.jpg': await plainPhoto(),
  });
  bodyOf(
    await tenant.admin.call('PUT', `/imports/${id}/photos`, { form: formWith('file', [photos]) }),
  );

  expect((await commitImport(tenant.admin, id)).counts).toMatchObject({ added: 1, rejected: 1 });
});
