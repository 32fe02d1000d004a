import type { Page } from '@playwright/test';
import { bodyOf, foundItem, foundPerson, lostItem, lostPerson } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, fill, heading, link } from './support/steps.ts';

const dialog = (page: Page) => page.getByRole('dialog');
const MOTHER = { name: 'Odile Mukamana', phone: '+250788123456' };

test('a family with only a phone is called from the desk', async ({ page, tenant }) => {
  const { admin } = tenant;
  await admin.postReport(lostPerson({ contact: MOTHER }));
  await admin.postReport(lostPerson({ direction: 'found', contact: { name: 'Nurse Alice' } }));
  await tenant.settle();
  await actAs(page, admin);
  await page.goto('/desk/matches');

  await button(page, 'Confirm match').click();
  await expect(dialog(page)).toContainText(
    'Odile Mukamana, who reported the loss, cannot be reached: a call goes on the desk’s list.',
  );
  await audit(page, 'confirm-match');
  await agree(page, 'Confirm match');
  await link(page, 'To call 2').click();
  await expect(page.getByRole('link', { name: /^Call / })).toHaveAttribute(
    'href',
    `tel:${MOTHER.phone}`,
  );
  await expect(page.getByRole('blockquote')).toContainText('Staff have confirmed a match');

  await fill(page, { 'Note on this attempt': 'Try after six' });
  await button(page, 'No answer').click();
  await expect(page.getByRole('list', { name: 'Attempts so far' })).toContainText(
    /No answer.*Try after six/,
  );
  await audit(page, 'call');

  const [call] = (await admin.get('/calls')).body.items;
  bodyOf(await admin.post(`/calls/${call.id}/attempts`, { result: 'reached' }));
  await button(page, 'Wrong number').click();
  await expect(page.getByText('a colleague has just ended it')).toBeVisible();
  await expect(page.getByText('There is no phone number')).toBeVisible();
  await audit(page, 'call-no-number');

  await button(page, 'Give up').click();
  await page.getByLabel('Why?').fill('She has left the hospital');
  await agree(page, 'Give up');
  await expect(page.getByText('Nobody waits for a call')).toBeVisible();
});

test('a claim is reopened and approved, and deleting its report warns first', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const owner = await tenant.signUp();
  const { id } = await admin.postReport(foundItem());
  const claim = bodyOf(await owner.post(`/reports/${id}/claims`, { proof: 'One rib is broken' }));
  bodyOf(await admin.post(`/conversations/${claim.id}/decision`, { approve: false }));
  await actAs(page, admin);
  await page.goto(`/conversations/${claim.id}`);
  await button(page, 'Reopen the claim').click();
  await button(page, 'Approve the claim').click();
  await agree(page, 'Approve the claim');
  await expect(page.getByText('The claimant now has a pick-up code')).toBeVisible();

  await page.goto('/desk/handovers');
  await expect(page.getByText('They will bring a pick-up code.')).toBeVisible();
  await audit(page, 'due-handover');
  await link(page, 'Open the report').click();
  await button(page, 'Delete').click();
  await expect(dialog(page)).toContainText(
    `${claim.sender.name} has a pick-up code, and will be told.`,
  );
  await audit(page, 'delete-warning');
  await agree(page, 'Delete');
  await expect(page.getByText('no claim or confirmed match that ended with it')).toBeVisible();

  await actAs(page, owner);
  await page.goto(`/conversations/${claim.id}`);
  await expect(page.getByText('This claim has ended')).toBeVisible();
  await audit(page, 'claim-ended');
});

test('reopening a reunited child asks first, and the receipt stays readable', async ({
  page,
  tenant: { admin },
}) => {
  const properties = { firstName: 'Keza', age: 7 };
  const lost = await admin.postReport(lostPerson({ properties, contact: MOTHER }));
  const found = await admin.postReport(foundPerson({ properties }));
  await actAs(page, admin);
  await page.goto(`/reports/${found.id}`);
  await expect(link(page, 'Hand over')).toBeVisible();
  await audit(page, 'found-child');
  await button(page, 'Mark as resolved').click();
  await expect(dialog(page).getByRole('group').locator('label')).toHaveText([
    'Transferred elsewhere',
    'Deceased',
    'Report withdrawn',
  ]);
  await audit(page, 'resolve-child');

  bodyOf(await admin.post('/matches', { lostId: lost.id, foundId: found.id }));
  const guardianCheck = { relationship: 'Mother', evidence: 'Birth certificate seen' };
  const handover = { receiverName: MOTHER.name, identityCheck: 'ID seen', guardianCheck };
  bodyOf(await admin.post(`/reports/${found.id}/handover`, handover));

  await page.goto(`/reports/${lost.id}`);
  await button(page, 'Reopen').click();
  await expect(dialog(page)).toContainText('becomes public as missing again');
  await audit(page, 'reopen');
  expect((await admin.get(`/reports/${lost.id}`)).body.status).toBe('resolved');
  await agree(page, 'Reopen');
  await expect(page.getByText('An earlier handover is on record')).toBeVisible();

  bodyOf(await admin.patch(`/reports/${found.id}`, { status: 'open' }));
  await page.goto(`/reports/${found.id}`);
  await link(page, 'Hand over').click();
  await expect(button(page, 'Record the handover')).toBeVisible();
  bodyOf(await admin.post(`/reports/${found.id}/handover`, { ...handover, receiverName: 'Jean' }));
  await page.goto(`/reports/${found.id}/receipt`);
  await expect(page.getByRole('article')).toContainText('Jean');
  await page.getByLabel('Which handover').selectOption({ index: 1 });
  await expect(page.getByRole('article')).toContainText(/earlier handover.*Odile Mukamana/);
  await audit(page, 'earlier-receipt');
});

test('a found adult whom staff file is theirs to publish', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  await page.goto('/foundperson');
  await expect(page.getByText('Only staff will see this report')).toBeVisible();
  await fill(page, { 'First name': 'Gaspard', Age: '74' });
  await button(page, 'Send report').click();
  await link(page, 'View the report').click();
  await expect(page.getByText('For staff only')).toBeVisible();
  expect(await tenant.visitor.listReports()).toEqual([]);

  await page.goto('/orders');
  await button(page, 'Publish Gaspard').click();
  await audit(page, 'publish-person');
  await agree(page, 'Publish');
  await expect(page.getByText('Published: Gaspard')).toBeVisible();
  expect(await tenant.visitor.listReports()).toHaveLength(1);
});

test('both sides of a pair are resolved in one sweep, and a refusal offers no button', async ({
  page,
  tenant: { admin },
}) => {
  const lost = await admin.postReport(lostItem());
  const found = await admin.postReport(foundItem());
  bodyOf(await admin.post('/matches', { lostId: lost.id, foundId: found.id }));
  await actAs(page, admin);
  await page.goto('/admin/items');
  await page.getByLabel('Select all on this page').check();
  await button(page, 'Resolve (2)').click();
  await page.getByLabel('Returned to its owner').check();
  await agree(page, 'Resolve');
  await expect(page.getByText('2 reports resolved')).toBeVisible();

  await page.goto(`/reports/${lost.id}`);
  await expect(heading(page, 'Umbrella')).toBeVisible();
  bodyOf(await admin.patch(`/reports/${lost.id}`, { status: 'open' }));
  await button(page, 'Reopen').click();
  await expect(dialog(page)).toContainText('This report is open already.');
  await expect(dialog(page).getByRole('button')).toHaveText(['Close']);
  await audit(page, 'refused');
});
