import type { Page } from '@playwright/test';
import { foundDocument, lostItem, PASSWORD, plainPhoto, readMail } from '@reunion/testing';
import { expect, test } from './support/fixtures.ts';
import {
  actAs,
  button,
  choosePhoto,
  fill,
  submitCode,
  submitSignIn,
  submitSignUp,
} from './support/steps.ts';

const dropNext = (page: Page, path: string) =>
  page.route(`**/api/v1${path}`, (route) => route.abort(), { times: 1 });
const alert = (page: Page) => page.getByRole('alert').filter({ visible: true }).last();

test('a used-up code is refused, and a new one can be asked for', async ({ page, server }) => {
  const email = 'clumsy@example.org';
  await page.goto('/otp-verify');
  await expect(page.getByRole('link', { name: 'Forgot your password?' })).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Sign up' }).click();
  await expect(page.getByLabel('Email')).toHaveAttribute('type', 'email');
  await submitSignUp(page, { email, password: PASSWORD });
  const { code } = await readMail(server.dataDir, email);

  await submitCode(page, code === '00000' ? '11111' : '00000');
  await expect(alert(page)).toContainText('Invalid OTP. Please try again.');
  for (let tries = 0; tries < 5; tries++) {
    const answered = page.waitForResponse('**/pending-code/verify');
    await button(page, 'Verify OTP').click();
    await answered;
  }
  await expect(alert(page)).toContainText('This code is no longer valid');

  await page.reload();
  await dropNext(page, '/pending-code/resend');
  await button(page, 'Send a new code').click();
  await expect(alert(page)).toBeVisible();
  await button(page, 'Send a new code').click();
  await expect(page.getByText('A new code is on its way')).toBeVisible();
  await submitCode(page, (await readMail(server.dataDir, email, 2)).code);
  await expect(page).toHaveURL('/dash');
});

test('signing in is busy until the server has answered', async ({ page }) => {
  let answer!: () => void;
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/v1/sessions', (route) => answered.then(() => route.continue()));
  await page.goto('/signin');

  await submitSignIn(page, { email: 'nobody@example.org', password: PASSWORD });

  await expect(button(page, 'Loading...')).toBeDisabled();
  answer();
  await expect(alert(page)).toContainText('Invalid email or password');
});

test('a failed edit or profile change says so, and keeps what was typed', async ({
  page,
  tenant,
}) => {
  const user = await tenant.signUp();
  const { id } = await user.postReport(lostItem());
  await actAs(page, user);

  for (const [path, call, label, submit] of [
    [`/reports/${id}/edit`, `/reports/${id}`, 'Brand', 'Update'],
    ['/profile', '/me', 'Last name', 'Save'],
  ] as const) {
    await page.goto(path);
    await fill(page, { [label]: 'Kanga' });
    await dropNext(page, call);
    await button(page, submit).click();

    await expect(alert(page)).toBeVisible();
    await expect(page.getByLabel(label)).toHaveValue('Kanga');
  }
});

test('a document that was disposed of is not returned until staff say so', async ({
  page,
  tenant,
}) => {
  const { id, photos } = await tenant.admin.postReport(foundDocument(), [await plainPhoto()]);
  await tenant.admin.patch(`/reports/${id}`, { status: 'resolved', outcome: 'disposed' });
  const returned = page.getByRole('checkbox', { name: 'Returned to owner' });
  await actAs(page, tenant.admin);
  await page.goto(`/reports/${id}/edit`);
  await expect(returned).not.toBeChecked();

  await returned.check();
  await page.getByRole('button', { name: /^Remove/ }).click();
  await choosePhoto(page, await plainPhoto('#c44'));
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(1);
  await button(page, 'Update').click();
  await expect(page).toHaveURL(`/reports/${id}`);

  const { body } = await tenant.admin.get(`/reports/${id}`);
  expect(body).toMatchObject({
    outcome: 'returned',
    photos: [{ id: expect.not.stringMatching(photos[0]!.id) }],
  });
  await page.goto(`/reports/${id}/edit`);
  await returned.uncheck();
  await expect(page.getByText('Saving opens this report again')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page).toHaveURL(`/reports/${id}`);
  expect((await tenant.admin.get(`/reports/${id}`)).body.status).toBe('resolved');
});

test('the found people of the landing page can fail and come back', async ({ page }) => {
  await page.route('**/api/v1/reports?*', (route) => route.abort());
  // The server would bring them with the page.
  await page.goto('/about');
  await page.getByRole('banner').getByRole('link').first().click();
  const found = page.getByRole('region', { name: 'Found missing people' });
  await expect(found.getByRole('alert')).toBeVisible();
  await page.unrouteAll();

  await button(found, 'Try again').click();

  await expect(page.getByText('No found people are listed.')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveAttribute('type', 'email');
  await expect(page.getByLabel('Phone')).toHaveAttribute('type', 'tel');
});

test('sign-up and reset show why the server refused', async ({ page }) => {
  const account = { email: 'eager@example.org', password: PASSWORD };
  const json = { status: 429, code: 'rate_limited', detail: '', params: { minutes: 7 } };
  await page.route(/\/(sign-ups|password-resets)$/, (route) =>
    route.fulfill({ status: 429, json }),
  );

  await page.goto('/signup');
  await submitSignUp(page, account);
  await expect(alert(page)).toContainText(/Registration failed.*Please wait 7 min/);

  await page.goto('/resetpassword');
  await fill(page, {
    Email: account.email,
    'New password': PASSWORD,
    'Confirm password': PASSWORD,
  });
  await button(page, 'Reset password').click();
  await expect(alert(page)).toContainText('Please wait 7 min');
});

test('a change of role says when it fails', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);

  await page.goto('/customers');
  await button(page, `Change role admin@${tenant.slug}.example`).click();
  await page.getByRole('radio', { name: 'Staff' }).check();
  await button(page.getByRole('dialog'), 'Change role').click();
  await expect(alert(page)).toContainText('A portal must keep at least one admin.');
});
