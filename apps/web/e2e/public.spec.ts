import { lostItem } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, followMenu, heading } from './support/steps.ts';

test('the public pages are accessible in both demo themes', async ({ page, server }) => {
  for (const slug of ['demo', 'lakeside']) {
    await page.goto(server.url(slug));
    await expect(page.getByText('Its records are fictional')).toBeVisible();
    await audit(page);

    await followMenu(page, 'Browse reports');
    await expect(heading(page, 'Browse reports')).toBeVisible();
    await audit(page);

    await page.getByRole('heading', { level: 3 }).getByRole('link').first().click();
    await expect(page.getByRole('article')).toBeVisible();
    await audit(page);
  }
});

test('the remaining pages are accessible', async ({ page, tenant, server }) => {
  await page.goto(server.url());
  await expect(page.getByRole('link', { name: /demo\.localhost/ })).toBeVisible();
  await audit(page);

  await page.goto('/no/such/page');
  await button(page, 'Menu').click();
  await audit(page);

  await page.goto('/otp-verify');
  await expect(page.getByText('No code is waiting in this browser')).toBeVisible();
  await audit(page);

  await actAs(page, tenant.admin);
  for (const path of ['/post', '/lostform', '/foundperson']) {
    await page.goto(path);
    await audit(page);
  }
});

test('one endless word does not push a page sideways', async ({ page, tenant }) => {
  const word = 'W'.repeat(100);
  await tenant.admin.postReport(
    lostItem({ properties: { title: word }, place: [word], comment: word }),
  );

  await page.goto('/products');
  await audit(page);
  await page.getByRole('link', { name: word }).click();
  await expect(page.getByRole('article')).toBeVisible();
  await audit(page);
});

test('the landing page loads at most 170 kB of JavaScript', async ({ page }) => {
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByText('No reports yet')).toBeVisible();

  const bytes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(170_000);
});

test('a list that cannot load says so, and can be tried again', async ({ page }) => {
  await page.route('**/api/v1/reports?*', (route) => route.abort());
  await page.goto('/products?category=person&direction=lost');
  await expect(page.getByRole('alert')).toContainText('Error fetching data');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('No missing people found.')).toBeVisible();
});

test('a page whose code cannot load offers a reload', async ({ page, browserErrors }) => {
  await page.route('**/assets/sign-up-page-*', (route) => route.abort(), { times: 1 });
  await page.goto('/signup');
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  await audit(page);

  expect(browserErrors.splice(0).join()).toContain('sign-up-page');
  await button(page, 'Reload the page').click();
  await expect(heading(page, 'Create your account')).toBeVisible();
});
