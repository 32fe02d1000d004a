import type { Page } from '@playwright/test';
import { bodyOf, foundPerson, lostItem, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, choosePhoto, fill } from './support/steps.ts';

const changed = (page: Page) =>
  page.getByRole('status').filter({ hasText: 'This report has changed' });

/** The next save reaches the server, and its answer is lost on the way back. */
async function loseNextAnswer(page: Page): Promise<void> {
  await page.evaluate(() => {
    const response = Object.getOwnPropertyDescriptor(XMLHttpRequest.prototype, 'response') ?? {};
    Object.defineProperty(XMLHttpRequest.prototype, 'response', {
      configurable: true,
      get() {
        Object.defineProperty(XMLHttpRequest.prototype, 'response', response);
        return null;
      },
    });
  });
}

test('the desk publishes only the version that the clerk saw', async ({ page, tenant }) => {
  const { admin } = tenant;
  const user = await tenant.signUp();
  const { id } = await user.postReport(foundPerson({ properties: { firstName: 'Eric', age: 80 } }));
  const other = await user.postReport(foundPerson({ properties: { firstName: 'Paul', age: 60 } }));
  const statusOf = async (report: string) => (await admin.get(`/reports/${report}`)).body.status;
  await actAs(page, admin);
  await page.goto('/desk/reports');
  await expect(page.getByRole('row', { name: /^Age/ })).toContainText('80');

  bodyOf(await user.patch(`/reports/${id}`, { properties: { age: 8 }, comment: 'Send 5000 RWF' }));
  await button(page, 'Publish').click();
  await expect(changed(page)).toContainText(/Age8Before: 80.*Send 5000 RWF/);
  await expect(changed(page)).toBeInViewport();
  await expect(page.getByText('This is a child')).toBeVisible();
  await audit(page, 'stale-publish');
  expect(await statusOf(id)).toBe('pending');

  await test.step('a reload in the background does not put another report under the key', async () => {
    bodyOf(await user.patch(`/reports/${id}`, { status: 'hidden' }));
    await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByRole('button', { name: 'Bring the desk up to date' })).toBeVisible();
    await page.keyboard.press('p');
    await expect(page.getByRole('region', { name: 'Paul 1 of 1' })).toBeVisible();
    await expect(changed(page)).toContainText('StatusHidden');
    expect([await statusOf(id), await statusOf(other.id)]).toEqual(['hidden', 'pending']);
  });
});

test('the second of two editors is told, and undoes nothing of the first', async ({
  page,
  tenant,
}) => {
  const user = await tenant.signUp();
  const { id } = await user.postReport(lostItem());
  await actAs(page, user);
  await page.goto(`/reports/${id}/edit`);
  await fill(page, { Comment: 'Wooden handle', 'Contact name': 'Odile' });

  const theirs = {
    comment: 'Left on bus 305',
    properties: { brand: 'Kanga' },
    contact: { phone: '+250788123456' },
  };
  bodyOf(await tenant.admin.patch(`/reports/${id}`, theirs));
  await button(page, 'Update').click();
  await expect(changed(page)).toContainText('Left on bus 305');
  await expect(page.getByLabel('Comment')).toHaveValue('Wooden handle');
  await expect(page.getByLabel('Brand')).toHaveValue('Kanga');
  await expect(page.getByLabel('Phone')).toHaveValue('+250788123456');
  await audit(page, 'two-editors');

  await button(page, 'Update').click();
  await expect(page).toHaveURL(`/reports/${id}`);
  expect((await user.get(`/reports/${id}`)).body).toMatchObject({
    comment: 'Wooden handle',
    properties: theirs.properties,
    contact: { name: 'Odile', ...theirs.contact },
  });
});

test('an edit with a photo is one edit, though its answer is lost', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  const { id } = await user.postReport(lostItem({ comment: '' }));
  const stored = async () => (await user.get(`/reports/${id}`)).body;
  const photos = page.getByRole('button', { name: /^Remove photo/ });
  await actAs(page, user);

  async function saveUnanswered(colour: string, comment: string, count: number) {
    await page.goto(`/reports/${id}/edit`);
    await choosePhoto(page, await plainPhoto(colour));
    await expect(photos).toHaveCount(count);
    await fill(page, { Comment: comment });
    await page.waitForLoadState('networkidle');
    await loseNextAnswer(page);
    await button(page, 'Update').click();
    await expect(page.getByRole('alert')).toContainText('could not be updated');
    expect((await stored()).comment).toBe(comment);
  }

  async function saveAgain() {
    await button(page, 'Update').click();
    await expect(page).toHaveURL(`/reports/${id}`);
    return stored();
  }

  await saveUnanswered('#c44', 'Red', 1);
  const first = await saveAgain();
  expect(first.photos).toHaveLength(1);

  // The person goes on typing, and even goes back to what the form opened with.
  await saveUnanswered('#44c', 'Blue', 2);
  await fill(page, { Comment: 'Red', Brand: 'Kanga' });
  const second = await saveAgain();
  expect(second).toMatchObject({ comment: 'Red', properties: { brand: 'Kanga' } });
  expect(second.photos).toHaveLength(2);

  await saveUnanswered('#4c4', 'Green', 3);
  await button(page, 'Remove photo 3').click();
  expect((await saveAgain()).photos).toEqual(second.photos);
});
