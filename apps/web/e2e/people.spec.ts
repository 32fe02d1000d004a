import type { Page } from '@playwright/test';
import { appCode, bodyOf, enrolInTwoStep, PASSWORD, startOpenIdProvider } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { mailedLink } from './support/mail-links.ts';
import { actAs, button, fill, heading, submitSignIn } from './support/steps.ts';

async function openAsVisitor(page: Page, address: string) {
  await page.context().clearCookies();
  await page.goto(address);
}

test('an invited clerk sets up the two-step verification that is required, and is later disabled', async ({
  page,
  server,
  tenant,
}) => {
  const email = `clerk@${tenant.slug}.example`;
  await enrolInTwoStep(tenant.admin);
  await actAs(page, tenant.admin);
  await page.goto('/admin/sign-in');
  await page.getByRole('switch', { name: 'Require it of staff and admins' }).click();
  await expect(page.getByText('Staff and admins now need two-step verification.')).toBeVisible();

  await page.goto('/customers');
  await button(page, 'Invite someone').click();
  await fill(page, { Email: `admin@${tenant.slug}.example` });
  await button(page, 'Send invitation').click();
  await expect(page.getByText('This address already has an account')).toBeVisible();
  await audit(page);
  await fill(page, { Email: email });
  await button(page, 'Send invitation').click();
  await expect(page.getByRole('list', { name: 'Pending invitations' })).toContainText(email);
  await audit(page);

  await openAsVisitor(page, await mailedLink(server.dataDir, email, '/invitation'));
  await fill(page, { 'First name': 'Eric', 'Last name': 'Habimana', Password: PASSWORD });
  await audit(page);
  await button(page, 'Accept invitation').click();

  await expect(heading(page, 'Set up two-step verification')).toBeVisible();
  await fill(page, { Password: PASSWORD });
  await audit(page);
  await button(page, 'Continue').click();
  await fill(page, { 'Code from your app': appCode(await page.locator('code').innerText()) });
  await audit(page);
  await button(page, 'Turn on').click();
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  const recoveryCode = await codes.first().innerText();
  await audit(page);
  await page.getByRole('link', { name: 'I have saved them' }).click();
  await expect(page).toHaveURL('/dashboardadmin');

  await openAsVisitor(page, '/profile');
  await submitSignIn(page, { email, password: PASSWORD });
  await button(page, 'Use a recovery code').click();
  await fill(page, { 'Recovery code': recoveryCode });
  await button(page, 'Continue').click();
  await expect(page.getByText('Recovery codes left: 9')).toBeVisible();
  await button(page, 'Make new recovery codes').click();
  await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
  await button(page, 'Continue').click();
  await expect(codes).toHaveCount(10);
  await audit(page);

  await actAs(page, tenant.admin);
  await page.goto('/customers');
  await button(page, `Disable ${email}`).click();
  await button(page, 'Disable').click();
  await expect(button(page, `Enable ${email}`)).toBeVisible();
  await audit(page);
});

test('an admin sets up single sign-on, and a clerk reaches a private portal through it', async ({
  page,
  server,
  tenant,
}) => {
  const redirectUri = new URL('/sign-on', server.url(tenant.slug)).href;
  const provider = await startOpenIdProvider([redirectUri]);
  const { issuer, clientId, clientSecret } = provider.settings;
  provider.people.set('aline', {
    email: 'aline@airport.example',
    email_verified: true,
    given_name: 'Aline',
    family_name: 'Uwase',
  });

  async function signOn(login: string) {
    await button(page, 'Use your work account').click();
    await page.getByLabel('User name').fill(login);
    await button(page, 'Continue').click();
  }

  try {
    bodyOf(await tenant.admin.patch('/tenant', { private: true }));
    await actAs(page, tenant.admin);
    await page.goto('/admin/sign-in');
    await expect(page.getByText(redirectUri)).toBeVisible();
    await fill(page, {
      'Provider’s address': issuer,
      'Client ID': clientId,
      'Client secret': 'mistyped',
      'Allowed email domains': '@airport.example, airline.example',
    });
    await page.getByLabel('Make them staff').check();
    await button(page, 'Save changes').click();
    await expect(page.getByText('does not accept this client ID and secret')).toBeVisible();
    await fill(page, { 'Client secret': clientSecret });
    await button(page, 'Save changes').click();
    await expect(button(page, 'Turn off single sign-on')).toBeVisible();
    await audit(page);

    await openAsVisitor(page, '/signin');
    await expect(page.getByText('Ask our staff for an invitation.')).toBeVisible();
    await audit(page);
    await signOn('nobody');
    await expect(page.getByRole('alert')).toContainText('The sign-in was cancelled');
    await audit(page);

    await page.goto('/profile');
    await signOn('aline');
    await expect(page).toHaveURL('/profile');
    await expect(page.getByLabel('Last name')).toHaveValue('Uwase');
    await expect(page.getByText('you have no password here')).toBeVisible();
  } finally {
    await provider.stop();
  }
});
