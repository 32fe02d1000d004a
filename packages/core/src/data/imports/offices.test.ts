import { randomUUID } from 'node:crypto';
import {
  addOffice,
  bodyOf,
  BY_ID,
  foundItem,
  importFile,
  logAt,
  sendImport,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());

const newTenant = () => TestTenant.create(portal, `t${randomUUID().slice(0, 8)}`);

async function twoDepots() {
  const tenant = await newTenant();
  const { admin } = tenant;
  const huye = await addOffice(admin, { name: 'Dépôt de Huye' });
  return { tenant, admin, huye, kigali: await addOffice(admin, { name: 'Kigali' }) };
}

const fileOf = (...rows: string[]) => ['Item,Date,Office', ...rows].join('\n');
const exported = async ({ admin }: TestTenant) => (await admin.get('/exports/reports.csv')).bytes;

it('puts each row on the books of the office that it names, however that is typed', async () => {
  const { tenant, admin, huye, kigali } = await twoDepots();
  bodyOf(await admin.patch(`/offices/${kigali.id}`, { closed: true }));
  const file = fileOf(
    'Hat,2026-02-01, DEPOT  de huye',
    'Cap,2026-02-01,',
    'Key,2026-02-01,Musanze',
    'Pen,2026-02-01,Kigali',
  );

  expect(await importFile(tenant, file)).toMatchObject({
    counts: { added: 2, rejected: 2 },
    errors: [
      { row: 4, column: 'Office', value: 'Musanze', code: 'unknown_office' },
      { row: 5, column: 'Office', value: 'Kigali', code: 'unknown_office' },
    ],
  });
  expect(await admin.listReports(`office=${huye.id}`)).toMatchObject([{ title: 'Hat' }]);
  expect(bodyOf(await admin.get(`/figures?from=2026-02&to=2026-02`)).offices).toMatchObject([
    { officeId: huye.id, received: 1 },
    { officeId: null, received: 1 },
  ]);
});

it('knows its rows again, also after their office was renamed', async () => {
  const { tenant, admin, kigali } = await twoDepots();
  const file = fileOf('Hat,2026-02-01,Kigali', 'Cap,2026-02-02,Kigali');
  await importFile(tenant, file);
  const counts = async (again: string) => bodyOf(await sendImport(admin, again)).counts;

  expect(await counts(file.replaceAll('Kigali', 'KIGALI'))).toMatchObject({ known: 2, added: 0 });
  bodyOf(await admin.patch(`/offices/${kigali.id}`, { name: 'Nyabugogo' }));
  expect(await counts(file)).toMatchObject({ known: 2, rejected: 0 });
});

const [WITH_COLUMN, WITHOUT] = [
  fileOf('Hat,2026-02-01,Kigali', 'Cap,2026-02-02,Kigali'),
  'Item,Date\nHat,2026-02-01\nCap,2026-02-02',
];

it.each([
  ['gained', WITHOUT, WITH_COLUMN],
  ['lost', WITH_COLUMN, WITHOUT],
])('knows the rows of a file that has %s the column since', async (_, first, second) => {
  const { tenant, admin } = await twoDepots();
  await importFile(tenant, first);

  const again = await sendImport(admin, second);

  expect(bodyOf(again).counts).toMatchObject({ known: 2, added: 0 });
});

it('does not take one office’s things for those of another', async () => {
  const { tenant } = await twoDepots();
  const day = (office: string) => fileOf(`Hat,2026-02-01,${office}`, `Cap,2026-02-01,${office}`);
  await importFile(tenant, day('Kigali'));

  expect((await importFile(tenant, day('Dépôt de Huye'))).counts).toMatchObject({ added: 2 });
});

it('exports the office so that it is read back, also once it has closed', async () => {
  const [from, to] = [await twoDepots(), await twoDepots()];
  const { id, reference } = await logAt(from.admin, from.huye);
  bodyOf(await from.admin.post(`/reports/${id}/handover`, BY_ID));
  bodyOf(await from.admin.patch(`/offices/${from.huye.id}`, { closed: true }));
  const file = await exported(from.tenant);

  await importFile(to.tenant, file);

  expect(await to.admin.listReports()).toMatchObject([{ reference, officeId: to.huye.id }]);
  expect(bodyOf(await sendImport(from.admin, file)).counts).toMatchObject({ known: 1 });
});

it('has no such column in a portal without offices', async () => {
  const tenant = await newTenant();
  await tenant.admin.postReport(foundItem());

  const preview = bodyOf(await sendImport(tenant.admin, fileOf('Hat,2026-02-01,Kigali')));

  expect(preview).toMatchObject({ counts: { added: 1 }, columns: [{}, {}, { field: null }] });
  expect(preview.fields.map(({ field }) => field)).not.toContain('office');
  expect(String(await exported(tenant))).not.toMatch(/office/i);
});
