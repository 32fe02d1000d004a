import type { Page } from '@playwright/test';
import { foundDocument, lostItem, lostPerson } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, fill, heading } from './support/steps.ts';

const list = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('the lists say when they are loading, broken or empty', async ({ page }) => {
  const missing = list(page, 'List of missing people');
  const loading = missing.getByText('Loading...').waitFor();
  await page.route('**/api/v1/reports?*', (route) => loading.then(() => route.abort()));
  await page.goto('/products?category=person&direction=lost');
  await loading;
  await expect(missing).toContainText('This could not be loaded');
  await audit(page);

  await page.unrouteAll({ behavior: 'wait' });
  await page.route('**/api/v1/reports?*', (route) => route.fulfill({ json: { people: [] } }));
  await button(page, 'Try again').click();
  await expect(missing).toContainText('Unexpected response format');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(missing).toContainText('No missing people found.');
  await page.getByRole('link', { name: 'Clear the filters' }).click();
  await expect(list(page, 'Found documents')).toContainText('No found documents found.');
  await expect(list(page, 'Lost documents')).toContainText('No lost documents found.');
  await audit(page);
});

test('a card opens its details, takes a message and leads to a link to share', async ({
  page,
  tenant,
  context,
}) => {
  const contact = { email: 'private@example.org', showEmail: false };
  const person = await tenant.admin.postReport(
    lostPerson({ place: ['Rwanda', 'Kigali'], contact }),
  );
  await tenant.admin.postReport(foundDocument());
  await page.goto('/products');
  const dialog = page.getByRole('dialog');

  const documents = list(page, 'Found documents');
  await expect(documents).toContainText(/No photo available.*Jean Claude Niyonzima.*National ID/);
  await button(documents, 'See more').click();
  await expect(dialog).toContainText(/Place of issueHuye.*Returned to ownerNo/);
  await page.keyboard.press('Escape');

  const missing = list(page, 'List of missing people');
  await expect(missing).toContainText('No image');
  await button(missing, 'See more').click();
  await expect(dialog).toContainText(
    /31 yearsLast seen.*Kigali, RwandaHave you seen this person\?.*FoundNoReport a problem/,
  );
  await expect(button(dialog, 'Close')).toBeInViewport();
  await audit(page);

  await dialog.getByRole('link', { name: 'Open the full report' }).click();
  await expect(page).toHaveURL(`/reports/${person.id}`);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => Object.defineProperty(navigator, 'share', { value: undefined }));
  await button(page, 'Share').click();
  await expect(page.getByText('The link has been copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await expect(page.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
    'href',
    `https://wa.me/?text=${encodeURIComponent(`Missing person: ${page.url()}`)}`,
  );
  await audit(page);
});

test('a list is paged, and its filters outlive a reload', async ({ page, tenant }) => {
  const elsewhere = { place: ['Rwanda', 'West'], occurredOn: '2026-01-05' };
  await tenant.admin.postReport(lostItem({ properties: { title: 'Kettle' }, ...elsewhere }));
  for (let count = 0; count < 12; count++) await tenant.admin.postReport(lostItem());
  await page.goto('/products');
  const cards = list(page, 'Other items').getByRole('listitem');
  const results = list(page, 'Search results').getByRole('listitem');
  const clear = async () => {
    await page.getByRole('link', { name: 'Clear the filters' }).click();
    await expect(cards).toHaveCount(13);
  };

  await expect(cards).toHaveCount(12);
  await button(page, 'Show more reports').click();
  await expect(cards).toHaveCount(13);

  await fill(page, { Search: 'kettle' });
  await expect(results).toHaveText([/Kettle/]);
  await expect(heading(page, 'Search results')).toBeInViewport();
  await clear();

  await page.getByText('Date and place').click();
  await fill(page, { To: '2026-02-01' });
  await expect(results).toHaveCount(1);
  await clear();
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('');

  await fill(page, { Country: 'Rwanda', Province: 'West' });
  await expect(results).toHaveCount(1);
  await page.reload();
  await button(page, 'Date and place').click();
  await expect(page.getByLabel('Province')).toHaveValue('West');
  await expect(results).toHaveText([/Kettle/]);
  await audit(page);
});
