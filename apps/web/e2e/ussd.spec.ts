import { bodyOf } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, followMenu } from './support/steps.ts';

test('a visitor of the demo claims a document on the drawn phone', async ({ page, server }) => {
  const screen = page.getByRole('status', { name: 'Screen' });
  const field = page.getByLabel('Your answer');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  async function answer(typed: string, next: string | RegExp) {
    await (/^\d$/.test(typed) ? press(typed) : field.fill(typed));
    await press('Send');
    await expect(screen).toContainText(next);
  }

  await page.goto(server.url('demo'));
  await followMenu(page, 'Try it by USSD');
  await expect(screen).toContainText('Press Dial');
  await press('Dial');
  await expect(screen).toContainText('3 Ikinyarwanda');
  await answer('1', '1 Was my document found?');
  await audit(page, 'ussd-360');
  await answer('1', 'Type the number');

  // A lost answer keeps what was typed, and sending it again goes on.
  await page.route('**/demo-sessions', (route) => route.abort(), { times: 1 });
  await field.fill('demo 0042 7781');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await press('Send');
  await expect(screen).toContainText(/1 Claim \S+, Gasabo, Kigali/);
  await page.setViewportSize({ width: 1280, height: 900 });
  await audit(page, 'ussd-1280');

  await answer('1', 'full name');
  await answer('Eric Mugisha', 'Show that it is yours');
  await answer('It was issued in Kigali', /Your claim on \S+ was sent/);
  await expect(field).toBeHidden();
  await press('End');
  await expect(screen).toContainText('Press Dial');
});

test('a real portal has the callback’s address, and no phone to play', async ({ page, tenant }) => {
  const settings = { secret: 'only-for-the-gateway' };
  bodyOf(await tenant.admin.put('/tenant/plugins/ussd', { enabled: true, settings }));
  await actAs(page, tenant.admin);

  await page.goto('/admin/plugins/ussd');
  await expect(page.getByLabel('Callback address')).toHaveValue(
    /\/plugins\/ussd\/sessions\/SECRET$/,
  );
  await audit(page, 'ussd-admin-360');
  await page.setViewportSize({ width: 1280, height: 900 });
  await audit(page, 'ussd-admin-1280');
  await expect(page.getByRole('link', { name: 'Try it by USSD' })).toHaveCount(0);

  await page.goto('/ussd');
  await expect(page.getByRole('heading', { name: 'Only the demo has this page' })).toBeVisible();
});
