import { addOffice, claim, foundDocument, logAt } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill } from './support/steps.ts';

test('an owner reads where to collect, and then that a courier has the bag', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const office = await addOffice(admin, {
    name: 'Huye',
    hours: 'Daily 8–17',
    phone: '0788 111 222',
  });
  const bag = await logAt(admin, office);
  const card = await admin.postReport(foundDocument({ containerId: bag.id }));
  const [owner, other] = [await tenant.signUp(), await tenant.signUp()];
  const path = await claim(owner, bag);
  for (const one of [path, await claim(other, card)])
    await admin.post(`${one}/decision`, { approve: true });

  await actAs(page, owner);
  await page.goto(path);
  await expect(page.getByRole('link', { name: '0788 111 222' })).toHaveAttribute(
    'href',
    'tel:0788111222',
  );

  await actAs(page, admin);
  await page.goto(`/reports/${bag.id}/handover`);
  await page.getByLabel('A courier').check();
  await fill(page, {
    'Addressed to': 'Aline Uwase',
    Carrier: 'Iposita',
    'Tracking number': 'RR123RW',
    'How their identity was checked': 'She gave the address when we rang her.',
  });
  await button(page, 'Record the handover').click();
  await expect(page.getByText('Say whose it is before you go on.')).toBeVisible();
  await audit(page);
  await page.getByLabel('I have taken it out').check();
  await button(page, 'Record the handover').click();
  await expect(page.locator('[data-receipt]')).toContainText(/Huye.*Aline Uwase.*RR123RW/);

  await actAs(page, owner);
  await page.goto(path);
  await expect(page.getByText('It was sent to you by courier')).toBeVisible();
});

test('a card with an undecided claim stays out of a bag’s handover until the clerk chooses', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const bag = await logAt(admin, await addOffice(admin));
  await claim(
    await tenant.signUp(),
    await admin.postReport(foundDocument({ containerId: bag.id })),
  );

  await actAs(page, admin);
  await page.goto(`/reports/${bag.id}/handover`);
  await fill(page, {
    'Receiver’s full name': 'Aline Uwase',
    'How their identity was checked': 'Passport',
  });
  await button(page, 'Record the handover').click();
  await expect(page.getByText('Say whose it is before you go on.')).toBeVisible();
  await audit(page, 'handover-undecided-claim');
  await page.getByLabel('It goes along').check();
  await button(page, 'Record the handover').click();
  await expect(page.locator('[data-receipt]')).toContainText('Together with');
});
