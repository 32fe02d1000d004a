import type { Page } from '@playwright/test';
import { foundDocument, lostItem, lostPerson, PASSWORD } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill } from './support/steps.ts';

const results = (page: Page) =>
  page.getByRole('region', { name: 'Search results' }).getByRole('listitem');

test('a misspelt name is found and narrowed, and the address keeps it all', async ({
  page,
  tenant,
}) => {
  for (const [lastName, age] of [
    ['Mukaruliza', 31],
    ['Mukaruriza', 62],
  ] as const) {
    await tenant.admin.postReport(lostPerson({ properties: { lastName, age } }));
  }
  await page.goto('/products');
  await fill(page, { Search: 'mukaruliza' });
  await expect(results(page)).toHaveText([/Mukaruliza/, /Mukaruriza/]);

  await page.getByLabel('Category').selectOption('person');
  await button(page, 'Date, place and details').click();
  await expect(page.getByLabel('Date of birth from')).toHaveCount(0);
  await fill(page, { 'Age from': '40' });
  await expect(page).toHaveURL('/products?q=mukaruliza&category=person&properties.age.from=40');
  await audit(page);
  await page.reload();
  await expect(results(page)).toHaveText([/Mukaruriza/]);

  await button(page, 'Remove the filter Person').click();
  await expect(page).toHaveURL('/products?q=mukaruliza');
  await button(page, 'Remove the filter “mukaruliza”').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');

  await page.goto('/products?q=a&properties.dateOfBirth=1990-01-01');
  await expect(page.getByText('There is no such detail to filter by')).toBeVisible();

  await actAs(page, tenant.admin);
  await page.goto('/admin/reports?category=person');
  await button(page, 'Date, place and details').click();
  await fill(page, { 'Age up to': '40' });
  await expect(page.getByRole('link', { name: 'Mukaruriza' })).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Mukaruliza' })).toBeVisible();
});

test('near reports are set apart, and a visitor keeps looking by way of sign-in', async ({
  page,
  tenant,
}) => {
  const properties = { firstName: 'Jean Baptiste', lastName: 'Habimana' };
  await tenant.admin.postReport(lostPerson({ properties, place: ['Rwanda', 'A/B'] }));
  const { email } = await tenant.signUp();
  await page.goto(`/products?place=${encodeURIComponent('Rwanda/A\\/B')}`);
  await expect(button(page, 'Remove the filter Rwanda › A/B')).toBeVisible();
  await expect(results(page)).toHaveText([/Habimana/]);

  await page.goto('/products?q=Jean+Bosco+Habimana');
  await expect(page.getByRole('region', { name: 'Near matches' })).toContainText('Jean Baptiste');
  await expect(page.getByRole('link', { name: 'Report a loss' })).toBeVisible();
  await audit(page);

  await page.getByRole('link', { name: 'Sign in to get an alert' }).click();
  await fill(page, { Email: email, Password: PASSWORD });
  await button(page, 'Sign in').click();
  await expect(page.getByRole('searchbox')).toHaveValue('Jean Bosco Habimana');
  await button(page, 'Keep looking for me').click();
  await expect(page.getByText('We will tell you when a new report matches it.')).toBeVisible();
});

test('a number is sent once, when it is whole', async ({ page, tenant }) => {
  const properties = {
    documentType: 'Passport',
    nameOnDocument: 'Aline Uwase',
    documentNumber: 'PC2045189',
  };
  await tenant.admin.postReport(foundDocument({ properties }));
  await page.clock.install();
  await page.goto('/products');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(...new URL(request.url()).searchParams.getAll('q')));

  await fill(page, { Search: 'PC 204518' });
  await expect(page.getByText('Type the whole number')).toBeVisible();
  await page.clock.runFor(2000);
  await fill(page, { Search: 'PC 2045189' });
  await button(page, 'Look up').click();

  await expect(results(page)).toHaveText([/Aline Uwase/]);
  expect(asked).toEqual(['PC 2045189']);
});

test('a search is saved, opened, muted and deleted', async ({ page, tenant }) => {
  await tenant.admin.postReport(lostItem());
  await actAs(page, await tenant.signUp());
  await page.goto('/products?q=umbrela&place=Rwanda/Kigali');
  await button(page, 'Save this search').click();
  await expect(page.getByText('No alert is sent for a person who is found.')).toBeVisible();
  await page.getByRole('link', { name: 'See my saved searches' }).click();

  const name = '“umbrela” · Rwanda › Kigali';
  const alert = page.getByRole('switch', { name: `Alert me for ${name}` });
  const muted = page.waitForResponse((response) => response.request().method() === 'PATCH');
  await alert.click();
  await muted;
  await page.reload();
  await expect(alert).not.toBeChecked();
  await audit(page);

  await page.getByRole('link', { name }).click();
  await expect(results(page)).toHaveText([/Umbrella/]);
  await page.goBack();
  await button(page, `Delete ${name}`).click();
  await expect(page.getByText('You have no saved searches')).toBeVisible();
});
