import type { Page } from '@playwright/test';
import { linkIn, lostItem, PASSWORD, type TestTenant } from '@reunion/testing';
import { expect } from './support/fixtures.ts';
import { button, fill, heading, link, saveChanges, submitSignIn } from './support/steps.ts';
import { test } from './support/story-fixtures.ts';

const TAG = 'WB48151623';
const MANAGER = { email: 'manager@airport.example', password: PASSWORD };
const CLERK = 'clerk@airport.example';

function stateOf({ admin }: TestTenant) {
  const paths = ['/site', '/categories', '/places', '/users', '/invitations', '/reports'];
  return Promise.all(paths.map(async (path) => (await admin.get(path)).body));
}

async function openSettings(page: Page, section: string) {
  await link(page.getByRole('navigation'), 'Settings').click();
  await page
    .getByRole('main')
    .getByRole('link', { name: new RegExp(`^${section} `) })
    .click();
}

async function addQuestion(page: Page, label: string, type: string) {
  await button(page, 'Add a question').click();
  await page.keyboard.type(label);
  await page.getByLabel('Type of answer').selectOption({ label: type });
}

test('an airport goes from nothing to a working portal, in the browser alone', async ({
  page,
  browser,
  server,
  mail,
  tenant: other,
}) => {
  test.slow();
  await other.admin.postReport(lostItem());
  const before = await stateOf(other);
  const airport = server.url('lakeview');
  await page.setViewportSize({ width: 1280, height: 800 });

  await test.step('the operator creates the tenant', async () => {
    await page.goto(/\S+\/console\/set-up#\S+/.exec(server.process.output)![0]);
    await fill(page, { Email: 'operator@platform.example', Password: PASSWORD });
    await button(page, 'Save and open the console').click();
    await link(page, 'New portal').click();
    await fill(page, {
      'Portal name': 'Lakeview Airport',
      Subdomain: 'lakeview',
      'First name': 'Test',
      'Last name': 'Manager',
      Email: MANAGER.email,
      Password: PASSWORD,
    });
    await button(page, 'Create the portal').click();
    await link(page, 'Open the portal').click();
    await submitSignIn(page, MANAGER);
  });

  await test.step('its manager brands it', async () => {
    await page.getByRole('link', { name: 'Add your logo and colours' }).click();
    await page.getByRole('textbox', { name: /^Main colour/ }).fill('#14356b');
    await saveChanges(page);
  });

  await test.step('adds Luggage, with a tag number for staff only', async () => {
    await openSettings(page, 'Categories');
    await button(page, 'Add a category').click();
    await fill(page, { 'Category name': 'Luggage' });
    await button(page, 'Add and choose questions').click();
    await addQuestion(page, 'Tag number', 'Tag, serial or ID number');
    await page.getByLabel('Who sees the answer').selectOption('staff');
    await addQuestion(page, 'Colour', 'One choice from a list');
    await page.getByLabel('Choice 1', { exact: true }).fill('Red');
    await page.keyboard.press('Enter');
    await page.keyboard.type('Blue');
    await saveChanges(page);
  });

  await test.step('adds terminals and gates', async () => {
    await openSettings(page, 'Places');
    await button(page, 'Airport').click();
    await button(page, 'Save changes').click();
    await button(page, 'Change the levels').click();
    await page.getByLabel('Names to add (Terminal)').fill('North\nSouth');
    await button(page, 'Add').click();
    await link(page, 'North').click();
    await page.getByLabel('Names to add (Gate)').fill('A1\nA2');
    await button(page, 'Add').click();
    await expect(page.getByRole('list', { name: 'Gate' })).toContainText('A2');
  });

  await test.step('invites a clerk, who logs three bags', async () => {
    await openSettings(page, 'People');
    await button(page, 'Invite someone').click();
    await fill(page, { Email: CLERK });
    await button(page, 'Send invitation').click();

    const invitation = await mail.awaitMail(CLERK, 'Lakeview Airport');
    expect(invitation.html).toContain('#14356b');
    await page.context().clearCookies();
    await page.goto(linkIn(invitation, '/invitation').href);
    await fill(page, { 'First name': 'Test', 'Last name': 'Clerk', Password: PASSWORD });
    await button(page, 'Accept invitation').click();
    await expect(page).toHaveURL(`${airport}/dashboardadmin`);

    for (const [title, colour, gate] of [
      ['Suitcase', 'Red', 'A1'],
      ['Holdall', 'Blue', 'A1'],
      ['Rucksack', 'Red', 'A2'],
    ]) {
      await page.goto(`${airport}/post?direction=found`);
      await page.getByRole('link', { name: /^Luggage/ }).click();
      await fill(page, {
        'What is it\\?': title,
        'Tag number': TAG,
        Terminal: 'North',
        Gate: gate,
      });
      await page.getByLabel('Colour').selectOption(colour);
      await button(page, 'Send report').click();
      await link(page, 'View the report').click();
      await expect(page.getByRole('main')).toContainText(TAG);
    }
  });

  await test.step('a visitor finds one by colour and gate, and never gets its tag', async () => {
    const visitor = await browser.newPage();
    const received: Promise<string>[] = [];
    visitor.on('response', (response) => received.push(response.text().catch(() => '')));
    await visitor.goto(`${airport}/products`);
    await expect(visitor.locator('html')).toHaveCSS('--tenant-accent', '#14356b');
    await visitor.getByLabel('Category').selectOption({ label: 'Luggage' });
    await button(visitor, 'Date, place and details').click();
    await visitor.getByLabel('Colour').selectOption('Red');
    await fill(visitor, { Gate: 'A1' });
    const cards = visitor.getByRole('main').getByRole('heading', { level: 3 });
    await expect(cards).toHaveText(['Suitcase']);
    await cards.getByText('Suitcase').click();
    await expect(heading(visitor, 'Suitcase').and(visitor.locator('h1'))).toBeVisible();
    await expect(visitor.getByRole('main')).toContainText('Red');

    const everything = (await Promise.all(received)).join('\n');
    expect(everything).toContain('Suitcase');
    expect(everything).not.toContain(TAG);
    await visitor.close();
  });

  expect(await stateOf(other)).toEqual(before);
});
