import { text } from 'node:stream/consumers';
import type { Locator, Page } from '@playwright/test';
import { lostItem, PASSWORD, plainPhoto, zip } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill, link } from './support/steps.ts';

async function send(page: Page, label: string, name: string, content: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (
    await chooser
  ).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

async function download(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return text(await file.createReadStream());
}

test('a clerk corrects a column, imports with photos, fixes the rejects, exports and undoes', async ({
  page,
  tenant,
}) => {
  await actAs(page, tenant.admin);
  await page.goto('/admin/imports');
  const sheet =
    'Depot list;;;\nThing;Couleur;Date;Lieu;Photo\nSac à dos;rouge;03/04/2025;Gasabo;sac.jpg\n<b>Keys</b>;;31/02/2025;;';
  const fromMac = Buffer.from(sheet.replace('à', '\u0088'), 'latin1');
  await send(page, 'Choose a file', 'depot 2025.csv', fromMac);

  await expect(page.getByText('which is a guess')).toBeVisible();
  await expect(page.getByLabel('Row of the headers')).toHaveValue('2');
  await page.getByLabel('Encoding').selectOption('Western (Macintosh)');
  await page.getByLabel('Row of the headers').fill('1');
  await audit(page, 'import-encoding');
  await button(page, 'Read the file again').click();
  await expect(page.getByLabel('Depot list')).toBeVisible();
  await page.reload();
  await page.getByLabel('Row of the headers').fill('2');
  await send(page, 'Choose the file again', 'depot 2025.csv', fromMac);

  await expect(page.getByText('These columns are left out: Thing.')).toBeVisible();
  await page.getByLabel('Thing').selectOption('What is it?');
  await expect(button(page, 'Import the good rows')).toBeDisabled();
  await button(page, 'Check again').click();
  await expect(page.getByRole('table', { name: 'As they will be stored' })).toContainText(
    '3 April 2025Rwanda / Kigali / Gasabo',
  );
  await send(
    page,
    'Add a ZIP of photos',
    'photos.zip',
    await zip({ 'sac.jpg': await plainPhoto() }),
  );
  await expect(page.getByText('Files in the ZIP: 1')).toBeVisible();
  expect((await tenant.admin.get('/imports')).body.items).toHaveLength(1);
  await audit(page, 'import-draft-360');
  await page.setViewportSize({ width: 1280, height: 800 });
  await audit(page, 'import-draft-1280');

  await button(page, 'Import the good rows').click();
  await expect(page.getByText('Nobody is emailed about an import')).toBeVisible();
  await audit(page, 'import-done');
  expect(await download(page, link(page, 'Download them to fix'))).toContain(
    'Date: Enter a real date,<b>Keys</b>,,31/02/2025',
  );

  // Matching one report is over before a page could show it.
  await page.route('**/api/v1/imports/*', async (route) => {
    const { body } = await tenant.admin.get(route.request().url().split('/api/v1')[1]!);
    await route.fulfill({ json: { ...body, matched: 0 } });
  });
  await page.reload();
  const matching = page.getByText('Looking for matches: 0 of 1 reports');
  await expect(matching).toBeVisible();
  await audit(page, 'import-matching');
  await page.unrouteAll({ behavior: 'wait' });
  await expect(matching).toBeHidden();

  const firstImport = page.url();
  await page.goto('/admin/imports');
  await send(page, 'Choose a file', 'depot 2025.csv', sheet.replace('\u0088', 'à'));
  await expect(page.getByRole('list', { name: 'Here already' }).getByRole('link')).toContainText(
    'Sac à dos',
  );
  await expect(button(page, 'Import the good rows')).toBeDisabled();
  await page.getByLabel('Add row 3').check();
  await audit(page, 'import-known-1280');
  await page.setViewportSize({ width: 360, height: 740 });
  await audit(page, 'import-known-360');
  await page.setViewportSize({ width: 1280, height: 800 });
  await button(page, 'Apply').click();
  await expect(button(page, 'Import the good rows')).toBeEnabled();
  await page.goto(firstImport);

  await link(page, 'See the reports').click();
  expect(await download(page, link(page, 'CSV'))).toContain('Sac à dos');
  await page.goBack();
  await button(page, 'Undo the import').click();
  await button(page.getByRole('dialog'), 'Undo the import').click();
  await expect(page.getByText('Undone', { exact: true })).toBeVisible();
  expect(await tenant.admin.listReports()).toEqual([]);
});

test('a user renews a report, restores a deleted one, and erases their account', async ({
  page,
  tenant,
}) => {
  const user = await tenant.signUp();
  const { id } = await user.postReport(lostItem());
  await user.delete(`/reports/${id}`);
  await actAs(page, user);

  await page.goto('/deleted');
  await expect(button(page, 'Restore')).toBeVisible();
  await audit(page, 'deleted-reports');
  await button(page, 'Restore').click();
  await expect(page.getByText('No deleted reports')).toBeVisible();

  await page.goto(`/reports/${id}`);
  await button(page, 'Renew').click();
  await expect(page.getByText('Renewed.', { exact: true })).toBeVisible();

  await page.goto('/profile');
  expect(await download(page, link(page, 'Download my data'))).toContain('data/reports.jsonl');
  await button(page, 'Delete my account').click();
  await fill(page, { Password: PASSWORD });
  await audit(page, 'erase-account');
  await button(page, 'Erase everything').click();
  await expect(page.getByText('Your account has been erased.')).toBeVisible();
  expect(await tenant.admin.listReports()).toEqual([]);
});

test('a download after the sign-in has ended leads to the sign-in page, and back', async ({
  page,
  tenant,
}) => {
  const user = await tenant.signUp();
  await actAs(page, user);
  await page.goto('/profile');
  await expect(link(page, 'Download my data')).toBeVisible();
  await page.context().clearCookies();

  await link(page, 'Download my data').click();

  await expect(page).toHaveURL(/\/signin\?next=%2Fprofile$/);
  await expect(page.getByLabel('Password', { exact: true })).toBeVisible();
});
