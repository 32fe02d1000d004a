import type { Locator, Page } from '@playwright/test';
import { bodyOf, foundItem, lostItem } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill, heading, saveChanges } from './support/steps.ts';

const TAG = 'WB48151623';

function question(page: Page, label: string): Locator {
  return page.getByRole('button', { name: new RegExp(`^${label} `) });
}

async function addQuestion(page: Page, label: string, type: string): Promise<void> {
  await button(page, 'Add a question').click();
  await page.keyboard.type(label);
  await page.getByLabel('Type of answer').selectOption({ label: type });
}

test('an admin builds Luggage, and a visitor finds a bag by colour and gate', async ({
  page,
  tenant,
}) => {
  const levels = { placeLevels: ['Terminal', 'Gate'], publicPlaceDepth: 1 };
  bodyOf(await tenant.admin.put('/tenant/place-levels', levels));
  await page.setViewportSize({ width: 1280, height: 800 });
  await actAs(page, tenant.admin);
  await page.goto('/admin/categories');
  await button(page, 'Add a category').click();
  await fill(page, { 'Category name': 'objet ' });
  await button(page, 'Add and choose questions').click();
  await expect(page.getByLabel('Category name')).toHaveAccessibleDescription(/“Item” already has/);
  await fill(page, { 'Category name': 'Luggage' });
  await audit(page);
  await button(page, 'Add and choose questions').click();

  await addQuestion(page, 'Tag number', 'Tag, serial or ID number');
  await expect(page.getByLabel('Who sees the answer')).toHaveValue('staff');
  await addQuestion(page, 'Colour', 'One choice from a list');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('alert')).toContainText('Colour: This is required');
  await page.getByLabel('Choice 1', { exact: true }).fill('Red');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Blue');
  await page.getByText('Translations', { exact: true }).first().click();
  await page.getByLabel('Red (Français)').fill('Rouge');
  await button(page, 'Move Colour up').press('Enter');
  await expect(button(page, 'Move Colour up')).toBeFocused();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    /Colour.*RedBlueTag number/,
  );
  await audit(page);
  await saveChanges(page);

  await page.goto('/post?direction=found');
  await page.getByRole('link', { name: /^Luggage/ }).click();
  await fill(page, {
    'What is it\\?': 'Suitcase',
    'Tag number': TAG,
    Terminal: 'North',
    Gate: 'A1',
  });
  await page.getByLabel('Colour').selectOption('Red');
  await page.locator('form button[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  for (const [colour, gate] of [
    ['Blue', 'A1'],
    ['Red', 'A2'],
  ] as const) {
    const properties = { title: 'Holdall', colour };
    await tenant.admin.postReport(
      foundItem({ category: 'luggage', place: ['North', gate], properties }),
    );
  }
  await page.goto('/admin/items?category=luggage');
  await expect(page.getByRole('columnheader', { name: 'Tag number' })).toBeVisible();
  await expect(page.getByRole('row', { name: /Suitcase/ })).toContainText(TAG);

  await page.goto('/admin/categories');
  for (const name of ['Person', 'Document', 'Item']) {
    await page.getByRole('switch', { name: `Take reports in ${name}` }).click();
    await button(page, 'Switch off').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(page.locator('a[href="/transactions"]')).toHaveCount(0);
  await audit(page);
  await page.goto('/reportform');
  await expect(page.getByText('This portal does not take reports of this kind')).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/products');
  await button(page, 'Date, place and details').click();
  await page.getByLabel('Colour').selectOption('Red');
  await fill(page, { Gate: 'A1' });
  await expect(page.getByRole('main').getByRole('heading', { level: 3 })).toHaveText(['Suitcase']);
  await expect(heading(page, 'List of missing people')).toHaveCount(0);
  await expect(page.getByRole('listitem').filter({ hasText: 'Suitcase' })).toContainText(
    'Colour: Red',
  );
  await expect(page.getByRole('main')).not.toContainText(/Tag number|WB48/);
});

test('the builder guards stored answers, and an old report can still be edited', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const colour = {
    key: 'colour',
    label: 'Colour',
    type: 'select',
    visibility: 'staff',
    options: ['red', 'blue'],
  };
  bodyOf(
    await admin.post('/categories', {
      key: 'bag',
      name: 'Bag',
      subject: 'item',
      properties: [colour],
    }),
  );
  const { id, reference } = await admin.postReport(
    lostItem({ category: 'bag', properties: { colour: 'red' } }),
  );
  await actAs(page, admin);
  await page.goto('/admin/categories/bag');

  await question(page, 'Colour').click();
  await page.getByLabel('Type of answer').selectOption('number');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('alert')).toContainText(`Reports in the way: 1 (${reference})`);
  await audit(page);

  await page.getByLabel('Type of answer').selectOption('select');
  await button(page, 'Archive this question').click();
  await saveChanges(page);
  await button(page, 'Restore Colour').click();
  await button(page, 'Remove red').click();
  await page.getByLabel('Who sees the answer').selectOption('public');
  await addQuestion(page, 'Seat', 'Text');
  await page
    .getByRole('group', { name: 'Required', exact: true })
    .getByLabel('On lost reports')
    .check();
  await button(page, 'Save changes').click();
  await button(page, 'Show them and save').click();
  await expect(page.getByText('You have unsaved changes.')).toBeHidden();

  const theirs = { ...bodyOf(await admin.get('/categories/bag')), name: 'Bags' };
  bodyOf(await admin.put('/categories/bag', theirs));
  await fill(page, { 'Category name': 'Cases' });
  await button(page, 'Save changes').click();
  await button(page, 'Load their version').click();
  await expect(heading(page, 'Bags')).toBeVisible();

  await page.goto(`/reports/${id}/edit`);
  await expect(page.getByLabel('Colour')).toHaveValue('red');
  await fill(page, { Comment: 'One wheel is loose' });
  await page.locator('form button[type=submit]').click();
  await expect(page).toHaveURL(`/reports/${id}`);
  expect((await tenant.visitor.get(`/reports/${id}`)).body).toMatchObject({
    comment: 'One wheel is loose',
    properties: { colour: 'red' },
  });
});

test('a holding time that is refused is named as such', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  await page.goto('/admin/categories/item');
  await fill(page, { 'Days that a found thing is held': '9999' });
  await button(page, 'Save changes').click();
  await expect(page.getByRole('alert')).toContainText(
    'Days that a found thing is held: Must be at most 3650',
  );
});
