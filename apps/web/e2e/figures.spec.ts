import { readFile } from 'node:fs/promises';
import { addOffice, importFile } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, link } from './support/steps.ts';

const REGISTER = `Item,Date,Office,Outcome
Hat,2026-01-05,Huye,
Cap,2026-02-05,Huye,returned
Key,2026-02-06,Huye,
Pen,2026-02-07,Kigali,`;

test('the figures add up, keep their filters in the address, and download with them', async ({
  page,
  tenant,
}) => {
  const huye = await addOffice(tenant.admin, { name: 'Huye' });
  await addOffice(tenant.admin, { name: 'Kigali' });
  await importFile(tenant, REGISTER);
  await actAs(page, tenant.admin);
  const cells = (table: string) => page.getByRole('table', { name: table }).getByRole('cell');

  await page.goto('/admin/figures?from=2026-02&to=2026-02');
  await expect(cells('By month')).toHaveText(['1', '3', '1', '3', '33%']);
  await audit(page, 'figures');
  const hints = page.getByText('Scroll sideways');
  await expect(hints).toHaveCount(3);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(hints).toHaveCount(0);
  await page.getByLabel('Office', { exact: true }).selectOption('Huye');
  await expect(page).toHaveURL(new RegExp(`to=2026-02&office=${huye.id}`));
  await expect(cells('By office')).toHaveText(['1', '2', '1', '2', '50%']);

  const download = page.waitForEvent('download');
  await link(page, 'Register (CSV)').click();
  const register = await readFile(await (await download).path(), 'utf8');
  expect(register.match(/Hat|Cap|Key|Pen/g)).toEqual(['Hat', 'Cap', 'Key']);
});
