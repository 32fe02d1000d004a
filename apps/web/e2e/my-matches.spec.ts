import { foundDocument, foundPerson, lostItem, lostPerson, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button } from './support/steps.ts';

test('a suggested match can be claimed or turned down', async ({ page, tenant }) => {
  const owner = await tenant.signUp();
  const lost = await owner.postReport(foundDocument({ direction: 'lost' }));
  await tenant.admin.postReport(foundDocument());
  await tenant.settle();
  const matches = page.getByRole('region', { name: 'Matches' });
  await actAs(page, owner);

  await page.route('**/me/matches*', (route) => route.abort(), { times: 2 });
  await page.goto('/dash');
  await button(matches, 'Try again').click();
  await expect(matches).toContainText(/Found document.*Strong match/);
  await expect(matches.getByRole('list', { name: 'What agrees' })).toBeVisible();
  await audit(page);
  await button(matches, 'This is mine').click();
  await expect(page.getByLabel('Your report of the loss')).toHaveValue(lost.id);

  await page.goto(`/reports/${lost.id}`);
  await expect(matches).toBeVisible();
  await audit(page);
  await button(matches, 'Not mine').click();
  await button(page.getByRole('dialog'), 'Not mine').click();
  await expect(matches).toBeHidden();
  expect((await owner.get('/me/matches')).body.items).toEqual([]);
});

test('a family is told of a confirmed match, or of a wish for no contact', async ({
  page,
  tenant,
}) => {
  const family = await tenant.signUp();
  const pair = async (declinesContact: boolean) => {
    const lost = await family.postReport(lostPerson(), [await plainPhoto()]);
    const place = ['Rwanda', 'South', 'Huye'];
    const found = await tenant.admin.postReport(foundPerson({ audience: 'staff', place }));
    await tenant.admin.post('/matches', { lostId: lost.id, foundId: found.id, declinesContact });
    return lost;
  };
  const [confirmed, declined] = [await pair(false), await pair(true)];
  await actAs(page, family);

  await page.goto('/dash');
  await expect(page.getByRole('region', { name: 'Matches' })).toContainText(
    new RegExp(`is not public.*Confirmed.*Contact our staff.*${confirmed.reference}`),
  );
  await audit(page);

  await page.goto(`/reports/${declined.id}`);
  await expect(page.getByText('They have asked not to be contacted.')).toBeVisible();
  await audit(page);
  await expect(page.getByRole('main')).not.toContainText(/Huye|Eric|Matches|WhatsApp/);
});

test('a merged report leads to the one that goes on', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  const [mine, other] = [
    await user.postReport(lostItem()),
    await tenant.admin.postReport(lostItem()),
  ];
  await tenant.admin.post(`/reports/${mine.id}/merge`, { intoId: other.id });
  await actAs(page, user);
  await page.goto(`/reports/${mine.id}`);
  await expect(page.getByText('This report was merged with another')).toBeVisible();
  await audit(page);
  await page.getByRole('link', { name: 'Open the other report' }).click();
  await expect(page).toHaveURL(`/reports/${other.id}`);
});
