import type { Page } from '@playwright/test';
import {
  bodyOf,
  codeAfter,
  lostItem,
  newNumber,
  PASSWORD,
  readMail,
  readText,
  signInByPhone,
} from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill, heading, link, saveChanges } from './support/steps.ts';

test.use({ smsOutbox: 'on' });

const LOGIN = 'Email or phone number';

/** As it is written in Rwanda. */
const national = (phone: string) => phone.replace(/^\+250(...)(...)/, '0$1 $2 ');

async function confirmCode(page: Page, code: string): Promise<void> {
  await page.getByLabel('Digit 1 of 5').fill(code);
  await button(page, 'Confirm code').click();
}

test('a number alone signs in, and its account gets a name and an address later', async ({
  page,
  server: { dataDir },
  tenant,
}) => {
  const [phone, email] = [newNumber(), `keza@${tenant.slug}.example`];
  await page.goto('/profile');
  await expect(page.getByLabel('Password')).toBeVisible();
  await fill(page, { [LOGIN]: '+44 7400 123456' });
  await expect(page.getByLabel('Password')).toBeHidden();
  await button(page, 'Text me a code').click();
  await expect(page.getByText('This portal sends no texts to that country')).toBeVisible();
  await audit(page, 'phones-sign-in');

  await fill(page, { [LOGIN]: national(phone) });
  const code = await codeAfter(dataDir, phone, () => page.keyboard.press('Enter'));
  await expect(page.getByText(`from our text to ${phone}`)).toBeVisible();
  await audit(page, 'phones-code');
  await confirmCode(page, code);

  await expect(page.getByText(`You sign in as ${phone}.`)).toBeVisible();
  await expect(page.getByRole('switch', { name: /By text/ })).toHaveCount(5);
  await expect(page.getByRole('switch', { name: /By email/ })).toHaveCount(0);
  await audit(page, 'phones-profile');
  await fill(page, { 'Last name': 'Keza' });
  await button(page, 'Save').click();
  await expect(page.getByText('Your details have been saved.')).toBeVisible();
  await fill(page, { 'Last name': '' });
  await button(page, 'Save').click();
  await expect(page.getByText('Last name is required')).toBeVisible();

  await button(page, 'Add an email address').click();
  await fill(page, { Email: email, 'New password': PASSWORD });
  await audit(page);
  await button(page, 'Email me a code').click();
  await confirmCode(page, (await readMail(dataDir, email)).code);
  await expect(page.getByRole('switch', { name: /By email/ })).toHaveCount(6);
  await audit(page, 'phones-profile-both');

  await button(page, 'Remove number').click();
  await button(page.getByRole('dialog'), 'Remove number').click();
  await expect(page.getByText('Sign in again with your email address.')).toBeVisible();
  await page.goto('/signin?next=/profile');
  await fill(page, { [LOGIN]: email, Password: PASSWORD });
  await button(page, 'Sign in').click();
  await expect(button(page, 'Add a number')).toBeVisible();
  await expect(page.getByRole('switch', { name: /By text/ })).toHaveCount(0);
});

test('staff add a number, which does not sign them in', async ({ page, server, tenant }) => {
  const phone = newNumber();
  await actAs(page, await tenant.signUp('staff'));
  await page.goto('/profile');
  await button(page, 'Add a number').click();
  await fill(page, { 'Phone number': national(phone), Password: PASSWORD });
  await audit(page);
  await button(page, 'Text me a code').click();
  await confirmCode(page, (await readText(server.dataDir, phone)).code);
  await expect(page.getByText('Your number has been saved.')).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/signup');
  await button(page, 'Use your phone number instead').click();
  await fill(page, { 'Phone number': phone });
  await audit(page, 'phones-sign-up');
  await button(page, 'Text me a code').click();
  await confirmCode(page, (await readText(server.dataDir, phone, 2)).code);
  await expect(page.getByText('Staff cannot sign in with a texted code.')).toBeVisible();
  await audit(page, 'phones-refused');
  await link(page, 'Sign in by email').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
});

test('the link in a text stops texts and leads to the news, also on a private portal', async ({
  page,
  server: { dataDir },
  tenant,
}) => {
  const owner = await signInByPhone(dataDir, tenant.visitor);
  const report = await owner.postReport(lostItem());
  bodyOf(await tenant.visitor.post(`/reports/${report.id}/tips`, { text: 'It is at my shop.' }));
  const { text } = await readText(dataDir, owner.phone, 2);
  bodyOf(await tenant.admin.patch('/tenant', { private: true }));
  const texted = async () =>
    (await owner.get('/me/alerts')).body.items.some((alert: { text: boolean }) => alert.text);

  await page.goto('/t#cut-short');
  await expect(page.getByText('This link does not work')).toBeVisible();
  await page.goto(/http\S+/.exec(text)![0]);
  await expect(page.getByText(report.reference)).toBeVisible();
  await audit(page, 'phones-link');
  await button(page, 'Stop texts to this number').click();
  await expect(button(page, 'Start texts again')).toBeVisible();
  await audit(page, 'phones-link-stopped');
  expect(await texted()).toBe(false);
  await button(page, 'Start texts again').click();
  await expect.poll(texted).toBe(true);

  await link(page, 'Sign in to see the news').click();
  await fill(page, { [LOGIN]: owner.phone });
  await button(page, 'Text me a code').click();
  await confirmCode(page, (await readText(dataDir, owner.phone, 3)).code);
  await expect(page.getByText('It is at my shop.')).toBeVisible();
});

test('an admin allows a country, sends a test and sees the budget run out', async ({
  page,
  server,
  tenant,
}) => {
  const kenyan = '+254712345678';
  await actAs(page, tenant.admin);
  await page.goto('/admin/settings');
  await page.getByRole('link', { name: /^Texts/ }).click();
  await expect(page.getByText('No text reaches a phone')).toBeVisible();
  await expect(page.getByText('No recent texts')).toBeVisible();
  await audit(page, 'phones-admin-empty');

  await fill(page, { 'Mobile number': kenyan });
  await button(page, 'Send a test').click();
  await expect(page.getByText('This portal sends no texts to that country')).toBeVisible();
  await page.getByLabel('Another country').selectOption('Kenya');
  await button(page, 'Add').click();
  await fill(page, { 'Daily budget': '1.5' });
  await button(page, 'Save changes').click();
  await expect(page.getByText('Enter a whole number')).toBeVisible();
  await fill(page, { 'Daily budget': '1' });
  await saveChanges(page);

  await button(page, 'Send a test').click();
  await expect(page.getByText('No phone got it, as there is no gateway.')).toBeVisible();
  expect((await readText(server.dataDir, kenyan)).text).toContain('This is a test');
  await expect(page.getByText('All texts: 1 of 1')).toBeVisible();
  await expect(page.getByText('Today’s budget is used up.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Recent texts' })).toContainText('+254 ••• 678');
  await audit(page, 'phones-admin');

  await page.goto('/admin/audit');
  await expect(page.getByText('Changed the limits on texts')).toBeVisible();
});
