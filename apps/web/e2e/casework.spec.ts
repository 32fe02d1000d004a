import type { Page } from '@playwright/test';
import { bodyOf, foundItem, foundPerson, lostItem, lostPerson } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, fill, heading, link } from './support/steps.ts';

const RECEIVER = 'Receiver’s full name';
const unfold = (page: Page, name: string) => page.locator('summary', { hasText: name }).click();

test('a clerk shelves a thing, merges its duplicate, pairs it by hand and adds a note', async ({
  page,
  tenant: { admin },
}) => {
  const found = await admin.postReport(foundItem());
  const twin = await admin.postReport(foundItem());
  const lost = await admin.postReport(lostItem({ properties: { title: 'Parasol' }, place: [] }));
  await actAs(page, admin);
  await page.goto(`/reports/${found.id}`);

  await fill(page, { 'Kept at': 'Shelf B2' });
  await button(page, 'Save where it is kept').click();
  await expect(page.getByText('Where it is kept has been saved.')).toBeVisible();

  await unfold(page, 'Duplicates');
  await page.getByRole('button', { name: twin.reference }).click();
  await audit(page);
  await button(page, `Merge, and keep ${found.reference}`).click();
  await agree(page, `Merge, and keep ${found.reference}`);
  await page.getByRole('button', { name: 'Merged into this one' }).click();
  expect((await admin.get(`/reports/${twin.id}`)).body.mergedIntoId).toBe(found.id);
  await button(page, `Unmerge ${twin.reference}`).click();
  await expect(page.getByText('Merged into this one')).toBeHidden();
  expect((await admin.get(`/reports/${twin.id}`)).body.status).toBe('open');

  await unfold(page, 'Matches');
  await fill(page, { 'Pair it with another report': lost.reference });
  await page.keyboard.press('Enter');
  await button(page, 'Confirm match').click();
  await agree(page, 'Confirm match');
  await expect(page.getByText('Confirmed: Parasol and Umbrella')).toBeVisible();

  await unfold(page, 'Timeline and notes');
  await button(page, 'Add note').click();
  await expect(page.getByLabel('Note', { exact: true })).toHaveAccessibleDescription(/required/);
  await fill(page, { Note: 'The owner comes on <b>Friday</b>' });
  await button(page, 'Add note').click();
  await expect(page.getByRole('list', { name: 'Timeline' }).getByRole('listitem')).toContainText([
    'The owner comes on <b>Friday</b>',
    'Match confirmed',
    'Took in a duplicate',
    'Shelf B2',
    'Reported',
  ]);
  await audit(page);

  await page.goto('/admin/items');
  await expect(page.getByText('Shelf B2')).toBeVisible();
});

test('a child leaves only with the guardian check, and the receipt fits one page', async ({
  page,
  tenant: { admin },
}) => {
  const properties = { firstName: 'Keza', age: 7 };
  const lost = await admin.postReport(lostPerson({ properties }));
  const found = await admin.postReport(foundPerson({ properties }));
  bodyOf(await admin.post('/matches', { lostId: lost.id, foundId: found.id }));
  await actAs(page, admin);

  await page.goto('/transactions');
  await page.getByRole('checkbox', { name: 'Select Keza' }).check();
  await button(page, 'Resolve (1)').click();
  await link(page, 'Hand over').click();
  await expect(page).toHaveURL(`/reports/${found.id}/handover`);

  await button(page, 'Record the handover').click();
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(4);
  await expect(page.getByLabel(RECEIVER)).toBeFocused();
  await audit(page);
  // The texts are nearly as long as their fields allow.
  await fill(page, {
    [RECEIVER]: 'Odile Mukamana '.repeat(13),
    'How their identity was checked': 'National ID was seen.\n'.repeat(22),
    'Relationship to the child': 'Mother',
    'How you made sure of it': 'Birth certificate seen.\n'.repeat(41),
  });
  await button(page, 'Record the handover').click();
  await expect(page.getByRole('article')).toContainText(lost.reference);
  await expect(page.getByRole('article')).toContainText('Mother');
  await audit(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  // A4 is 595 by 842 points.
  expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual([expect.stringMatching(/ 59[45]\S* 84[12]/)]);
});

test('what staff keep is out of its finder’s hands, and a lost code is no dead end', async ({
  page,
  tenant,
}) => {
  const [finder, owner] = [await tenant.signUp(), await tenant.signUp()];
  const { id } = await finder.postReport(foundItem());
  bodyOf(await tenant.admin.patch(`/reports/${id}`, { keptAt: 'Shelf 1' }));
  const claim = bodyOf(await owner.post(`/reports/${id}/claims`, { proof: 'One rib is broken' }));
  bodyOf(await tenant.admin.post(`/conversations/${claim.id}/decision`, { approve: true }));

  await actAs(page, finder);
  await page.goto(`/reports/${id}/edit`);
  await expect(page.getByText('Staff look after this now')).toBeVisible();
  await expect(button(page, 'Delete')).toBeHidden();

  await actAs(page, tenant.admin);
  await page.goto(`/reports/${id}/handover`);
  await fill(page, { [RECEIVER]: 'Odile', 'Pick-up code': '1' });
  await button(page, 'Record the handover').click();
  await expect(page.getByLabel('Pick-up code')).toHaveAccessibleDescription(/not the pick-up code/);
  await page.getByLabel('They have lost the code').check();
  await fill(page, { 'How their identity was checked': 'Passport seen' });
  await button(page, 'Record the handover').click();
  await expect(page.getByRole('article')).toContainText('Passport seen');
});

test('a finder hands over against the code, which must be right', async ({ page, tenant }) => {
  const [finder, owner] = [await tenant.signUp(), await tenant.signUp()];
  const { id } = await finder.postReport(foundItem());
  const claim = bodyOf(await owner.post(`/reports/${id}/claims`, { proof: 'One rib is broken' }));
  bodyOf(await finder.post(`/conversations/${claim.id}/decision`, { approve: true }));
  bodyOf(await tenant.admin.post(`/reports/${id}/notes`, { text: 'For staff alone' }));
  const { pickUpCode } = bodyOf(await owner.get(`/conversations/${claim.id}`));

  await actAs(page, finder);
  await page.goto(`/reports/${id}`);
  await link(page, 'Hand over').click();
  await fill(page, { [RECEIVER]: 'Odile', 'Pick-up code': '1' });
  await button(page, 'Record the handover').click();
  await expect(page.getByLabel('Pick-up code')).toHaveAccessibleDescription(/not the pick-up code/);
  await audit(page);
  await fill(page, { 'Pick-up code': pickUpCode });
  await button(page, 'Record the handover').click();
  await expect(heading(page, 'Handover receipt')).toBeVisible();

  await link(page, 'Open the report').click();
  await unfold(page, 'Timeline');
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Handed over');
  await expect(page.getByText('For staff alone')).toBeHidden();
  await audit(page);

  await actAs(page, owner);
  await page.goto(`/reports/${id}/receipt`);
  await expect(page.getByText('There is no receipt to show')).toBeVisible();
});
