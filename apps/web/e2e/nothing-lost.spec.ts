import type { Page } from '@playwright/test';
import { FULL_PLACE, lostItem, lostPerson, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, choosePhoto, fill, link } from './support/steps.ts';

const DESK = { width: 1280, height: 800 };
const box = (page: Page, name: RegExp) => page.getByRole('textbox', { name });

test('a retyped district keeps what lies in it, and another district says what it clears', async ({
  page,
  tenant,
}) => {
  const { id } = await tenant.admin.postReport(lostItem());
  const levels = page.getByRole('combobox', { name: /^(District|Sector|Cell|Village)$/ });
  const place = () => levels.evaluateAll((all: HTMLInputElement[]) => all.map((one) => one.value));
  await actAs(page, tenant.admin);
  await page.goto(`/reports/${id}/edit`);

  await levels.first().press('End');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Tab');
  expect(await place()).toEqual(['Gasab', ...FULL_PLACE.slice(3)]);
  await levels.first().clear();
  await levels.first().pressSequentially('Gasabo');
  expect(await place()).toEqual(FULL_PLACE.slice(2));

  await fill(page, { District: 'Kicukiro' });
  await page.keyboard.press('Tab');
  expect(await place()).toEqual(['Kicukiro', '', '', '']);
  await expect(page.getByText('cleared: Remera, Rukiri I, Amajyambere')).toBeVisible();
  await audit(page, 'place-cleared');
  await button(page, 'Go back to the earlier place').click();
  expect(await place()).toEqual(FULL_PLACE.slice(2));

  // One letter away, but a cell of its own.
  await levels.nth(2).click();
  await page.getByRole('option', { name: 'Rukiri II' }).click();
  await button(page, 'Update').click();
  await expect(page).toHaveURL(`/reports/${id}`);
  expect((await tenant.admin.get(`/reports/${id}`)).body.place).toEqual([
    ...FULL_PLACE.slice(0, 4),
    'Rukiri II',
  ]);
});

test('a guest’s form names an empty person, a PDF and dates that disagree, each at its field', async ({
  page,
  tenant,
}) => {
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await page.goto('/foundperson');
  await page.locator('[type=tel]').first().fill('0788123456');

  await button(page, 'Send report').click();
  await expect(box(page, /^First name/i)).toHaveAccessibleDescription(/a photo or a description/);

  await choosePhoto(page, Buffer.from('%PDF-1.7'), 'scan.pdf');
  await expect(page.locator('#photos')).toContainText('“scan.pdf” is not a photo');

  await fill(page, { Age: '9', Year: '1990' });
  await page.locator('[type=date]').fill('1985-06-01');
  await button(page, 'Send report').click();
  await expect(box(page, /^Age/)).toHaveAccessibleDescription(/does not fit the date of birth/);
  await expect(page.locator('[type=date]')).toHaveAccessibleDescription(/birth is later/);
  await audit(page, 'person-faults');
  expect(posts).toEqual([]);

  // Only the server can tell that this one is damaged.
  await fill(page, { Age: '', Year: '' });
  await choosePhoto(page, Buffer.from('\xff\xd8\xff and no more', 'latin1'), 'cut.jpg');
  await button(page, 'Send report').click();
  await expect(page.locator('#photos')).toContainText('cut.jpg is not a photo that can be read');
  await expect(page.getByText(/try again/i)).toBeHidden();

  await button(page, 'Remove photo 1').click();
  await choosePhoto(page, await plainPhoto());
  await button(page, 'Send report').click();
  await expect(page).toHaveURL(/\/guest\//);
  expect(await tenant.admin.listReports('status=pending')).toMatchObject([{ properties: {} }]);
});

test('an edit answers for the values that it changes, and not for an older fault', async ({
  page,
  tenant,
}) => {
  const properties = { firstName: 'Keza', age: 9, dateOfBirth: '1990' };
  const report = await tenant.admin.postReport(
    lostPerson({ properties, occurredOn: '1999-06-01' }),
  );
  // As an earlier release could store it.
  await page.route(
    `**/api/v1/reports/${report.id}`,
    (route) => route.fulfill({ json: { ...report, occurredOn: '1985-06-01' } }),
    { times: 1 },
  );
  await actAs(page, tenant.admin);
  await page.goto(`/reports/${report.id}/edit`);
  await expect(page.locator('[type=date]')).toHaveValue('1985-06-01');

  await fill(page, { Age: '80' });
  await button(page, 'Update').click();
  await expect(box(page, /^Age/)).toHaveAccessibleDescription(/does not fit the date of birth/);

  await fill(page, { Age: '9', Clothing: 'A red coat' });
  await button(page, 'Update').click();
  await expect(page.getByText('A red coat', { exact: true })).toBeVisible();
  await expect(page).toHaveURL(`/reports/${report.id}`);
});

test('the browser keeps a visitor’s link to a tip, until it is forgotten or someone logs out', async ({
  page,
  tenant,
}) => {
  const report = await tenant.admin.postReport(lostPerson());
  const kept = link(page, 'See the message and any reply');
  async function sendTip(text: string) {
    await button(page, 'I have seen this person').click();
    await page.getByLabel('Where did you see them?').fill(text);
    await button(page, 'Send').click();
    await expect(page.getByText('This device keeps the link for 30 days')).toBeVisible();
    await audit(page, 'tip-sent');
    await page.reload();
  }
  await page.goto(`/reports/${report.id}`);

  await sendTip('At the market');
  await expect(kept).toBeVisible();
  await audit(page, 'tip-kept');
  await kept.click();
  await expect(page.getByRole('list', { name: 'Messages' })).toContainText('At the market');
  await page.goBack();
  await button(page, 'Forget on this device').click();
  await agree(page, 'Forget on this device');
  await expect(kept).toBeHidden();

  await sendTip('At the station');
  await expect(kept).toHaveCount(1);
  await actAs(page, await tenant.signUp());
  await page.setViewportSize(DESK);
  await page.goto('/dash');
  await page.getByRole('button', { name: /^Log ?out$/ }).click();
  await expect(page).toHaveURL('/');
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/tip/);
});

test('quick intake saves a ticked suggestion, and knows the shelf after a look at the report', async ({
  page,
  tenant,
}) => {
  test.skip(!process.env.TEST_MODELS_DIR, 'It needs the model of descriptions in TEST_MODELS_DIR');
  const properties = [{ key: 'title', label: 'Kind of bag', type: 'text', visibility: 'public' }];
  await tenant.admin.post('/categories', { key: 'bag', name: 'Bag', subject: 'item', properties });
  await actAs(page, tenant.admin);
  await page.goto('/admin/intake');

  await choosePhoto(page, await plainPhoto('#b3202a'));
  await fill(page, { 'What is it\\?': 'Suitcase', 'Kept at': 'Shelf B4' });
  await expect(page.getByLabel('Colour: red')).toBeChecked();
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Open the report' }).click();
  await expect(page).toHaveURL(/\/reports\//);
  await page.goBack();
  await button(page, 'Next item').click();

  await expect(page.getByLabel('Kept at')).toHaveValue('Shelf B4');
  await page.reload();
  await expect(page.getByLabel('Kept at')).toHaveValue('Shelf B4');
  expect(await tenant.admin.listReports()).toMatchObject([
    { properties: { title: 'Suitcase', colour: 'red' } },
  ]);

  // A ticked category has other questions, which the clerk sees before anything is saved.
  await page.route('**/item-search/suggestions', (route) =>
    route.fulfill({ json: { status: 'done', category: 'bag', properties: { title: 'Satchel' } } }),
  );
  await choosePhoto(page, await plainPhoto());
  await expect(page.getByLabel('Category: Bag')).toBeChecked();
  await button(page, 'Save').click();
  await expect(page.getByText('Not saved yet: the category is now Bag')).toBeVisible();
  await button(page, 'Save').click();
  await expect(button(page, 'Next item')).toBeVisible();
  expect(await tenant.admin.listReports('category=bag')).toMatchObject([
    { properties: { title: 'Satchel' } },
  ]);
});

test('deleting the only row of page 2 leads to page 1, and a report can be brought back', async ({
  page,
  tenant,
}) => {
  for (let number = 1; number <= 25; number++) {
    await tenant.admin.postReport(lostItem({ properties: { title: `Bag ${number}` } }));
    await tenant.visitor.post('/messages', { name: `N${number}`, phone: '0788123456', text: 'Hi' });
  }
  const rows = page.locator('tbody tr');
  async function openPageTwo() {
    await button(page, 'Next').click();
    await expect(rows).toHaveCount(1);
  }
  await actAs(page, tenant.admin);
  await page.setViewportSize(DESK);
  await page.goto('/admin/items');

  await openPageTwo();
  await button(page, 'Delete Bag 1').click();
  await agree(page, 'Delete');
  await expect(rows).toHaveCount(24);
  await expect(page).toHaveURL('/admin/items');
  await audit(page, 'row-deleted');
  await button(page, 'Undo').click();

  await openPageTwo();
  await page.getByLabel('Select Bag 1').check();
  await button(page, 'Delete (1)').click();
  await agree(page, 'Delete');
  await expect(rows).toHaveCount(24);
  await audit(page, 'rows-deleted');
  await button(page, 'Undo').click();
  await expect(page.getByText('1 report restored')).toBeVisible();
  await openPageTwo();

  await page.goto('/messages');
  await openPageTwo();
  await rows.getByRole('button', { name: /^Delete/ }).click();
  await agree(page, 'Delete');
  await expect(rows).toHaveCount(24);
});
