import { foundDocument, foundPerson, lostItem, lostPerson } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, heading } from './support/steps.ts';

test('the dashboard counts, charts, and recovers from a failure', async ({ page, tenant }) => {
  const { admin } = tenant;
  for (const report of [lostPerson(), lostPerson(), lostPerson(), foundDocument()])
    await admin.postReport(report);
  const { id } = await admin.postReport(foundDocument());
  await admin.patch(`/reports/${id}`, { status: 'resolved' });
  await actAs(page, admin);
  await page.route('**/api/v1/statistics?*', (route) => route.abort());
  await page.goto('/dashboardadmin');

  const totals = page.getByRole('list', { name: 'Totals' }).getByRole('listitem');
  await expect(totals.getByText('Error', { exact: true })).toHaveCount(6);
  await expect(page.getByText('Error loading lost documents')).toBeVisible();
  await audit(page);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(totals).toHaveText([
    'Total lost documents0',
    'Total found documents2',
    'Total users1',
    'Total missing people3',
    'Total found people0',
    'Total returned items1',
  ]);

  await page.getByLabel('Period').selectOption('Last 7 days');
  const chart = page.getByRole('table', { name: 'Reports and returns' });
  await expect(chart.getByRole('rowheader')).toHaveCount(7);
  await expect(chart.getByRole('row').last().getByRole('cell')).toHaveText(['5', '1']);
  await expect(page.getByRole('link', { name: 'Run image search' })).toBeVisible();
  await audit(page);
  await page.getByRole('link', { name: 'Total returned items' }).click();
  await expect(page.getByRole('list', { name: 'All reports' }).getByRole('listitem')).toHaveCount(
    1,
  );
});

test('admins find users, change roles and delete, but not the last admin', async ({
  page,
  tenant,
}) => {
  const { email } = await tenant.signUp();
  await actAs(page, tenant.admin);
  await page.route('**/api/v1/users*', (route) => route.abort());
  await page.goto('/customers');
  await expect(page.getByRole('alert')).toContainText('Error: We could not reach');
  await page.unrouteAll();
  await button(page, 'Try again').click();

  await button(page, `Delete admin@${tenant.slug}.example`).click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('alert')).toContainText('A portal must keep at least one admin.');
  await button(page, 'Close').click();

  await button(page, `Change role ${email}`).click();
  await page.getByRole('radio', { name: 'Staff' }).check();
  await audit(page);
  await button(page, 'Change role').click();
  await expect(page.getByText('The role has been changed.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Role' }).selectOption('Staff');
  await expect(page.getByRole('list', { name: 'All users' }).getByRole('listitem')).toHaveText([
    new RegExp(email),
  ]);
  await audit(page);

  await button(page, `Delete ${email}`).click();
  await button(page, 'Delete').click();
  await expect(page.getByText('User has been deleted successfully')).toBeVisible();
  await expect(page.getByText('No users found.')).toBeVisible();
});

test('a message rings the bell, is read, and is deleted', async ({ page, tenant }) => {
  const reporter = await tenant.signUp();
  await reporter.postReport(lostItem());
  const message = { name: 'Odile', email: 'odile@example.org', text: 'Are you open today?' };
  await tenant.visitor.post('/messages', message);
  await tenant.settle();
  await actAs(page, tenant.admin);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.route('**/api/v1/messages*', (route) => route.abort());
  await page.goto('/admin/items');

  await button(page, 'Notifications, 2 unread').click();
  await expect(page.getByRole('link', { name: 'New report: Umbrella' })).toBeVisible();
  await audit(page);
  await page.getByRole('link', { name: 'A new message has come in.' }).click();
  await expect(button(page, 'Notifications, 1 unread')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Error loading messages: ');
  await page.unrouteAll();
  await button(page, 'Try again').click();

  await expect(page.getByRole('row', { name: message.text })).toContainText(message.email);
  await audit(page);

  await page.route('**/api/v1/messages/*', (route) => route.abort(), { times: 1 });
  await button(page, 'Delete the message from Odile').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('alert')).toContainText('Error deleting message: ');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Delete');
  await button(page, 'Delete').click();
  await expect(page.getByText('No messages found.')).toBeVisible();
});

test('the bell shows a failure, an empty list, and then news', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  await page.route('**/api/v1/notifications*', (route) => route.abort());
  await page.goto('/orders');
  await button(page, 'Notifications').click();
  await expect(page.getByRole('alert')).toContainText('Error loading notifications');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('No notifications')).toBeVisible();
  await audit(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Notifications')).toBeFocused();

  await (await tenant.signUp()).postReport(foundPerson());
  await tenant.settle();
  await button(page, 'Notifications').click();
  await expect(button(page, 'Notifications, 1 unread')).toBeVisible();
  await button(page, 'Mark all as read').click();
  await expect(button(page, 'Notifications')).toBeVisible();
});

test('each role is kept to its own screens', async ({ page, tenant }) => {
  const refusal = heading(page, 'Your account cannot open this page');
  await page.goto('/orders?status=pending');
  await expect(page).toHaveURL(/^[^?]+\/signin\?.*orders/);

  await actAs(page, await tenant.signUp());
  for (const path of ['/dashboardadmin', '/transactions', '/messages']) {
    await page.goto(path);
    await expect(refusal).toBeVisible();
  }

  await actAs(page, await tenant.signUp('staff'));
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/customers');
  await expect(refusal).toBeVisible();
  await expect(page.getByRole('link', { name: 'Missing people', exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'All users' })).toBeHidden();
});

// A real job takes minutes to use up its tries, so the server's answers are stood in for.
test('Retry asks for a failed job to be run again', async ({ page, tenant }) => {
  const job = {
    id: crypto.randomUUID(),
    name: 'mail.send',
    attempts: 10,
    error: 'No route to the mail server',
    failedAt: new Date().toISOString(),
  };
  let items = [job];
  await page.route('**/api/v1/jobs/failed*', (route) =>
    route.fulfill({ json: { items, nextCursor: null } }),
  );
  await page.route(`**/api/v1/jobs/${job.id}/retry`, (route) => {
    items = [];
    return route.fulfill({ status: 204 });
  });
  await actAs(page, tenant.admin);
  await page.goto('/admin/health');

  await expect(page.getByText('Gave up after 10 tries')).toBeVisible();
  await audit(page);
  await button(page, 'Retry').click();
  await expect(page.getByText('No job has failed')).toBeVisible();
});

test('the audit log says whom, as what, and what was renamed', async ({ page, tenant }) => {
  const { admin } = tenant;
  await tenant.signUp('staff');
  await admin.post('/invitations', { email: 'clerk@example.org', role: 'admin' });
  await admin.post('/api-keys', { name: 'Kiosk', scopes: ['reports:read', 'casework:write'] });
  const gates = Array.from({ length: 14 }, (_, index) => `Gate ${index + 1}`);
  await admin.post('/places', { parent: [], names: ['Depot', ...gates] });
  await admin.patch('/places', { path: ['Depot'], name: 'Store' });
  await actAs(page, admin);
  await page.goto('/admin/audit');

  const entries = page.getByRole('list', { name: 'Entries' });
  await expect(entries).toContainText(/Sent an invitation\s*clerk@example.org\s*role: Admin/);
  await expect(entries).toContainText(/role: User →\s*changed to Staff/);
  await expect(entries).toContainText(/place: Depot →\s*changed to Store/);
  await expect(entries).toContainText(/Kiosk.*may: read reports, work on cases/);
  await audit(page);
  await button(page, 'and 3 more').click();
  await expect(entries).toContainText('Gate 14');
});
