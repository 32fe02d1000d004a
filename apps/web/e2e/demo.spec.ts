import { DEMO_PASSWORD, demoAddress } from '@reunion/contracts/demo';
import { ApiClient, partnerMatches } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, candidates, heading } from './support/steps.ts';

test('a visitor tries photo search, and enters the demo with one click', async ({
  page,
  server,
}) => {
  const demo = server.url('demo');
  await page.goto(`${demo}/search/photo`);
  // It waits until the new demo's photos have been read.
  await button(page, 'Sandrine').click({ timeout: 90_000 });
  await expect(candidates(page).first()).toContainText('Sandrine Mukamana');

  await page.goto(`${demo}/signin`);
  // As if someone had changed the account's password.
  await page.route(
    '**/api/v1/sessions',
    (route) =>
      route.continue({ postData: { email: 'admin@demo.example', password: 'no longer it' } }),
    { times: 1 },
  );
  await button(page, 'Enter as an admin').click();
  await expect(page.getByRole('alert')).toContainText('changed or closed the demo account admin@');
  await audit(page);
  await button(page, 'Enter as staff').click();
  await expect(page).toHaveURL(`${demo}/dashboardadmin`);
  // The worker compares the two portals' reports in the background.
  const staff = new ApiClient(server.port, 'demo.localhost');
  await staff.signIn(demoAddress('staff', 'demo'), DEMO_PASSWORD);
  await expect.poll(() => partnerMatches(staff), { timeout: 60_000 }).not.toEqual([]);
  await page.goto(`${demo}/desk/partners`);
  await expect(page.getByText('A possible match at Lakeside Coaches')).toBeVisible();
  await audit(page, 'demo-partners');

  await page.goto('/signin');
  await expect(heading(page, 'Sign in')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Enter as/ })).toHaveCount(0);
});
