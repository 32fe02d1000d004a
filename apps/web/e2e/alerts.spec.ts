import { lostItem } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { mailedLink } from './support/mail-links.ts';
import { actAs, button, heading } from './support/steps.ts';

test('an alert is turned off from its mail, and on again in the profile', async ({
  page,
  tenant,
  server,
}) => {
  const user = await tenant.signUp();
  const report = await user.postReport(lostItem());
  await tenant.visitor.post(`/reports/${report.id}/tips`, { text: 'It is at my shop.' });
  const messages = async () =>
    (await user.get('/me/alerts')).body.items.find(
      ({ topic }: { topic: string }) => topic === 'messages',
    );

  await page.goto(await mailedLink(server.dataDir, user.email, '/alerts/off'));
  await audit(page);
  expect(await messages()).toMatchObject({ mail: true });
  await button(page, 'Stop these emails').click();
  await expect(page.getByText('no more emails under “Messages and replies”')).toBeVisible();
  await audit(page);

  await page.goto('/alerts/off#cut-short');
  await button(page, 'Stop these emails').click();
  await expect(heading(page, 'This link does not work')).toBeVisible();

  await actAs(page, user);
  await page.goto('/profile');
  const byMail = page.getByRole('switch', { name: 'Messages and replies, By email' });
  await expect(byMail).not.toBeChecked();
  await page.route('**/me/alerts', (route) => route.abort(), { times: 1 });
  await byMail.click();
  await expect(page.getByText('That change was not saved')).toBeVisible();
  await expect(byMail).not.toBeChecked();
  await audit(page);
  await byMail.click();
  await page.getByRole('switch', { name: 'Messages and replies, In the app' }).click();
  await expect.poll(messages).toMatchObject({ mail: true, app: false });
});

test('a contact confirms their address, and only by a press', async ({ page, tenant, server }) => {
  const user = await tenant.signUp();
  const email = `aunt@${tenant.slug}.example`;
  const report = await user.postReport(lostItem({ contact: { email } }));
  await actAs(page, user);
  await page.goto(await mailedLink(server.dataDir, email, '/contact/confirm'));
  await audit(page);

  await page.goto(`/reports/${report.id}`);
  const notice = page.getByText(`${email} gets no news of this report yet`);
  await expect(notice).toBeVisible();
  await audit(page);
  await page.goBack();
  await button(page, 'Yes, send me the news').click();
  await expect(page.getByText(`the news of report ${report.reference}`)).toBeVisible();
  await page.goto(`/reports/${report.id}`);
  await expect(heading(page, 'Umbrella')).toBeVisible();
  await expect(notice).toBeHidden();
});
