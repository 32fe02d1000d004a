import type { Page } from '@playwright/test';
import { addOffice, bodyOf, foundItem, logAt, receive, reportAs, sendTo } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, fill, heading, link } from './support/steps.ts';

const office = (page: Page) => page.getByRole('combobox', { name: 'Office', exact: true });

test('a first office takes the stock, and a clerk’s lists start at their own', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const old = await admin.postReport(foundItem({ keptAt: 'Cupboard' }));
  await actAs(page, admin);
  await page.goto('/admin/offices');
  await button(page, 'Add an office').click();
  await fill(page, { Name: 'Huye', Address: 'Bus park', Shelves: 'A1\n\nB2\n' });
  await audit(page, 'office-dialog');
  await agree(page, 'Save');
  await expect(page.getByText('Shelves: A1, B2')).toBeVisible();
  await audit(page, 'offices');
  await button(page, 'Put them at this office').click();
  await expect(page.getByText('Things in stock at no office')).toBeHidden();
  const [huye] = bodyOf(await admin.get('/offices')).items;
  expect(await reportAs(admin, old)).toMatchObject({ officeId: huye.id, keptAt: 'Cupboard' });

  const musanze = await addOffice(admin, { name: 'Musanze' });
  await page.goto('/profile');
  await office(page).selectOption('Musanze');
  await button(page, 'Save home office').click();
  await expect(page.getByText('Your home office has been saved.')).toBeVisible();
  await page.goto('/admin/items?q=umbrella');
  await button(page, 'Look in all offices').click();
  await expect(page.getByText(old.reference)).toBeVisible();

  await page.goto(`/reports/${old.id}/edit`);
  await office(page).selectOption('Musanze');
  await expect(page.getByLabel('Kept at')).toHaveValue('');
  await fill(page, { 'Kept at': 'Cupboard' });
  await page.reload();
  await expect(office(page)).toHaveValue(musanze.id);
  await page.getByLabel('Kept at').press('Enter');
  await expect(page).toHaveURL(`/reports/${old.id}`);
  expect(await reportAs(admin, old)).toMatchObject({ officeId: musanze.id, keptAt: 'Cupboard' });
});

test('an edit that meets a colleague’s move shows where the thing is now', async ({
  page,
  tenant: { admin },
}) => {
  const thing = await logAt(admin, await addOffice(admin, { name: 'Huye' }));
  const musanze = await addOffice(admin, { name: 'Musanze' });
  await actAs(page, admin);
  await page.goto(`/reports/${thing.id}/edit`);
  await fill(page, { 'What is it\\?': 'Parasol' });
  bodyOf(await admin.patch(`/reports/${thing.id}`, { officeId: musanze.id }));
  await page.keyboard.press('Enter');

  await expect(page.getByText('Before: Huye')).toBeInViewport();
  await expect(office(page)).toHaveValue(musanze.id);
});

test('a bag takes its document along, goes missing, and is matched to a caller', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const [huye, musanze] = [
    await addOffice(admin, { name: 'Huye' }),
    await addOffice(admin, { name: 'Musanze' }),
  ];
  const bag = await logAt(admin, huye, { properties: { title: 'Rucksack' }, keptAt: 'A1' });
  await actAs(page, admin);
  await page.goto(`/reports/${bag.id}`);
  await expect(page.getByText('Kept at Huye · A1')).toBeInViewport();
  await button(page, 'Add a document that is inside').click();
  await page.getByLabel('Document type').fill('National ID');
  await page.getByLabel('Name on document').fill('Jean Niyonzima');
  await page.getByLabel('Place of issue').fill('Huye');
  await audit(page, 'document-inside');
  await button(page, 'Save the document').click();
  await expect(page.getByRole('link', { name: /Niyonzima/ })).toBeVisible();

  await receive(admin, await sendTo(admin, musanze, [bag]), []);
  await page.reload();
  await expect(page.getByText('Missing: it did not arrive at Musanze')).toBeVisible();
  await expect(page.getByText('Kept at Huye')).toBeHidden();
  await expect(page.getByText('It cannot be handed over')).toBeVisible();
  await page.getByText('Record of custody').click();
  await expect(page.getByText('Sent to Musanze')).toBeVisible();
  await audit(page, 'custody');
  await office(page).selectOption('Huye');
  await button(page, 'Save where it is kept').click();
  await expect(page.getByText('Taken off its transfer')).toBeVisible();
  await page.getByRole('link', { name: /Niyonzima/ }).click();
  await button(page, 'Take it out').click();
  await expect(office(page)).toHaveValue(huye.id);

  await page.goto('/admin/enquiry');
  await expect(page.getByLabel('Category')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.type('Rucksack');
  await page.locator('[type=date]').first().fill(bag.occurredOn);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Give a phone number or an email address').first()).toBeVisible();
  await fill(page, { 'Caller’s name': 'Keza', Phone: '0788123456' });
  await audit(page, 'enquiry');
  await page.getByLabel('Phone').press('Enter');
  await expect(page.getByText(bag.reference).first()).toBeVisible();
  await audit(page, 'enquiry-logged');
  await button(page, 'Confirm match').click();
  await agree(page, 'Confirm match');
  await expect(page.getByText(/^Confirmed: /)).toBeVisible();
  expect(await admin.listReports('direction=lost')).toMatchObject([{ audience: 'staff' }]);
  await link(page, 'Next enquiry').click();
  await expect(page.getByLabel('Caller’s name')).toHaveValue('');
});

test('an office closes once it is empty, and the audit log says which one did', async ({
  page,
  tenant: { admin },
}) => {
  const huye = await addOffice(admin, { name: 'Huye' });
  const musanze = await addOffice(admin, { name: 'Musanze' });
  const thing = await logAt(admin, huye);
  await page.setViewportSize({ width: 1280, height: 800 });
  await actAs(page, admin);
  await page.goto('/admin/offices');
  await button(page, 'Close the office').first().click();
  await agree(page, 'Close the office');
  await expect(page.getByRole('dialog')).toContainText('still has things in stock');
  await receive(admin, await sendTo(admin, musanze, [thing]), [thing]);
  await agree(page, 'Close the office');
  await expect(button(page, 'Reopen')).toBeVisible();

  // With offices, an admin's menu is at its longest.
  const menu = page.getByRole('navigation', { name: 'Main', exact: true });
  await expect(link(menu, 'Quick intake')).toBeVisible();
  await expect(button(menu, 'Logout')).toBeInViewport({ ratio: 1 });

  await page.goto('/admin/audit');
  const entries = page.getByRole('listitem');
  await expect(entries.filter({ hasText: 'Closed an office' })).toContainText('Huye');
  await link(entries.filter({ hasText: 'Sent a transfer' }), 'Open its list').click();
  await expect(heading(page, 'Transfer 1')).toBeVisible();
});

test('a finder is told where to hand in, and many offices do not hide the way on', async ({
  page,
  tenant,
}) => {
  for (const name of ['Huye', 'Karongi', 'Musanze', 'Rubavu', 'Rusizi'])
    await addOffice(tenant.admin, { name });
  await actAs(page, await tenant.signUp());
  await page.goto('/other?direction=found');
  await fill(page, { 'What is it\\?': 'Scarf' });
  await page.getByRole('combobox', { name: /^Search for/ }).fill('gasa');
  await page.getByRole('option', { name: /^Gasabo District/ }).click();
  await button(page, 'Send report').click();

  await expect(page.getByRole('dialog')).toContainText(/Where to hand it in.*Rusizi/);
  await expect(link(page, 'View the report')).toBeInViewport({ ratio: 1 });
  await audit(page, 'hand-in');
});
