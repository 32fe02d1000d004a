import type { Locator, Page } from '@playwright/test';
import { foundDocument, foundPerson, lostItem, lostPerson } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, fill } from './support/steps.ts';

const DESK = { width: 1280, height: 800 };

const SCREENS = [
  {
    path: '/productadmin',
    report: foundDocument({ direction: 'lost' }),
    name: 'Jean Claude Niyonzima',
    labels:
      'Email|Document type|Name on document|Place of issue|Date lost|Where lost|Comment|Status',
    shows: 'Rwanda, Kigali, Gasabo, Remera, Rukiri I, Amajyambere',
    empty: 'No lost documents found.',
    updated: 'Document updated successfully!',
    updateFailed: 'Error updating document',
    deleted: 'Document successfully deleted!',
    deleteFailed: 'Error deleting document',
  },
  {
    path: '/foundd',
    report: foundDocument(),
    name: 'Jean Claude Niyonzima',
    labels:
      'Photo|Document type|Name on document|Place of issue|Date found|Kept at|Returned to owner|Status',
    shows: 'National ID',
    empty: 'No found documents found.',
    updated: 'The document has been updated.',
    updateFailed: 'There was an error updating the document.',
    deleted: 'The document has been deleted.',
    deleteFailed: 'There was an error deleting the document.',
  },
  {
    path: '/orders',
    report: foundPerson(),
    name: 'Eric',
    labels: 'Photo|Email|First name|Last name|Race|Country of origin|Age|Comment|Status',
    shows: 'No photo available',
    empty: 'No found people to show.',
    updated: 'Person updated successfully!',
    updateFailed: 'An error occurred while updating the found person.',
    deleted: 'Found person has been deleted successfully!',
    deleteFailed: 'An error occurred while deleting the found person.',
  },
  {
    path: '/transactions',
    report: lostPerson({ place: ['Rwanda', 'Kigali'] }),
    name: 'Aline Uwase',
    edit: 'Update',
    labels: 'Race|Country of origin|Age|Missing since|Last seen|Comment|Found|Status',
    shows: 'Rwanda, Kigali',
    empty: 'No missing people found.',
    updated: 'The lost person has been successfully updated.',
    updateFailed: 'Failed to update the lost person.',
    deleted: 'The lost person has been successfully deleted.',
    deleteFailed: 'Failed to delete the lost person.',
  },
];

async function expectOutcome(page: Page, role: 'status' | 'alert', text: string): Promise<void> {
  const dialog = page.getByRole('dialog', { name: 'Notification' });
  await expect(dialog.getByRole(role)).toContainText(text);
  await button(dialog, 'Close').click();
}

function titles(page: Page): Locator {
  return page.getByRole('table').getByRole('link');
}

for (const { path, report, name, edit = 'Edit', labels, shows, ...texts } of SCREENS) {
  test(`${path} edits and deletes, and tells how each went`, async ({ page, tenant }) => {
    const { id } = await tenant.admin.postReport(report);
    await tenant.admin.postReport(lostItem());
    const record = `**/api/v1/reports/${id}`;
    const dropOnce = () => page.route(record, (route) => route.abort(), { times: 1 });
    await actAs(page, tenant.admin);
    await page.setViewportSize(DESK);
    await page.goto(path);

    await expect(page.locator('th:not(:first-child, :last-child), dt')).toHaveText(
      labels.split('|'),
    );
    await expect(page.getByText(shows, { exact: true })).toBeVisible();
    await button(page, `${edit} ${name}`).click();
    await fill(page, { Comment: 'Seen at the market' });
    await audit(page);
    await dropOnce();
    await button(page, 'Update').click();
    await expectOutcome(page, 'alert', texts.updateFailed);
    await button(page, 'Update').click();
    await expectOutcome(page, 'status', texts.updated);
    await expect(button(page, `${edit} ${name}`)).toBeFocused();
    expect((await tenant.admin.get(`/reports/${id}`)).body.comment).toBe('Seen at the market');

    await page.setViewportSize({ width: 360, height: 740 });
    await expect(page.getByLabel('Sort by')).toBeVisible();
    await audit(page);
    await dropOnce();
    await button(page, `Delete ${name}`).click();
    await button(page, 'Delete').click();
    await expectOutcome(page, 'alert', texts.deleteFailed);
    await button(page, `Delete ${name}`).click();
    await button(page, 'Delete').click();
    await expectOutcome(page, 'status', texts.deleted);
    await expect(page.getByText(texts.empty)).toBeVisible();
  });
}

test('order, filters and page survive a reload and Back', async ({ page, tenant }) => {
  const bags = Array.from({ length: 25 }, (_, index) => `Bag ${index + 10}`);
  for (const title of [...bags, 'Umbrella'])
    await tenant.admin.postReport(lostItem({ properties: { title } }));
  await actAs(page, tenant.admin);
  await page.setViewportSize(DESK);
  await page.goto('/admin/items');

  await button(page, 'Item').click();
  await expect(titles(page)).toHaveText(bags.slice(0, 24));
  await page.getByRole('searchbox').fill('bag');
  await expect(page).toHaveURL('/admin/items?sort=properties.title&order=asc&q=bag');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await button(page, 'Next').click();
  await expect(titles(page)).toHaveText(['Bag 34']);
  await page.reload();
  await expect(titles(page)).toHaveText(['Bag 34']);
  await expect(page.getByRole('searchbox')).toHaveValue('bag');
  await expect(page.locator('[aria-sort=ascending]')).toHaveText('Item');

  await page.getByLabel('Lost or found').selectOption('Found');
  await expect(page.getByText('No items found.')).toBeVisible();
  await page.goBack();
  await expect(titles(page)).toHaveText(['Bag 34']);

  await page.route('**/api/v1/reports?*', (route) => route.abort());
  await button(page, 'Item').click();
  await expect(page.getByRole('alert')).toContainText('This could not be loaded');
  await audit(page);
  await page.route('**/api/v1/reports?*', (route) => route.fulfill({ json: {} }));
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('Unexpected response format');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(titles(page)).toHaveText(bags.toReversed().slice(0, 24));
});

test('a bulk action names what failed, and keeps it selected', async ({ page, tenant }) => {
  const post = (title: string) => tenant.admin.postReport(lostItem({ properties: { title } }));
  await (await tenant.signUp()).postReport(foundPerson());
  const keys = await post('Keys');
  await post('Radio');
  await post('Scarf');
  await actAs(page, tenant.admin);
  await page.setViewportSize(DESK);
  await page.goto('/admin/reports');

  await page.getByLabel('Select Scarf').focus();
  for (const key of ['x', 'ArrowDown', 'x']) await page.keyboard.press(key);
  await button(page, 'Hide (2)').click();
  await page.getByLabel('Why is it hidden?').fill('Posted as a test');
  await agree(page, 'Hide');
  await expect(button(page, 'Reopen Radio')).toBeVisible();
  await expect(button(page, 'Hide Keys')).toBeVisible();
  await page.getByLabel('Select all on this page').check();
  await button(page, 'Publish (1)').click();
  await expect(button(page, 'Publish Eric')).toBeHidden();

  await page.getByLabel('Select all on this page').check();
  await audit(page);
  await page.route(`**/api/v1/reports/${keys.id}`, (route) => route.abort(), { times: 1 });
  await button(page, 'Resolve (2)').click();
  await agree(page, 'Resolve');
  await expect(page.getByRole('group', { name: 'How did it end?' })).toContainText('required');
  await page.getByLabel('Reunited').check();
  await expect(page.getByRole('dialog')).toContainText('not possible for: Keys');
  await audit(page, 'bulk-outcome');
  await page.getByLabel('Report withdrawn').check();
  await agree(page, 'Resolve');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([/^Keys/]);
  await audit(page);
  await expectOutcome(page, 'alert', '1 of 2 failed');
  expect(await tenant.admin.listReports('status=resolved')).toMatchObject([
    { title: 'Eric', outcome: 'withdrawn' },
  ]);

  await button(page, 'Delete (1)').click();
  await button(page, 'Delete').click();
  await expect(titles(page)).toHaveText(['Scarf', 'Radio', 'Eric']);
});
