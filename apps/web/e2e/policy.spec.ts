import { foundDocument, foundItem, PASSWORD } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, heading, submitSignIn } from './support/steps.ts';

test('an airport sets its terminals and gates, and a visitor filters by gate', async ({
  page,
  tenant,
}) => {
  await actAs(page, tenant.admin);
  await page.goto('/admin/places');
  await button(page, 'Airport').click();
  await button(page, 'Save changes').click();
  await expect(page.getByRole('dialog')).toContainText('The built-in places of Rwanda');
  await audit(page);
  await button(page, 'Change the levels').click();

  await page.getByLabel('Names to add (Terminal)').fill('Terminal 1\nTerminal 2\n');
  await button(page, 'Add').click();
  await expect(page.getByRole('list', { name: 'Terminal' }).getByRole('link')).toHaveText([
    'Terminal 1',
    'Terminal 2',
  ]);
  await page.getByRole('link', { name: 'Terminal 2' }).click();
  await page.getByLabel('Names to add (Gate)').fill('Gate 7\nGate 8');
  await button(page, 'Add').click();
  for (const [title, gate] of Object.entries({ Scarf: 'Gate 7', Wallet: 'Gate 8' })) {
    await tenant.admin.postReport(
      foundItem({ place: ['Terminal 2', gate], properties: { title } }),
    );
  }
  await page.getByRole('button', { name: /Rename.*Gate 7/ }).click();
  await page.getByLabel('New name').fill('gate 8');
  await button(page, 'Rename').click();
  await expect(page.getByText('Another place here has this name')).toBeVisible();
  await audit(page);
  await page.getByLabel('New name').fill('Gate B7');
  await button(page, 'Rename').click();
  await expect(page.getByText('Renamed. Reports updated: 1')).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/products');
  await expect(page.getByText('Wallet')).toBeVisible();
  await page.getByRole('button', { name: /^Date.*place/ }).click();
  await page.getByLabel('Search for a place').fill('b7');
  await page.getByRole('option', { name: /Gate B7/ }).click();
  await expect(page.getByText('Wallet')).toBeHidden();
  await expect(page.getByText('Scarf')).toBeVisible();
});

test('a portal is made private, and the log shows who did it and who read what', async ({
  page,
  tenant,
}) => {
  const report = await tenant.admin.postReport(foundDocument());
  await tenant.admin.patch('/tenant', { about: 'For our own people.' });
  await actAs(page, tenant.admin);
  await page.goto('/admin/policy');
  await page.getByLabel('Nobody').check();
  await expect(page.getByText('Not saved yet.')).toBeVisible();
  await button(page, 'Save who may search').click();
  await expect(page.getByText('Not saved yet.')).toBeHidden();
  await page.getByLabel('Only people with an account').check();
  await page.getByLabel('Missing people').check();
  await audit(page);
  await button(page, 'Save changes').click();
  await expect(page.getByText('You have unsaved changes.')).toBeHidden();

  await page.context().clearCookies();
  await page.goto('/about');
  await expect(page).toHaveURL('/signin?next=%2Fabout');
  await audit(page);
  await submitSignIn(page, { email: `admin@${tenant.slug}.example`, password: PASSWORD });
  await expect(page.getByText('For our own people.')).toBeVisible();

  await tenant.admin.get(`/reports/${report.id}`);
  await page.goto('/admin/audit');
  const entries = page.getByRole('list', { name: 'Entries' }).locator('> li');
  await expect(entries.filter({ hasText: 'private portal' })).toContainText('Test Admin');
  await expect(page.getByText('Turned off a plugin: Photo search')).toBeVisible();
  await page.getByLabel('About (reference or email)').fill(report.reference);
  await expect(entries).toHaveText([/Read hidden details of.*Document number/, /Posted a report/]);
  await page.reload();
  await expect(entries).toHaveCount(2);
  await audit(page);
  await entries.first().getByRole('link', { name: report.reference }).click();
  await expect(heading(page, /Niyonzima/)).toBeVisible();
});
