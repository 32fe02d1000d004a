import { foundDocument, lostItem, PASSWORD, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, choosePhoto, fill, submitSignIn } from './support/steps.ts';

const PROOF = 'What would only the owner know\\?';
const foundItem = () => lostItem({ direction: 'found' });

test('a claim leads through sign-in and the finder’s approval to a code', async ({
  page,
  tenant,
}) => {
  const [finder, owner] = [await tenant.signUp(), await tenant.signUp()];
  const found = await finder.postReport(foundDocument(), [await plainPhoto()]);
  const lost = await owner.postReport(foundDocument({ direction: 'lost' }));
  await page.goto(`/reports/${found.id}`);
  await expect(button(page, 'Ask a question')).toBeVisible();
  await audit(page);
  await page.getByRole('link', { name: 'This is mine' }).click();
  await submitSignIn(page, { email: owner.email, password: PASSWORD });

  await expect(page.getByRole('dialog')).toContainText('You have 3 tries left.');
  await fill(page, { [PROOF]: '1199080012345067' });
  await page.getByLabel('Your report of the loss').selectOption(lost.id);
  await button(page, 'Send my claim').click();
  await expect(page.getByText('A number alone is not proof')).toBeVisible();
  await audit(page);
  await fill(page, { [PROOF]: 'The top left corner is burnt.' });
  await button(page, 'Send my claim').click();
  await expect(page.getByText('Your claim has been sent')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('1199080012345067');
  await audit(page);
  const claim = page.url();

  await actAs(page, finder);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Private details' })).toContainText(
    '1199080012345067',
  );
  await audit(page);
  await fill(page, { 'Your reply': 'Come to the bus park at noon.' });
  await button(page, 'Approve the claim').click();
  await agree(page, 'Approve the claim');
  await expect(page.getByRole('link', { name: 'Go to the handover' })).toBeInViewport();
  await expect(page.getByText('Your pick-up code')).toBeHidden();
  await audit(page);

  await actAs(page, owner);
  await page.goto('/dash');
  await page
    .getByRole('region', { name: 'Matches' })
    .getByRole('link', { name: 'See your claim' })
    .click();
  await expect(page).toHaveURL(claim);
  const [{ pickUpCode }] = (await owner.get('/me/conversations')).body.items;
  await expect(page.getByRole('region', { name: 'Your pick-up code' })).toContainText(pickUpCode);
  await expect(page.getByText('Come to the bus park at noon.')).toBeVisible();
  await audit(page);

  await finder.post(`/reports/${found.id}/handover`, { receiverName: 'Jean', code: pickUpCode });
  await page.reload();
  await expect(page.getByText('It has been handed over.')).toBeVisible();
  await expect(page.getByText(pickUpCode)).toBeHidden();
});

test('withdrawn and rejected claims use up the tries', async ({ page, tenant }) => {
  const found = await tenant.admin.postReport(foundItem());
  const user = await tenant.signUp();
  const claim = async () =>
    (await user.post(`/reports/${found.id}/claims`, { proof: 'It has a bent handle.' })).body.id;
  const reject = (id: string) =>
    tenant.admin.post(`/conversations/${id}/decision`, { approve: false });
  await reject(await claim());
  const second = await claim();
  await reject(second);

  await actAs(page, user);
  await page.goto(`/conversations/${second}`);
  await expect(page.getByText('Your claim was not approved')).toBeVisible();
  await audit(page);
  await button(page, 'Claim it again').click();
  await expect(page.getByText('You have 1 try left.')).toBeVisible();
  await fill(page, { [PROOF]: 'My initials are on the strap.' });
  await button(page, 'Send my claim').click();
  await button(page, 'Withdraw my claim').click();
  await button(page.getByRole('dialog'), 'Withdraw my claim').click();
  await expect(page.getByText('This claim has ended')).toBeVisible();

  await page.getByRole('link', { name: 'Umbrella' }).click();
  await button(page, 'This is mine').click();
  await expect(page.getByRole('dialog')).toContainText('You have used all your tries.');
  await audit(page);
});

test('a clerk keeps details and a photo private, and a claim is compared with them', async ({
  page,
  tenant,
}) => {
  await actAs(page, tenant.admin);
  await page.goto('/admin/intake');
  await expect(page.getByLabel('Amount of money')).toBeHidden();
  await choosePhoto(page, await plainPhoto());
  await page.getByLabel('Staff only').check();
  await page.getByText('Private details: only staff see these').click();
  await fill(page, {
    'What is it\\?': 'Wallet',
    Contents: 'A rosary',
    'Amount of money': '45,000 RWF',
  });
  // The draft keeps the mark with the photo.
  await page.reload();
  await expect(page.getByLabel('Staff only')).toBeChecked();
  await expect(page.getByLabel('Amount of money')).toBeVisible();
  await audit(page);
  await button(page, 'Save').click();
  await expect(button(page, 'Next item')).toBeVisible();

  const owner = await tenant.signUp();
  const [found] = await owner.listReports();
  expect(found?.photos).toEqual([]);
  const proof = 'It has my rosary and 45k in it';
  const claim = await owner.post(`/reports/${found?.id}/claims`, { proof });
  await page.goto(`/conversations/${claim.body.id}`);
  await expect(page.getByText('Names the same amount: 45k')).toBeVisible();
  await expect(
    page.getByRole('region', { name: 'Private details' }).getByRole('img'),
  ).toBeVisible();
  await audit(page);

  await page.goto(`/reports/${found?.id}/edit`);
  await page.getByLabel('Staff only').uncheck();
  await button(page, 'Update').click();
  await expect.poll(async () => (await owner.listReports())[0]?.photos.length).toBe(1);
});
