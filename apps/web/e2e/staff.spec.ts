import { lostItem } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, fill, heading } from './support/steps.ts';

test('a found person is public only once staff publish the report', async ({ page, tenant }) => {
  await actAs(page, await tenant.signUp());
  await page.goto('/foundperson');
  await fill(page, { 'First name': 'Gaspard', Age: '74', District: 'Huye', Village: 'Kabeza' });
  await button(page, 'Send report').click();
  await expect(page.getByRole('dialog')).toContainText('This report is not public yet');

  await page.context().clearCookies();
  await page.goto('/products');
  await expect(page.getByText('No found people are listed.')).toBeVisible();

  await actAs(page, tenant.admin);
  await page.goto('/dashboardadmin');
  await audit(page);
  await button(page, 'Publish Gaspard').click();
  await expect(page.getByText('Nothing is waiting for review')).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/products');
  await expect(heading(page, 'Gaspard')).toBeVisible();
  const [published] = await tenant.visitor.listReports();
  await page.goto(`/reports/${published?.id}`);
  await expect(page.getByRole('article')).toContainText('Huye');
  await expect(page.getByRole('article')).not.toContainText('Kabeza');
  await expect(button(page, 'Delete')).toBeHidden();
  await audit(page);
});

test('lists page and filter on the server, and keep both in the address', async ({
  page,
  tenant,
}) => {
  await tenant.admin.postReport(lostItem());
  for (let bag = 1; bag <= 24; bag++)
    await tenant.admin.postReport(lostItem({ properties: { title: `Bag ${bag}` } }));

  await page.goto('/products');
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(12);
  await button(page, 'Show more reports').click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(24);
  await button(page, 'Show more reports').click();
  await expect(heading(page, 'Umbrella')).toBeVisible();

  await actAs(page, tenant.admin);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/admin/reports');
  const titles = page.getByRole('table').getByRole('link');
  await button(page, 'Next').click();
  await expect(titles).toHaveText(['Umbrella']);
  await page.reload();
  await button(page, 'Hide Umbrella').click();
  await page.getByLabel('Why is it hidden?').fill('Posted as a test');
  await agree(page, 'Hide');
  await expect(button(page, 'Reopen Umbrella')).toBeFocused();
  await audit(page);
  await button(page, 'Previous').click();
  await expect(titles).toHaveCount(24);

  await page.getByRole('combobox', { name: 'Status' }).selectOption('Hidden');
  await page.getByRole('searchbox').fill('umbrella');
  await expect(page).toHaveURL('/admin/reports?status=hidden&q=umbrella');
  await expect(titles).toHaveText(['Umbrella']);
  await page.setViewportSize({ width: 360, height: 740 });
  await audit(page);
});

test('turning a plugin off takes away its menu entry and its page', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  await page.goto('/admin/health');
  await expect(page.getByText('No job has failed')).toBeVisible();
  await audit(page);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/admin/plugins');
  const entry = page.getByRole('link', { name: 'Search by photo' });
  await expect(entry).toBeVisible();
  await page.getByRole('switch', { name: 'Photo search' }).click();
  await page.getByRole('button', { name: 'Turn off' }).click();
  await expect(entry).toBeHidden();

  await page.goto('/search/photo');
  await expect(heading(page, 'Page not found')).toBeVisible();
});
