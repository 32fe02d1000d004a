import type { Page } from '@playwright/test';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, heading, saveChanges } from './support/steps.ts';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="150" height="30"><path d="M0 30 30 0v30zm40-20h110v12H40z" fill="#14356b"/></svg>';

const box = (page: Page, name: string) =>
  page.getByRole('textbox', { name: new RegExp(`^${name}`) });

test.beforeEach(({ page, tenant }) => actAs(page, tenant.admin));

test('a new admin brands the portal from the checklist, beside a live preview', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/dashboardadmin');
  await expect(page.getByText('0 of 6 done')).toBeVisible();
  await page.getByRole('link', { name: 'Add your logo and colours' }).click();

  const preview = page.frameLocator('iframe');
  await box(page, 'Portal name').fill('Lakeview Airport');
  await box(page, 'Main colour').fill('#ffff00');
  await expect(page.getByText(/pages show it darker/)).toBeVisible();
  await box(page, 'Main colour').fill('#14356b');
  await expect(preview.locator('header')).toContainText('Lakeview Airport');
  await expect(preview.getByText('I lost…')).toHaveCSS('background-color', 'rgb(20, 53, 107)');

  const logo = page.getByRole('group', { name: 'Logo' }).locator('input');
  await logo.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await expect(page.getByRole('alert')).toContainText('“a.png” is not a JPEG');
  await audit(page);
  await logo.setInputFiles({ name: 'a.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) });
  await expect(preview.locator('header img')).toHaveJSProperty('naturalWidth', 600);
  await saveChanges(page);
  await expect(page.getByRole('img', { name: 'Lakeview Airport' })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('--tenant-accent', '#14356b');

  await page.goBack();
  await expect(page.getByText('1 of 6 done')).toBeVisible();
  await button(page, 'Dismiss').click();
  await expect(heading(page, 'Set up your portal')).toBeHidden();
});

test('an admin on a phone writes in two languages, and then offers only one', async ({
  page,
  tenant,
}) => {
  await page.goto('/admin/content');
  await button(page, 'Add a team member').click();
  await button(page, 'Save changes').click();
  await expect(page.getByText('This is required')).toBeVisible();
  await box(page, 'Name').fill('Baggage desk');
  await box(page, 'Headline').fill('Lost a bag?');
  await button(page, 'Français').click();
  await box(page, 'Headline').fill('Bagage perdu ?');
  await button(page, 'Preview').click();
  await expect(page.frameLocator('iframe').locator('h1')).toHaveText('Bagage perdu ?');
  await audit(page);
  await button(page, 'Close').click();
  await saveChanges(page);

  await box(page, 'Name').fill('Lost property');
  await saveChanges(page);
  await tenant.admin.patch('/tenant', { team: [] });
  await box(page, 'Name').fill('Left luggage');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('alert')).toContainText('Another admin has changed this');
  await expect(box(page, 'Name')).toHaveValue('Left luggage');

  await page.goto('/admin/region');
  await page.getByLabel('Default language').selectOption('fr');
  await page.getByRole('checkbox', { name: 'English' }).uncheck();
  await page.getByRole('checkbox', { name: 'Ikinyarwanda' }).uncheck();
  await button(page, 'Save changes').click();
  await expect(page.getByLabel('Langue par défaut')).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/');
  await expect(heading(page, 'Bagage perdu ?')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Langue' })).toHaveCount(0);
});

// Verify is not pressed: this portal has no name server of the test's own.
test('an admin is shown the records that a domain needs', async ({ page }) => {
  await page.goto('/admin/domain');
  await box(page, 'Domain name').fill('192.0.2.1');
  await button(page, 'Continue').click();
  await expect(page.getByText('Enter a domain name, not an IP address')).toBeVisible();
  await box(page, 'Domain name').fill('Lost.Example.org');
  await button(page, 'Continue').click();
  await expect(page.getByText('_reunion.lost.example.org')).toBeVisible();
  await audit(page);

  await button(page, 'Remove domain').click();
  await expect(box(page, 'Domain name')).toBeEmpty();
});
