import { ApiClient, lostItem, PASSWORD } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill, followMenu, heading } from './support/steps.ts';

test('both choosers open their forms above their lists', async ({ page, tenant }) => {
  const selector = page.getByLabel('What would you like to report?');
  await actAs(page, await tenant.signUp());
  await page.goto('/');
  await expect(heading(page, 'Lost items')).toBeVisible();

  await followMenu(page, 'Lost items');
  await expect(page).toHaveURL('/product');
  await expect(page.getByText('No lost documents found.')).toBeVisible();
  await expect(page.getByText('No missing people found.')).toBeVisible();
  await button(page, 'Report a lost item').click();
  await expect(selector.getByRole('option')).toHaveText(['None', 'Person', 'Document']);
  await selector.selectOption('Person');
  await expect(heading(page, 'Report a missing person')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Police 112' })).toHaveAttribute('href', 'tel:112');
  await audit(page);
  await selector.selectOption('Document');
  await expect(heading(page, 'Report a lost document')).toBeVisible();
  await button(page, 'Close the report form').click();
  await expect(heading(page, 'Report a lost document')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(selector).toHaveValue('none');

  await followMenu(page, 'Found items');
  await button(page, 'Report a found item').click();
  await selector.selectOption('Person');
  await expect(heading(page, 'Report a found person')).toBeVisible();
  await selector.selectOption('Document');
  await expect(heading(page, 'Report a found document')).toBeVisible();
  await expect(page.getByText('No found documents found.')).toBeVisible();
  await audit(page);

  await page.goto('/post');
  await expect(heading(page, 'What would you like to report?')).toBeVisible();
  await audit(page);
});

test('the dashboard shows my reports and the messages about them', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  const report = await user.postReport(lostItem());
  const message = { name: 'Eric', text: 'It is <b>here</b>' };
  const { body: tip } = await tenant.visitor.post(`/reports/${report.id}/tips`, message);
  await actAs(page, user);
  await page.goto('/dash');

  await expect(page.getByRole('region', { name: 'My reports', exact: true })).toContainText(
    'Umbrella',
  );
  await expect(page.getByText(message.text)).toBeVisible();
  await audit(page);
  await page.getByRole('link', { name: 'About Umbrella' }).click();
  await expect(page).toHaveURL(`/conversations/${tip.id}`);
});

test('I change my name and password, and end another sign-in', async ({ page, tenant, server }) => {
  const user = await tenant.signUp();
  const signInElsewhere = (password: string) =>
    new ApiClient(server.port, `${tenant.slug}.localhost`).signIn(user.email, password);
  const elsewhere = await signInElsewhere(PASSWORD);
  await actAs(page, user);
  await page.goto('/dash');
  await button(page, 'User menu').click();
  await expect(page.getByRole('banner').getByText(user.email)).toBeVisible();
  await audit(page);
  await page.getByRole('link', { name: 'My profile' }).click();

  await fill(page, { 'First name': '' });
  await button(page, 'Save').click();
  await expect(page.getByText('First name is required')).toBeVisible();
  await fill(page, { 'First name': 'Zawadi' });
  await page.getByLabel('Language of our messages').selectOption('fr');
  await button(page, 'Save').click();
  await expect(page.getByText('Your details have been saved.')).toBeVisible();
  expect((await user.get('/me')).body.user).toMatchObject({ firstName: 'Zawadi', language: 'fr' });

  await page.getByRole('button', { name: /^Sign out/ }).click();
  await expect(page.getByText('That device has been signed out.')).toBeVisible();
  expect((await elsewhere.get('/me')).body.user).toBeNull();

  const renewed = 'a brand new password';
  await fill(page, {
    'Current password': 'a guess',
    'New password': renewed,
    'Confirm password': renewed,
  });
  await button(page, 'Change password').click();
  await expect(page.getByText('This is not your current password')).toBeVisible();
  await audit(page);
  await fill(page, { 'Current password': PASSWORD });
  await button(page, 'Change password').click();
  await expect(page.getByText('Your password has been changed.')).toBeVisible();
  expect((await (await signInElsewhere(renewed)).get('/me')).body.user.email).toBe(user.email);
});
