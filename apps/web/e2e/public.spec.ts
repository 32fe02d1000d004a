import { bodyOf, lostItem } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, followMenu, heading } from './support/steps.ts';

test('the header and footer lead to pages that need no settings', async ({ page, tenant }) => {
  const name = `The ${tenant.slug} portal`;
  await page.goto('/features');
  await expect(page).toHaveURL('/feature');

  for (const [link, path, text] of [
    ['About', '/about', `${name} is a place to report missing people`],
    ['Features', '/feature', 'Filter by location'],
    ['Contact', '/contact', 'Kigali, Rwanda'],
    ['Meet the team', '/team', 'The team has not been introduced yet'],
    ['Video', '/Video', 'Keep your reference'],
    ['Accessibility', '/accessibility', 'has not had an independent audit'],
    ['Privacy', '/privacy', 'is deleted when the search ends'],
  ] as const) {
    const inFooter = page.getByRole('contentinfo').getByRole('link', { name: link });
    await ((await inFooter.count()) ? inFooter.click() : followMenu(page, link));
    await expect(page).toHaveURL(path);
    await expect(page.getByRole('main')).toContainText(text);
    await audit(page);
  }

  await tenant.admin.put('/tenant/plugins/face-search', { enabled: false });
  await page.reload();
  await expect(heading(page, 'Your reports')).toBeVisible();
  await expect(heading(page, 'Photo search')).toBeHidden();
});

test('a portal that takes no people speaks of none', async ({ page, tenant }) => {
  bodyOf(await tenant.admin.patch('/categories/person', { enabled: false }));
  await actAs(page, await tenant.signUp());

  for (const [path, text] of [
    ['/about', 'to report what you have lost'],
    ['/contact', 'tell us what you know'],
    ['/privacy', 'A photo of a document is blurred'],
    ['/accessibility', 'Known limits'],
    ['/post', 'Something else'],
    ['/product', 'Tell us what is missing'],
    ['/founditems', 'Report a found item'],
    ['/reportform', 'does not take reports of this kind'],
    ['/search/photo', 'Everything that has been reported'],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(text);
    await expect(page.locator('body')).not.toContainText(
      /(missing|found) (person|people)|person who|child|police|\bfaces?\b|tenant/i,
    );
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
  await button(page, 'See more').click();
  await expect(page.getByRole('dialog')).toContainText('Reference');
  await audit(page);
  await page.getByRole('link', { name: 'Open the full report' }).click();
  await expect(page.getByRole('article')).toBeVisible();
  await audit(page);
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
