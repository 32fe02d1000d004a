import type { Page } from '@playwright/test';
import { appCode, linkIn, operatorOf, PASSWORD, readMail } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, fill, heading, link, submitSignIn } from './support/steps.ts';

async function auditBothWidths(page: Page, name?: string) {
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await audit(page, name && `${name}-${width}`);
  }
}

test('an operator sets up, then creates, limits, suspends and deletes a portal', async ({
  page,
  context,
  server,
}) => {
  test.slow();
  const account = { Email: 'operator@platform.example', Password: PASSWORD };
  await page.goto(/\S+\/console\/set-up#\S+/.exec(server.process.output)![0]);
  await fill(page, account);
  await auditBothWidths(page);
  await button(page, 'Save and open the console').click();

  await link(page, 'New portal').click();
  await fill(page, { 'Portal name': 'Aéroport d’Huye' });
  await expect(page.getByText(/^aeroport-dhuye\.localhost:\d+ is available$/)).toBeVisible();
  await fill(page, { Subdomain: 'www' });
  await expect(page.getByText('This subdomain is reserved')).toBeVisible();
  await fill(page, { Subdomain: 'demo' });
  await expect(page.getByText('This subdomain is taken')).toBeVisible();
  await auditBothWidths(page);
  await fill(page, { Subdomain: 'HUYE ', 'Portal name': 'Huye Airport' });
  await fill(page, { 'First name': 'Test', 'Last name': 'Admin', ...account });
  await button(page, 'Create the portal').click();
  await expect(link(page, 'Open the portal')).toHaveAttribute(
    'href',
    `${server.url('huye')}/dashboardadmin`,
  );
  await auditBothWidths(page);

  await link(page, 'Set quotas').click();
  await fill(page, { Reports: 'many', Staff: '2' });
  await button(page, 'Save quotas').click();
  await expect(page.getByText('Enter a whole number')).toBeVisible();
  await fill(page, { Reports: '5000' });
  await button(page, 'Save quotas').click();
  await expect(page.getByRole('region', { name: 'Usage' })).toContainText('0 of 5,000');

  // The sign-in ends in the middle of the work, and the page comes back after a new one.
  await context.clearCookies();
  await button(page, 'Save quotas').click();
  await fill(page, account);
  await auditBothWidths(page);
  await button(page, 'Sign in').click();
  await button(page, 'Suspend').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Suspend' }).click();
  await expect(button(page, 'Resume')).toBeVisible();
  await auditBothWidths(page);

  const visitor = await context.newPage();
  await visitor.goto(server.url('huye'));
  await expect(heading(visitor, 'This portal is closed for now.')).toBeVisible();
  await expect(visitor.locator('main')).toHaveCSS('border-radius', '16px');
  await auditBothWidths(visitor);
  await visitor.close();

  await link(page, 'Portals').first().click();
  await expect(page.getByRole('listitem').first()).toBeVisible();
  await auditBothWidths(page);
  await page.getByRole('searchbox').fill('huye');
  await expect(page.getByRole('listitem')).toHaveText([/Huye Airport.*Suspended.*1 of 2/]);
  await link(page, 'Huye Airport').click();
  await button(page, 'Delete').click();
  await expect(button(page, 'Delete for good')).toBeDisabled();
  await fill(page, { 'Type “huye” to confirm': 'huye' });
  await auditBothWidths(page);
  await button(page, 'Delete for good').click();
  await expect(heading(page, 'The portal has been deleted')).toBeVisible({ timeout: 60_000 });

  await link(page, 'Sign-up').click();
  await page.getByRole('switch').click();
  await expect(page.getByText(`On. The form is at ${server.url()}/start`)).toBeVisible();
  await auditBothWidths(page);
  await link(page, 'Log').click();
  await expect(page.getByText('Portal “huye” deleted')).toBeVisible();
  await auditBothWidths(page);

  await link(page, 'Account').click();
  await button(page, 'Set up two-step verification').click();
  await fill(page, { Password: PASSWORD });
  const offered = page.waitForResponse('**/two-step/key');
  await button(page, 'Continue').click();
  const { key } = await (await offered).json();
  await fill(page, { 'Code from your app': appCode(key) });
  await auditBothWidths(page, 'operator-key');
  await button(page, 'Turn on').click();
  await button(page, 'I have saved them').click();
  await expect(page.getByText('Recovery codes left: 10')).toBeVisible();
  await auditBothWidths(page, 'operator-account');
  await button(page, 'Sign out').click();
  await expect(heading(page, 'Operator’s console')).toBeVisible();
  await fill(page, account);
  await button(page, 'Sign in').click();
  await fill(page, { 'Code from your app': appCode(key, Date.now() + 30_000) });
  await auditBothWidths(page, 'operator-code');
  await button(page, 'Continue').click();
  await expect(heading(page, 'Account')).toBeVisible();
});

test('an enterprise starts its own portal from a mailed link', async ({ page, server }) => {
  const email = 'office@coaches.example';
  await operatorOf(server).patch('/platform/settings', { selfSignUp: true });
  await page.goto(server.url());
  await link(page, 'Start your own portal').click();
  await fill(page, { 'Portal name': 'Coaches', 'First name': 'Test', 'Last name': 'Admin' });
  await button(page, 'Send me the link').click();
  await expect(page.getByText('Email is required')).toBeVisible();
  await auditBothWidths(page);
  await fill(page, { Email: email });
  await button(page, 'Send me the link').click();
  await expect(heading(page, 'Check your email')).toBeVisible();
  await audit(page);

  await page.goto(linkIn(await readMail(server.dataDir, email), '/start/confirm').href);
  await fill(page, { Password: PASSWORD });
  await auditBothWidths(page);
  await button(page, 'Create the portal').click();
  await link(page, 'Open the portal').click();
  await expect(page).toHaveURL(/^http:\/\/coaches\.localhost:\d+\/signin/);
  await submitSignIn(page, { email, password: PASSWORD });
  await expect(page).toHaveURL(`${server.url('coaches')}/dashboardadmin`);
});
