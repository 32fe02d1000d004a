import { bodyOf, foundItem, lostItem, startWebhookReceiver, TestTenant } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill } from './support/steps.ts';

test('the example plugin is set up, and turned off for one portal only', async ({
  page,
  server,
  tenant,
}) => {
  const other = await TestTenant.create(server, `${tenant.slug}-other`);
  const settings = { line: 'Thanks from next door' };
  bodyOf(await other.admin.put('/tenant/plugins/thank-you', { enabled: true, settings }));
  await actAs(page, tenant.admin);
  await actAs(page, other.admin);
  const line = '<b>Murakoze</b> to all finders';

  await page.goto('/admin/plugins');
  await page.getByRole('link', { name: 'Set up Thank you' }).click();
  await button(page, 'Save changes').click();
  await expect(page.getByText('This is required')).toBeVisible();
  await expect(page.getByLabel('Thank-you line')).toBeFocused();
  await audit(page);
  await fill(page, { 'Thank-you line': line });
  await button(page, 'Save changes').click();
  await expect(page.getByRole('switch', { name: 'Thank you' })).toBeChecked();

  const { id } = await tenant.admin.postReport(foundItem());
  await tenant.admin.patch(`/reports/${id}`, { status: 'resolved' });
  await tenant.settle();
  await page.goto('/dash');
  await expect(page.getByText('1 thing is back with its owner')).toBeVisible();
  await expect(page.getByText(line)).toBeVisible();
  await audit(page);

  await page.goto('/admin/plugins');
  await page.getByRole('switch', { name: 'Thank you' }).click();
  await expect(page.getByText('The count so far is kept.')).toBeVisible();
  await audit(page);
  await Promise.all([
    page.waitForResponse('**/tenant/plugins/thank-you'),
    button(page, 'Turn off').click(),
  ]);

  const calls: string[] = [];
  page.on('request', (request) => calls.push(request.url()));
  await page.goto('/dash', { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { name: /My reports/i })).toBeVisible();
  await expect(page.getByText(line)).toBeHidden();
  expect(calls.filter((url) => url.includes('thank'))).toEqual([]);

  await page.goto(`${server.url(other.slug)}/dash`);
  await expect(page.getByText(settings.line)).toBeVisible();
});

test('an admin adds a webhook, reads why it failed, and sends it again', async ({
  page,
  tenant,
}) => {
  const receiver = await startWebhookReceiver();
  try {
    receiver.answer = () => 500;
    await actAs(page, tenant.admin);
    await page.goto('/admin/plugins/webhooks');
    await button(page, 'Add an endpoint').click();
    await fill(page, { Address: 'our server', Name: 'Baggage system' });
    await page.getByLabel('Everything that staff can see').check();
    await expect(page.getByText('This address will get contact details')).toBeVisible();
    await button(page, 'Add').click();
    await expect(page.getByText('Enter an address that starts with https://')).toBeVisible();
    await audit(page);
    await fill(page, { Address: receiver.url });
    await button(page, 'Add').click();
    await expect(page.getByLabel('Signing secret')).toHaveValue(/^whsec_/);
    await audit(page);
    await button(page, 'Done').click();

    await button(page, 'Send a test').click();
    const message = page.getByRole('listitem').filter({ hasText: 'Test message' });
    await message.getByText('Failed').click();
    await expect(message).toContainText('answered with an error (500)');
    await audit(page);
    receiver.answer = () => 200;
    await button(message, 'Send again').click();
    await expect(message).toContainText('Delivered');

    await tenant.admin.postReport(lostItem());
    await expect(page.getByRole('listitem').filter({ hasText: 'Report posted' })).toContainText(
      'Delivered',
    );
    await button(page, 'Replace the secret').click();
    await button(page, 'Replace').click();
    await button(page, 'Done').click();
    await expect(page.getByText('The old secret also works until')).toBeVisible();

    const leaver = await tenant.signUp('admin');
    const [{ id }] = bodyOf(await leaver.get('/plugins/webhooks/endpoints')).items;
    bodyOf(await leaver.patch(`/plugins/webhooks/endpoints/${id}`, { enabled: true }));
    bodyOf(await tenant.admin.delete(`/users/${leaver.id}`));
    await page.reload();
    await expect(page.getByText('Its owner is no longer an admin')).toBeVisible();
    await audit(page, 'webhook-stopped');
    await button(page, 'Take over').click();
    await expect(button(page, 'Pause')).toBeVisible();

    await button(page, 'Delete').click();
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect(page.getByText('No endpoints yet')).toBeVisible();
  } finally {
    await receiver.stop();
  }
});
