import type { Page } from '@playwright/test';
import { bodyOf, lostItem, PASSWORD, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { test as base, expect } from './support/fixtures.ts';
import { Line } from './support/line.ts';
import { INSTALLING_MS, Phone, storedBy, untilInstalled } from './support/phone.ts';
import { actAs, button, choosePhoto, fill, heading, link, submitSignIn } from './support/steps.ts';

const test = base.extend<{ phone: Phone }>({
  phone: async ({ server, tenant, launchOptions }, provide, testInfo) => {
    const line = new Line(server.url(tenant.slug));
    await line.open();
    const phone = new Phone(line, testInfo.outputPath('profile'), launchOptions);
    await provide(phone);
    await phone.close();
    line.close();
    expect(phone.errors).toEqual([]);
  },
});

const cards = (page: Page) => page.getByRole('list', { name: 'Outbox' }).getByRole('listitem');
const marked = (page: Page, badge: string) => cards(page).getByText(badge, { exact: true });

async function writeItem(page: Page, item: string) {
  await fill(page, { 'What is it\\?': item });
  await choosePhoto(page, await plainPhoto());
  await expect(page.getByRole('img', { name: 'Photo 1' })).toBeVisible();
  await button(page, 'Send report').click();
  await expect(heading(page, item)).toBeVisible();
}

async function signIn(phone: Phone, email: string) {
  const page = await phone.open('/signin?next=/outbox');
  await submitSignIn(page, { email, password: PASSWORD });
  await expect(heading(page, 'Outbox')).toBeVisible();
  await untilInstalled(page);
  return page;
}

test('five reports with photos, written offline, outlive the app and arrive once each', async ({
  phone,
  tenant,
}) => {
  test.slow();
  const items = ['Red bag', 'Blue coat', 'Black phone', 'Green umbrella', 'Brown wallet'];
  const user = await tenant.signUp();
  await signIn(phone, user.email);
  await phone.close();

  await phone.setLine('cut');
  let page = await phone.open('/other');
  await expect(page.getByText('You are offline.')).toBeVisible();
  await page.getByRole('combobox', { name: /^Search for/ }).fill('gasa');
  await page.getByRole('option', { name: /^Gasabo/ }).click();
  await fill(page, { Village: 'Amahoro' });
  await audit(page, 'offline-form');
  for (const item of items) {
    await writeItem(page, item);
    await link(page, 'Write another report').click();
  }
  await phone.close();

  page = await phone.open('/');
  await link(page, '5 reports not sent').click();
  await expect(marked(page, 'Not sent')).toHaveCount(5);
  await expect(cards(page).getByRole('img', { name: '1 photo' })).toHaveCount(5);
  await expect(page.getByText('Your reference')).toHaveCount(0);
  await audit(page, 'outbox-waiting');
  expect(await user.listReports('mine=true')).toEqual([]);

  // The first answer is lost, and the app is closed while it waits for the second.
  phone.line.faults = ['lost answer', 'no answer'];
  await phone.setLine('up');
  await expect.poll(() => user.listReports('mine=true')).toHaveLength(2);
  await expect(marked(page, 'No answer yet')).toHaveCount(1);
  await expect(marked(page, 'Sent')).toHaveCount(0);
  await phone.close();

  const tabs = [await phone.newTab(), await phone.newTab()];
  await Promise.all(tabs.map((tab) => tab.goto('/outbox')));
  for (const tab of tabs) await expect(marked(tab, 'Sent')).toHaveCount(5);
  await audit(tabs[1]!, 'outbox-sent');

  const reports = await user.listReports('mine=true');
  expect(reports.map(({ title }) => title).toSorted()).toEqual(items.toSorted());
  expect(reports.map(({ photos }) => photos.length)).toEqual([1, 1, 1, 1, 1]);
  expect(reports.at(-1)?.place).toEqual(['Rwanda', 'Kigali', 'Gasabo', '', '', 'Amahoro']);
  for (const { reference } of reports) await expect(tabs[0]!.getByText(reference)).toBeVisible();
  expect(phone.line.posts).toBe(7);
  expect((await storedBy(tabs[0]!)).files).toBe(0);
});

test('a guest reports a missing child offline, is told whom to call, and later gets the link', async ({
  phone,
  tenant,
}) => {
  // One look at the home page is enough.
  let page = await phone.open('/');
  await untilInstalled(page);
  const manifest = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(manifest).toMatchObject({ errors: [], data: expect.stringContaining(tenant.slug) });
  await phone.setLine('cut');
  await page.goto('/');
  await audit(page, 'offline-home');
  await link(page, 'Français').click();
  await expect(page.getByText('Vous êtes hors ligne.')).toBeVisible();
  await page.goto('/about');
  await expect(heading(page, 'Vous êtes hors ligne')).toBeVisible();
  await audit(page, 'offline-page');
  await page.goto('/');
  await link(page, 'English').click();
  await expect(page.getByText('You are offline.')).toBeVisible();

  await page.goto('/reportform');
  await choosePhoto(page, await plainPhoto());
  await fill(page, { 'First name': 'Keza' });
  await page.getByRole('textbox', { name: /phone/i }).first().fill('0788123456');
  await button(page, 'Send report').click();
  await expect(page.getByRole('alert')).toContainText('Nobody here knows yet');
  await expect(page.getByRole('link', { name: /112/ })).toHaveAttribute('href', 'tel:112');
  await audit(page, 'outbox-missing');

  // A Wi-Fi sign-in page answers everything, and gets no report.
  await phone.setLine('wifi sign-in');
  await page.waitForResponse('**/api/v1/me');
  await expect(page.getByText('You are offline.')).toBeVisible();
  await expect(marked(page, 'Not sent')).toBeVisible();
  await phone.close();

  // The home page sends it without a touch.
  phone.line.faults = ['busy'];
  await phone.setLine('up');
  page = await phone.open('/');
  await expect.poll(() => phone.line.posts).toBe(1);
  await link(page, '1 report not sent').click();
  await expect(cards(page)).toContainText('Please wait 60 min');
  await button(page, 'Send now').click();
  await expect(page.getByLabel('Your private link')).toHaveValue(/\/guest\/.+#.+/);
  await expect(page.getByText('Nobody here knows yet')).toBeHidden();
  await audit(page, 'outbox-link');
  await link(page, 'Open the report').click();
  await expect(heading(page, 'Your report')).toBeVisible();
  expect(await tenant.admin.listReports('status=pending')).toMatchObject([{ title: 'Keza' }]);
});

test('a report waits for its writer, and one that is refused can be corrected', async ({
  phone,
  tenant,
}) => {
  test.slow();
  const [writer, other] = [await tenant.signUp(), await tenant.signUp()];
  const page = await signIn(phone, writer.email);
  await page.goto('/other');

  // Someone else signs in from another tab, under the open form.
  await fill(page, { 'What is it\\?': 'Red bag' });
  await actAs(page, other);
  await button(page, 'Send report').click();
  await expect(page).toHaveURL(/signin/);
  expect(await other.listReports('mine=true')).toEqual([]);
  await actAs(page, writer);
  await page.goto('/other');
  await expect(button(page, 'Send report')).toBeVisible();
  await phone.setLine('cut');
  await writeItem(page, 'Red bag');

  // Meanwhile the sign-in ends, and the form gains a question.
  await page.context().clearCookies();
  const category = bodyOf(await tenant.admin.get('/categories/item'));
  const seat = { key: 'seat', label: 'Seat', type: 'text', visibility: 'public', required: true };
  const properties = [...category.properties, seat];
  bodyOf(await tenant.admin.put('/categories/item', { ...category, properties }));
  await phone.setLine('up');
  await expect(page.getByText('written by someone who is no longer signed in')).toBeVisible();
  await audit(page, 'outbox-held');

  await actAs(page, other);
  await page.reload();
  await expect(page.getByText('written by someone who is no longer signed in')).toBeVisible();
  await expect(page.getByText('Red bag')).toHaveCount(0);
  await button(page, 'Menu').click();
  await button(page, 'Logout').click();
  await expect(page).toHaveURL('/');
  expect(phone.line.posts).toBe(1);

  await actAs(page, writer);
  await page.goto('/outbox');
  await expect(marked(page, 'Not accepted')).toBeVisible();
  await expect(cards(page)).toContainText('Seat: This is required');
  await page.setViewportSize({ width: 1280, height: 800 });
  await audit(page, 'outbox-refused');
  await link(page, 'Correct it').click();
  await fill(page, { Seat: '14' });
  await audit(page, 'outbox-correct');
  await button(page, 'Save and send').click();
  await expect(marked(page, 'Sent')).toBeVisible();
  expect(await writer.listReports('mine=true')).toMatchObject([
    { title: 'Red bag', properties: { seat: '14' }, photos: [{}] },
  ]);

  // Its writer never comes back, so the next person discards it unread.
  await page.goto('/other');
  await fill(page, { Seat: '15' });
  await phone.setLine('cut');
  await writeItem(page, 'Blue coat');
  await page.context().clearCookies();
  await phone.setLine('up');
  await button(page, 'Discard it').click();
  await expect(page.getByText('Blue coat')).toHaveCount(0);
  await audit(page, 'outbox-discard-held');
  await button(page.getByRole('dialog'), 'Discard it').click();
  await expect(page.getByText('Nothing is waiting to be sent')).toBeVisible();
  expect((await storedBy(page)).files).toBe(0);
});

// The ordinary page has no worker, like a first visit before it is installed.
test('a first visit keeps a report without a worker, and its link outlives an account', async ({
  browserErrors,
  page,
  tenant,
}) => {
  await page.goto('/other');
  await fill(page, { 'What is it\\?': 'Red bag' });
  await page.route('**/guest-reports', (route) => route.abort(), { times: 1 });
  const send = async () => {
    await page.getByRole('textbox', { name: /phone/i }).first().fill('0788123456');
    await button(page, 'Send report').click();
  };
  await send();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Send report')).toBeVisible();
  await page.context().setOffline(true);
  await send();
  await expect(marked(page, 'No answer yet')).toBeVisible();
  await link(page, 'Privacy').click();
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  await link(page, '1 report with no answer yet').click();
  await page.context().setOffline(false);
  await expect(marked(page, 'Sent')).toBeVisible();
  for (const error of browserErrors.splice(0)) expect(error).toContain('ERR_INTERNET_DISCONNECTED');

  await actAs(page, await tenant.signUp());
  await page.goto('/profile');
  await button(page, 'Delete my account').click();
  await fill(page, { Password: PASSWORD });
  await button(page, 'Erase everything').click();
  await expect(page.getByText('Your account has been erased.')).toBeVisible();
  await page.goto('/outbox');
  await expect(page.getByLabel('Your private link')).toBeVisible();
});

test('a phone that saves data installs on use, sits out an outage, and learns that the portal is private', async ({
  phone,
  tenant,
}) => {
  const page = await phone.newTab();
  await page.addInitScript(
    "Object.defineProperty(NetworkInformation.prototype, 'saveData', { value: true })",
  );
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await page.keyboard.press('Tab');
  await untilInstalled(page);

  await phone.setLine('cut');
  await page.goto('/about');
  await expect(heading(page, 'You are offline')).toBeVisible();
  let loads = 0;
  page.on('load', () => (loads += 1));
  await Promise.all([page.waitForEvent('load'), phone.setLine('pages down')]);
  await page.waitForLoadState('networkidle');
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  expect(loads).toBe(1);

  bodyOf(await tenant.admin.patch('/tenant', { private: true }));
  await phone.setLine('up');
  await page.goto('/');
  await expect.poll(async () => (await storedBy(page)).text).toContain('outside-view');
  expect((await storedBy(page)).text).not.toContain('"categories"');
  await phone.setLine('cut');
  await page.goto('/other');
  await expect(page).toHaveURL(/signin/);
});

test('logout asks about what is unsent, and leaves nothing of a private portal behind', async ({
  phone,
  tenant,
}) => {
  const secret = 'Only for members';
  const { email } = await tenant.signUp('staff');
  bodyOf(await tenant.admin.patch('/tenant', { private: true, about: secret }));
  const report = await tenant.admin.postReport(lostItem(), [await plainPhoto()]);
  const page = await signIn(phone, email);
  const isCached = (url: string) =>
    page.evaluate(
      (address) =>
        fetch(address, { cache: 'only-if-cached', mode: 'same-origin' }).then(
          ({ ok }) => ok,
          () => false,
        ),
      url,
    );
  await page.goto(`/reports/${report.id}`);
  const photo = (await page.locator('main img').first().getAttribute('src'))!;
  await expect.poll(() => isCached(photo)).toBe(true);

  await phone.setLine('cut');
  await page.goto('/other');
  await writeItem(page, 'Red bag');
  phone.line.faults = ['busy'];
  await phone.setLine('up');
  await expect(cards(page)).toContainText('will be tried again');
  const before = await storedBy(page);
  for (const value of [secret, email, 'Red bag']) expect(before.text).toContain(value);

  await button(page, 'Menu').click();
  await button(page, 'Logout').click();
  await expect(page.getByText('1 report has not been sent.')).toBeVisible();
  await audit(page, 'outbox-logout');
  await button(page, 'Stay signed in').click();
  expect((await storedBy(page)).files).toBe(1);
  await button(page, 'Logout').click();
  await button(page, 'Delete and log out').click();
  await expect(heading(page, 'Sign in')).toBeVisible();

  const { text, files, cached } = await storedBy(page);
  for (const value of [secret, email, 'Red bag', '"categories"']) expect(text).not.toContain(value);
  expect(files).toBe(0);
  expect(cached.filter((path) => !/^\/assets\/.*\.(js|css)$/.test(path))).toEqual(['/outbox']);
  expect(await isCached(photo)).toBe(false);
});

test('a new release breaks no open tab, takes the old one’s place, and keeps the outbox', async ({
  phone,
  tenant,
}) => {
  const user = await tenant.signUp();
  const old = await signIn(phone, user.email);
  await phone.setLine('cut');
  await link(old, 'Write a report').click();
  await old
    .getByRole('link', { name: /^Something else/ })
    .first()
    .click();
  await writeItem(old, 'Red bag');

  phone.line.release = 'next';
  // Each start of the app, and each return of the line, tries again.
  phone.line.faults = Array.from({ length: 20 }, () => 'busy');
  await phone.setLine('up');
  await old.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  const isWaiting = () =>
    old.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting, { timeout: INSTALLING_MS }).toBe(true);

  // The old tab still has its forms. For any other page, it moves on to the new release.
  await link(old, 'Write another report').click();
  await old.goBack();
  await button(old, 'Menu').click();
  await old.getByRole('dialog').locator('a[href="/searches"]').click();
  await expect(old.locator('script[type=module]').first()).toHaveAttribute('src', /\.next\.js$/);
  await expect(old).toHaveURL('/searches');
  await expect(heading(old, 'Saved searches')).toBeVisible();
  const waiting = old.getByRole('link', { name: /^1 report / });
  await expect(waiting).toBeVisible();
  // The old worker is still in charge, and serves the new release's files too.
  await phone.setLine('cut');
  await (await old.context().newCDPSession(old)).send('Network.clearBrowserCache');
  await waiting.click();
  await expect(heading(old, 'Red bag')).toBeVisible();
  await phone.close();

  await phone.setLine('cut');
  const page = await phone.open('/outbox');
  await expect(page.locator('script[type=module]').first()).toHaveAttribute('src', /\.next\.js$/);
  await expect(cards(page).getByRole('img', { name: '1 photo' })).toBeVisible();
  expect((await storedBy(page)).cached.filter((path) => !path.includes('.next.'))).toEqual([
    '/outbox',
  ]);
  phone.line.faults = [];
  await phone.setLine('up');
  await expect(marked(page, 'Sent')).toBeVisible();
  expect(await user.listReports('mine=true')).toMatchObject([{ title: 'Red bag', photos: [{}] }]);
});
