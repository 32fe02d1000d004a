import { PASSWORD, plainPhoto, readMail } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { countDraftPhotos } from './support/drafts.ts';
import { expect, test } from './support/fixtures.ts';
import {
  actAs,
  button,
  choosePhoto,
  fill,
  heading,
  submitCode,
  submitSignIn,
  submitSignUp,
} from './support/steps.ts';

test('a guard returns to the wanted page, also by way of signing up', async ({ page, server }) => {
  const account = { email: 'guarded@example.org', password: PASSWORD };
  await page.goto('/searches?from=mail');
  await expect(heading(page, 'Sign in')).toBeVisible();
  await page.getByRole('link', { name: 'Register' }).click();

  await button(page, 'Sign up').click();
  await expect(page.getByText('First name is required')).toBeVisible();
  await expect(page.getByText('Confirm password is required')).toBeVisible();
  await audit(page);
  await fill(page, { 'First name': 'C' });
  await expect(page.getByText('First name is required')).toBeHidden();

  await submitSignUp(page, account);
  await submitCode(page, (await readMail(server.dataDir, account.email)).code);

  await expect(page).toHaveURL('/searches?from=mail');
  await expect(heading(page, 'Saved searches')).toBeVisible();
  await audit(page);

  await page.goto('/dashboardadmin');
  await expect(heading(page, 'Your account cannot open this page')).toBeVisible();
  await audit(page);
});

test('the account forms say what is wrong, and survive a dropped line', async ({ page }) => {
  const main = page.getByRole('main');
  const expectErrors = async (submit: string, messages: string[]) => {
    await button(main, submit).click();
    await expect(main.locator('[id$="-error"]')).toHaveText(
      messages.map((text) => `Error: ${text}`),
    );
  };
  const account = { email: 'offline@example.org', password: PASSWORD };
  await page.route(/\/api\/v1\/(sessions|sign-ups|password-resets)$/, (route) => route.abort());

  await page.goto('/signin');
  await expectErrors('Sign in', ['Email is required', 'Password is required']);
  await fill(page, { Email: 'no body@example', Password: 'x' });
  await expect(main.locator('[id$="-error"]')).toHaveCount(0);
  await expectErrors('Sign in', ['Email is invalid']);
  await submitSignIn(page, account);
  await expect(page.getByRole('alert')).toContainText('An error occurred. Please try again later.');

  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expectErrors('Reset password', [
    'Email is required',
    'New password is required',
    'Confirm password is required',
  ]);
  await fill(page, { Email: account.email, 'New password': 'short', 'Confirm password': 'other' });
  await expectErrors('Reset password', [
    'Password must be at least 8 characters long',
    'Passwords do not match',
  ]);
  await fill(page, { 'New password': PASSWORD, 'Confirm password': PASSWORD });
  await button(page, 'Reset password').click();
  await expect(page.getByRole('alert')).toContainText('An error occurred. Please try again later.');

  await page.getByRole('link', { name: 'Back to sign in' }).click();
  await page.getByRole('link', { name: 'Register' }).click();
  await expectErrors('Sign up', [
    'First name is required',
    'Last name is required',
    'Email is required',
    'Password is required',
    'Confirm password is required',
  ]);
  await fill(page, {
    'First name': 'C',
    'Last name': 'M',
    Email: 'a@b',
    Password: 'short',
    'Confirm password': 'other',
  });
  await expectErrors('Sign up', [
    'Email is invalid',
    'Password must be at least 8 characters long',
    'Passwords do not match',
  ]);
  await submitSignUp(page, account);
  await expect(page.getByRole('alert')).toContainText('An error occurred. Please try again.');
  await audit(page);
});

test('the sign-in page never sends anyone to another origin', async ({ page, tenant, server }) => {
  await actAs(page, tenant.admin);
  const { host } = new URL(server.url('demo'));

  for (const next of [`http://${host}/`, `//${host}`, `/\\${host}`, `/.//${host}`]) {
    await page.goto(`/signin?next=${encodeURIComponent(next)}`);
    await expect(page).toHaveURL('/dashboardadmin');
  }
});

test('pasting or autofilling 04821 fills all five boxes', async ({ page }) => {
  await page.goto('/signup');
  await submitSignUp(page, { email: 'paster@example.org', password: PASSWORD });
  const boxes = page.getByRole('textbox', { name: /^Digit/ });
  const typed = () => boxes.evaluateAll((all: HTMLInputElement[]) => all.map((box) => box.value));

  await button(page, 'Verify OTP').click();
  await expect(page.getByText('Enter all five digits')).toBeVisible();

  await boxes.nth(2).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', ' 04821\n');
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect.poll(typed).toEqual(['0', '4', '8', '2', '1']);

  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await expect(boxes.nth(3)).toBeFocused();

  await page.keyboard.type('x');
  await expect.poll(typed).toEqual(['0', '4', '8', '2', '']);

  await page.reload();
  await boxes.first().fill('04821');
  await expect.poll(typed).toEqual(['0', '4', '8', '2', '1']);
});

test('a password changes only with the mailed code', async ({ page, tenant, server }) => {
  const { email } = await tenant.signUp();
  const renewed = { email, password: 'a brand new password' };
  await page.goto('/resetpassword');
  await fill(page, {
    Email: renewed.email,
    'New password': renewed.password,
    'Confirm password': renewed.password,
  });
  await audit(page);
  await button(page, 'Reset password').click();
  await button(page.getByRole('dialog', { name: 'Notification' }), 'Close').click();

  const { code } = await readMail(server.dataDir, email, 2);
  await submitCode(page, code === '00000' ? '11111' : '00000');
  await expect(page.getByText('Invalid OTP. Please try again.')).toBeVisible();
  await submitCode(page, code);
  await expect(page).toHaveURL('/dash');

  await page.context().clearCookies();
  await page.goto('/signin');
  await submitSignIn(page, { email, password: PASSWORD });
  await expect(page.getByText('Invalid email or password')).toBeVisible();
  await audit(page);
  await submitSignIn(page, renewed);
  await expect(page).toHaveURL('/dash');
});

test('logout ends the sign-in on the server and leaves no draft', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  const cookies = await page.context().cookies();
  await page.goto('/reportform');
  await fill(page, { 'First name': 'Aline' });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('Aline');
  await choosePhoto(page, await plainPhoto());
  await expect.poll(() => countDraftPhotos(page)).toBe(1);

  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Logout').click();
  await expect(page.getByRole('link', { name: 'Sign up now, it’s free' }).first()).toBeVisible();
  await expect(page).toHaveURL('/');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expect.poll(() => countDraftPhotos(page)).toBe(0);

  await page.context().addCookies(cookies);
  await page.goto('/dash');
  await expect(heading(page, 'Sign in')).toBeVisible();
});

test('a sign-in that ends in the middle of a form costs no text', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  const { email } = user;
  await actAs(page, user);
  await page.goto('/lostform');
  await fill(page, { 'Name on document': 'Eric Habimana' });
  await page.context().clearCookies();

  await button(page, 'Send report').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await submitSignIn(page, { email, password: PASSWORD });

  await expect(page.getByLabel('Name on document')).toHaveValue('Eric Habimana');
});
