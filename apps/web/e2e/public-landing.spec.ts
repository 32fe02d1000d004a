import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { foundItem, foundPerson, freePort, lostItem } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill, heading, link, saveChanges } from './support/steps.ts';

const searchBox = (scope: Pick<Page, 'getByRole'>) =>
  scope.getByRole('searchbox', { name: 'Search the reports' });

/** Holds the app's script back, as a slow line does, until the returned function is called. */
async function holdApp(page: Page) {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/assets/shell-*.js', (route) => arrived.then(() => route.continue()));
  return arrive;
}

test('the first screen of a small phone has the task, and needs at most 100 kB of script', async ({
  page,
  server,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(server.url('demo'), { waitUntil: 'networkidle' });

  const bytes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(100_000);
  expect(requested.filter((url) => /\/api\/v1\/reports|\.mp4/.test(url))).toEqual([]);

  const links = ['I lost…', 'I found…', 'English', 'Français', 'Ikinyarwanda'];
  for (const control of [searchBox(page), ...links.map((name) => link(page, name))]) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
  await expect(link(page, 'Sign up now, it’s free')).toHaveAttribute('href', '/signup');
  for (const name of ['AI image search', 'People decide', 'Lost something?', 'Front Desk']) {
    await expect(heading(page, name)).toBeVisible();
  }
  await audit(page);
});

test('what is typed and pressed before the script arrives is not lost', async ({
  page,
  tenant,
}) => {
  await tenant.admin.postReport(foundItem());
  const arrive = await holdApp(page);
  await page.goto('/');
  await button(page, 'Menu').click();
  await expect(link(page.getByRole('dialog'), 'Sign in')).toBeVisible();
  await button(page, 'Close').click();

  await searchBox(page).fill('umbrela');
  await fill(page, { Name: 'Grace', Email: 'grace@example.org', Message: 'Are you open?' });
  await button(page, 'Send message').click();
  arrive();

  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  expect((await tenant.admin.get('/messages')).body.items).toMatchObject([{ name: 'Grace' }]);
  await searchBox(page).press('Enter');
  await expect(page).toHaveURL('/products?q=umbrela');
  await expect(heading(page, 'Umbrella')).toBeVisible();
});

test('a reader keeps their place when the app arrives, and the next page starts at its top', async ({
  page,
  tenant,
}) => {
  const { id } = await tenant.admin.postReport(lostItem());
  const place = () => page.evaluate(() => scrollY);
  for (const path of ['/', `/reports/${id}`]) {
    const arrive = await holdApp(page);
    await page.goto(path, { waitUntil: 'commit' });
    await page.getByRole('contentinfo').waitFor();
    await page.waitForFunction(() => document.styleSheets.length > 1);
    expect(await place()).toBe(0);
    await page.evaluate(() => scrollTo(0, 200));
    arrive();
    // Only the server's HTML has this notice.
    await expect(page.getByText('did not finish loading')).toHaveCount(0);
    await page.waitForLoadState('networkidle');
    expect(await place()).toBe(200);
  }

  await page.goto('/privacy', { waitUntil: 'networkidle' });
  await expect(heading(page, 'Privacy')).toBeVisible();
  expect(await place()).toBe(0);
  await page.goBack();
  await expect.poll(place).toBe(200);
});

test('a notice stays readable when the rest of the app does not arrive', async ({
  page,
  tenant,
  browserErrors,
}) => {
  const { id } = await tenant.admin.postReport(lostItem());
  await page.route('**/assets/report-page-*.js', (route) => route.abort());
  await page.goto(`/reports/${id}`);
  await button(page, 'I found this').click();

  await expect(page.getByRole('alert')).toContainText('did not finish loading');
  await expect(heading(page, 'Umbrella')).toBeVisible();
  await page.unrouteAll();
  browserErrors.length = 0;
  await link(page, 'Reload the page').click();
  await button(page, 'I found this').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a browser with no script searches, reads a report and finds whom to call', async ({
  browser,
  baseURL,
  tenant,
}) => {
  await tenant.admin.patch('/tenant', { contact: { phone: '+250 700 000 000' } });
  await tenant.admin.postReport(foundItem({ comment: 'Left on the bus.' }));
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });

  await page.goto('/');
  await link(page, 'Français').click();
  await page.getByRole('searchbox').fill('umbrela');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/lite?q=umbrela');
  await link(page, 'Umbrella').click();

  await expect(page.getByRole('main')).toContainText(/Objet trouvé.*Left on the bus/);
  await expect(link(page, '+250 700 000 000')).toBeVisible();
  await page.close();
});

test('an admin pastes the search into a site that they allow, and no other can', async ({
  page,
  tenant,
  browserErrors,
}) => {
  await tenant.admin.postReport(lostItem());
  let snippet = '';
  const website = createServer((_, answer) =>
    answer.setHeader('Content-Type', 'text/html').end(snippet),
  );
  const port = await freePort();
  await new Promise<void>((resolve) => website.listen(port, '127.0.0.1', resolve));
  const siteOf = (name: string) => `http://${name}.localhost:${port}`;

  try {
    await actAs(page, tenant.admin);
    await page.goto('/admin/website');
    await fill(page, { Websites: '*.example.org' });
    await button(page, 'Save changes').click();
    await expect(page.getByText('Enter the address of one website')).toBeVisible();
    await fill(page, { Websites: `${siteOf('coaches')}/lost-property\n` });
    await saveChanges(page);
    snippet = await page.getByLabel('Code to paste').inputValue();

    await page.goto(siteOf('coaches'));
    const frame = page.frameLocator('iframe');
    await searchBox(frame).fill('umbrella');
    await frame.getByRole('button', { name: 'Search' }).click();
    const opening = page.waitForEvent('popup');
    await frame.getByRole('link', { name: 'Umbrella' }).click();
    await expect(heading(await opening, 'Umbrella')).toBeVisible();

    await page.goto(siteOf('stranger'));
    await expect.poll(() => browserErrors.join()).toContain('frame-ancestors');
    browserErrors.length = 0;
    await expect(searchBox(frame)).toHaveCount(0);
  } finally {
    website.closeAllConnections();
    website.close();
  }
});

test('an admin rewords one section of the home page, and hides another', async ({
  page,
  tenant,
}) => {
  await actAs(page, tenant.admin);
  await page.goto('/admin/content');
  const recent = page.getByRole('group', { name: 'Recent reports' });
  await recent.getByText('Change its words').click();
  await recent.getByRole('textbox', { name: /^Section heading/ }).fill('Handed in lately');
  await page.getByRole('checkbox', { name: 'See how it works' }).uncheck();
  await saveChanges(page);

  await page.context().clearCookies();
  await page.goto('/');
  await expect(heading(page, 'Handed in lately')).toBeVisible();
  await expect(heading(page, 'See how it works')).toHaveCount(0);
});

test('a new portal shows its found people and no invented team', async ({ page, tenant }) => {
  const contact = { email: 'finder@example.org', showEmail: true };
  await tenant.admin.postReport(foundPerson({ contact, audience: 'public' }));
  await page.goto('/');

  const card = page.getByRole('region', { name: 'Found missing people' }).getByRole('listitem');
  await expect(card).toContainText(/No photo available.*Eric.*Age: 45.*finder@example\.org/);
  await expect(button(card, 'I know this person')).toBeVisible();
  await expect(heading(page, 'Meet the team')).toBeHidden();

  await button(card, 'See more').click();
  await expect(page.getByRole('dialog')).toContainText('45 years');
  await button(page, 'Close').click();
  await expect(button(card, 'See more')).toBeFocused();

  await actAs(page, await tenant.signUp());
  await page.reload();
  await expect(page.getByRole('button', { name: /Report a lost item/ })).toBeVisible();
  await expect(heading(page, 'Lost something? Find it here…')).toBeHidden();
});

test('the contact form explains mistakes, survives a failure and then sends', async ({
  page,
  tenant,
}) => {
  await page.goto('/contact');
  await fill(page, { Email: 'grace@', Phone: '0788 000 000' });
  await button(page, 'Send message').click();
  await expect(page.getByText('Email is invalid')).toBeVisible();
  await expect(page.getByText('Message is required')).toBeVisible();
  await expect(page.getByLabel('Name')).toBeFocused();
  await audit(page);

  await fill(page, { Name: 'Grace', Email: 'grace@example.org', Message: 'Are you open?' });
  await expect(page.getByText('Email is invalid')).toBeHidden();
  await page.route(
    '**/api/v1/messages',
    async (route) => {
      await expect(button(page, 'Sending...')).toBeDisabled();
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Send message').click();
  await expect(page.getByRole('alert')).toContainText('Failed to send message. Please try again.');

  await button(page, 'Send message').click();
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  await expect(page.getByLabel('Message')).toHaveValue('');
  await audit(page);
  expect((await tenant.admin.get('/messages')).body).toMatchObject({
    items: [{ name: 'Grace', phone: '0788 000 000', text: 'Are you open?' }],
  });
});
