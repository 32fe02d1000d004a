import type { Page } from '@playwright/test';
import {
  bodyOf,
  foundDocument,
  foundPerson,
  lostItem,
  lostPerson,
  plainPhoto,
} from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button } from './support/steps.ts';

const entry = (page: Page, name: string | RegExp) => page.getByRole('region', { name });
const said = (page: Page, text: string) => page.getByRole('status').filter({ hasText: text });
const tabs = (page: Page) => page.getByRole('navigation', { name: 'Queues' }).getByRole('link');

test('every queue is cleared with the keyboard alone', async ({ page, tenant }) => {
  const { admin, visitor } = tenant;
  const user = await tenant.signUp();
  const aline = { properties: { firstName: 'Aline', lastName: 'Uwase', age: 31 } };
  await user.postReport(foundPerson());
  const child = await user.postReport(foundPerson({ properties: { firstName: 'Keza', age: 7 } }));
  await user.postReport(lostPerson(aline), [await plainPhoto()]);
  await admin.postReport(foundPerson(aline));
  const card = await admin.postReport(foundDocument());
  const loss = await user.postReport(
    foundDocument({ direction: 'lost', comment: 'Lost at the stadium' }),
  );
  const proof = 'The corner is burnt';
  const claim = bodyOf(
    await user.post(`/reports/${card.id}/claims`, { proof, lostReportId: loss.id }),
  );
  const umbrella = await user.postReport(lostItem());
  await visitor.post(`/reports/${umbrella.id}/tips`, { text: 'See https://shop.example/1' });
  await visitor.post(`/reports/${umbrella.id}/flags`, { reason: 'scam', text: 'It is a trick' });
  await tenant.settle();

  const press = (key: string) => page.keyboard.press(key);
  async function agree(key: string, question: string) {
    await press(key);
    await expect(page.getByRole('dialog')).toContainText(question);
    await expect(page.getByRole('dialog').getByText('Loading...')).toBeHidden();
    await press('Enter');
  }
  await actAs(page, admin);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/desk');
  await expect(entry(page, 'Eric 1 of 2')).toBeFocused();
  await expect(tabs(page)).toHaveText([
    'Urgent',
    'Reports 2',
    'Matches 2',
    'Claims 1',
    'Tips 1',
    'Flags 1',
    'To call',
    'Awaiting handover',
    'Sightings',
  ]);
  await expect(page.getByRole('link', { name: 'Review desk (7)' })).toBeVisible();

  await press('ArrowDown');
  await expect(entry(page, 'Keza 2 of 2')).toContainText('This is a child');
  await audit(page);
  await press('k');
  await press('p');
  await expect(said(page, 'Published: Eric (Everyone)')).toBeVisible();
  await expect(entry(page, 'Keza 1 of 1')).toBeFocused();
  await press('a');
  await press('p');
  await expect(page.getByRole('dialog')).toContainText('Show a child beyond staff?');
  await audit(page);
  await press('Escape');
  await press('a');
  await press('a');
  await press('p');
  await expect(said(page, 'Accepted, for staff only: Keza')).toBeVisible();
  await expect(page.getByText('No report waits for review')).toBeVisible();
  expect((await admin.get(`/reports/${child.id}`)).body).toMatchObject({
    status: 'open',
    audience: 'staff',
  });

  await press('3');
  await expect(entry(page, /Niyonzima/)).toBeFocused();
  for (const text of [proof, '1199080012345067', 'Lost at the stadium', 'proves nothing']) {
    await expect(entry(page, /Niyonzima/)).toContainText(text);
  }
  await press('m');
  // Each of these letters is also a key of the desk.
  await page.keyboard.type('Come to room 2');
  await expect(page.getByLabel('Your reply')).toHaveValue('Come to room 2');
  await audit(page);
  await press('Escape');
  await agree('c', 'Approve this claim?');
  await expect(page.getByText('No claim waits for staff')).toBeVisible();
  expect((await user.get(`/conversations/${claim.id}`)).body).toMatchObject({
    state: 'approved',
    messages: [{ text: proof }, { text: 'Come to room 2' }],
  });

  await press('2');
  await expect(entry(page, 'Aline Uwase 1 of 1')).toBeFocused();
  await expect(page.getByRole('row', { name: /^Age/ }).getByRole('cell')).toHaveText(['31', '31']);
  await audit(page);
  await press('r');
  await expect(page.getByText('No match waits for a decision')).toBeVisible();
  await audit(page);
  await press('z');
  await expect(entry(page, 'Aline Uwase 1 of 1')).toBeFocused();
  await agree('c', 'who reported the loss, will be told in the app and by email.');
  await expect(page.getByText('No match waits for a decision')).toBeVisible();
  await press('7');
  await expect(entry(page, /1 of 2/)).toBeFocused();
  await expect(page.getByRole('link', { name: 'Hand over' })).toBeVisible();

  await press('4');
  await expect(entry(page, /Umbrella/)).toContainText('It has a link in it.');
  await audit(page);
  await agree('p', 'Pass this message on?');
  await expect(page.getByText('No tip waits for staff')).toBeVisible();
  expect((await user.get('/me/conversations?kind=tip')).body.items).toHaveLength(1);

  await press('5');
  await expect(entry(page, /Umbrella/)).toContainText('It is a trick');
  await press('h');
  await expect(page.getByRole('dialog')).toContainText('will be told');
  await page.keyboard.type('It leads to a shop');
  await press('Enter');
  await expect(said(page, 'Hidden: Umbrella')).toBeVisible();
  await expect(tabs(page)).toHaveText([
    'Urgent',
    'Reports',
    'Matches',
    'Claims',
    'Tips',
    'Flags',
    'To call',
    'Awaiting handover 2',
    'Sightings',
  ]);
  expect((await visitor.get(`/reports/${umbrella.id}`)).status).toBe(404);

  await actAs(page, user);
  await page.goto(`/reports/${umbrella.id}`);
  await expect(said(page, 'The reason from staff: It leads to a shop')).toBeVisible();
});

test('on a phone, failures are shown and lose nothing, and an adult declines contact', async ({
  page,
  tenant,
}) => {
  const { admin, visitor } = tenant;
  const lost = await admin.postReport(lostPerson());
  const found = await admin.postReport(lostPerson({ direction: 'found' }));
  const tip = bodyOf(await visitor.post(`/reports/${lost.id}/tips`, { text: 'She was at church' }));
  await tenant.settle();
  await actAs(page, admin);

  await page.route('**/api/v1/conversations?*', (route) => route.abort());
  await page.goto('/dashboardadmin');
  await page.getByRole('link', { name: 'Tips 1' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await audit(page);
  await page.unrouteAll();
  await button(page, 'Try again').click();

  await page.getByLabel('Your reply').fill('Which church?');
  await page.route('**/api/v1/conversations/*/messages', (route) => route.abort(), { times: 1 });
  await button(page, 'Send').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await audit(page);
  await button(page, 'Send').click();
  await expect(page.getByText('No tip waits for staff')).toBeVisible();
  expect((await admin.get(`/conversations/${tip.id}`)).body.messages[1].text).toBe('Which church?');

  await page.getByRole('link', { name: 'Matches 1' }).click();
  await button(page, 'Not a match').click();
  await expect(page.getByText('No match waits for a decision')).toBeVisible();
  await page.getByRole('link', { name: 'Rejected' }).click();
  await button(page, 'Suggest it again').click();
  await expect(page.getByText('No match has been rejected')).toBeVisible();
  await page.getByRole('link', { name: 'Suggested' }).click();
  await button(page, 'Located, but declines contact').click();
  await expect(page.getByRole('dialog')).toContainText('They learn nothing of the place.');
  await audit(page);
  await button(page.getByRole('dialog'), 'Located, but declines contact').click();
  await expect(said(page, 'Closed with no contact: Aline Uwase')).toBeVisible();
  for (const { id } of [lost, found]) {
    expect((await admin.get(`/reports/${id}`)).body.outcome).toBe('declines-contact');
  }
});
