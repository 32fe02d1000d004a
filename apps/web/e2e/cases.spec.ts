import type { Page } from '@playwright/test';
import {
  bodyOf,
  foundPerson,
  lostPerson,
  makePartners,
  missingChild,
  plainPhoto,
  reportAs,
  sendSighting,
  TestTenant,
} from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, choosePhoto, fill, link, loseAnswer } from './support/steps.ts';

const panel = (page: Page) => page.getByRole('region', { name: 'Work on this report' });
const entry = (page: Page, name: RegExp) => page.getByRole('region', { name });
const said = (page: Page, text: string) => page.getByRole('status').filter({ hasText: text });
const dialog = (page: Page) => page.getByRole('dialog');

test('an urgent case is taken from the desk, and its sightings are weighed', async ({
  page,
  tenant,
}) => {
  const { admin, visitor } = tenant;
  const [mother, colleague] = [await tenant.signUp(), await tenant.signUp('staff')];
  const keza = await mother.postReport(missingChild(), [await plainPhoto()]);
  const other = await admin.postReport(
    missingChild({ properties: { firstName: 'Ganza', lastName: 'Mugisha', age: 12 } }),
  );
  await sendSighting(
    visitor,
    keza,
    { seenTime: '00:00', text: 'In a red dress' },
    await plainPhoto(),
  );
  await tenant.settle();
  await actAs(page, admin);
  await page.setViewportSize({ width: 1280, height: 800 });

  await page.goto('/dashboardadmin');
  await expect(link(page, 'Urgent, not taken (2)')).toBeVisible();
  await link(page, '2 urgent cases wait for someone to take them').click();
  await expect(entry(page, /Keza Ineza 1 of 2/)).toBeFocused();
  await audit(page, 'cases-urgent');
  await page.keyboard.press('t');
  await expect(said(page, 'Taken: Keza Ineza')).toBeVisible();

  await expect(entry(page, /Ganza Mugisha 1 of 1/)).toBeFocused();
  bodyOf(await colleague.post(`/reports/${other.id}/take`));
  await page.keyboard.press('t');
  await expect(page.getByRole('alert')).toHaveText('Test Person has taken this case.');
  await expect(page.getByRole('link', { name: /^Urgent, not taken/ })).toBeHidden();

  await page.keyboard.press('8');
  await expect(entry(page, /Keza Ineza 1 of 1/)).toContainText('In a red dress');
  await expect(page.getByRole('figure')).toHaveCount(2);
  await audit(page, 'cases-sightings');
  await page.keyboard.press('v');
  await expect(said(page, 'Verified: the sighting at “At the market”')).toBeVisible();

  await link(page, 'Cases').click();
  await expect(said(page, 'Nobody is on call')).toBeVisible();
  await page.getByRole('switch').first().click();
  await expect(page.getByText('On call by email only: no text would arrive.')).toBeVisible();
  await link(page, 'Keza Ineza').click();
  await panel(page).getByText('Sightings').click();
  await button(page, 'Log a sighting').click();
  await fill(page, { 'Where were they seen\\?': 'At the bus park', Day: '2026-01-05' });
  await choosePhoto(page, await plainPhoto());
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await audit(page, 'cases-log-sighting');
  await loseAnswer(page, '*/sightings', () => button(page, 'Save the sighting').click());
  await page.reload();
  await button(page, 'Log a sighting').click();
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await agree(page, 'Save the sighting');
  const sightings = page.getByRole('list', { name: /^Sightings/ }).getByRole('listitem');
  await expect(sightings).toHaveText([/Verified.*At the market/, /Not checked.*At the bus park/]);
  await audit(page, 'cases-panel-wide');
});

test('on a phone, a case gets an alert, a next action and a log, and is restricted', async ({
  page,
  tenant,
}) => {
  const { admin, visitor } = tenant;
  const [mother, colleague] = [await tenant.signUp(), await tenant.signUp('staff')];
  const { id } = await mother.postReport(missingChild(), [await plainPhoto()]);
  bodyOf(await mother.put('/me/alert-areas', { places: [['Rwanda', 'Kigali', 'Kicukiro']] }));
  await actAs(page, admin);
  await page.goto(`/reports/${id}`);
  await expect(page.getByText('Nobody has taken this urgent case')).toBeVisible();
  await audit(page, 'cases-panel');
  await button(page, 'Take this case').click();
  await expect(page.getByText('Nobody has taken this urgent case')).toBeHidden();

  await button(page, 'Raise an alert').click();
  await expect(dialog(page)).toContainText('Nobody has asked for these alerts');
  await expect(dialog(page)).toContainText('No consent is recorded');
  await dialog(page).getByLabel('Kigali').check();
  await expect(dialog(page)).toContainText('1 person has asked for these alerts.');
  await audit(page, 'cases-alert');
  await agree(page, 'Raise the alert');
  await expect(button(page, 'End the alert')).toBeVisible();
  expect((await visitor.get('/public-alerts')).body.items).toHaveLength(1);

  await button(page, 'Set an action').click();
  await fill(page, { 'What is to be done\\?': 'Visit the school', 'By when\\?': '2026-01-05' });
  const nextAction = { text: 'Phone the aunt', on: '2026-01-06' };
  bodyOf(await colleague.patch(`/reports/${id}/case`, { nextAction }));
  await agree(page, 'Save');
  await expect(dialog(page)).toContainText('It now says: Phone the aunt');
  await agree(page, 'Save');
  await expect(dialog(page)).toBeHidden();

  await panel(page).getByText('Contact with the family').click();
  await page.getByLabel('With whom, and what was said').fill('Her mother has no news');
  await button(page, 'Log the contact').click();
  await expect(page.getByRole('list', { name: 'Contact with the family' })).toContainText(
    'Her mother has no news',
  );

  await button(page, 'Restrict').click();
  await expect(dialog(page)).toContainText('Its public alert ends.');
  await audit(page, 'cases-restrict');
  await agree(page, 'Restrict the case');
  await expect(button(page, 'Lift the restriction')).toBeVisible();
  await expect(button(page, 'End the alert')).toBeHidden();
  for (const outsider of [colleague, visitor])
    expect((await outsider.get(`/reports/${id}`)).status).toBe(404);

  await page.goto('/admin/cases?view=overdue');
  await expect(page.getByRole('list', { name: 'Overdue' })).toContainText('Visit the school');
  await audit(page, 'cases-overdue');
  await page.goto('/admin/audit');
  await expect(page.getByText('restricted to: Test Admin')).toBeVisible();
});

test('a death closes a case only once its family has been told', async ({ page, tenant }) => {
  const { admin } = tenant;
  const son = await tenant.signUp();
  const lost = await son.postReport(lostPerson(), [await plainPhoto()]);
  await actAs(page, admin);

  await page.goto(`/reports/${lost.id}`);
  await button(page, 'Mark as resolved').click();
  await dialog(page).getByLabel('Deceased').check();
  await expect(dialog(page)).toContainText('The case stays open, and the family sees no change');
  await audit(page, 'cases-death-dialog');
  await agree(page, 'Record the death');
  await expect(page.getByText('Family not yet told', { exact: true })).toBeVisible();
  expect(await reportAs(son, lost)).toMatchObject({ status: 'open', outcome: null });
  await audit(page, 'cases-death');

  await link(page, 'Go to the call').click();
  await expect(button(page, 'Told by phone')).toBeVisible();
  await expect(button(page, 'Give up')).toBeHidden();
  await audit(page, 'cases-death-call');
  await button(page, 'Told in person').click();
  await agree(page, 'Told in person');
  await expect(page.getByText('Nobody waits for a call')).toBeVisible();
  expect(await reportAs(son, lost)).toMatchObject({ outcome: 'deceased' });
});

test('found people are transferred together, to a place that staff name', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const found = [
    await admin.postReport(foundPerson()),
    await admin.postReport(foundPerson({ properties: { firstName: 'Odette', age: 60 } })),
  ];
  await actAs(page, admin);
  await page.setViewportSize({ width: 1280, height: 800 });

  await page.goto('/orders');
  await expect(link(page, 'Odette')).toBeVisible();
  await page.getByRole('checkbox').first().check();
  await page.getByRole('button', { name: /^Resolve/ }).click();
  await dialog(page).getByLabel('Transferred elsewhere').check();
  await page.getByLabel('Where to?').fill('The district shelter');
  await agree(page, 'Record the transfer');
  await expect(said(page, 'Transfer recorded on 2 reports')).toBeVisible();
  for (const report of found)
    expect(await reportAs(admin, report)).toMatchObject({
      outcome: 'transferred',
      facility: 'The district shelter',
    });
});

test('each decision on a case can be made, and taken back, from its page', async ({
  page,
  server,
  tenant,
}) => {
  const { admin } = tenant;
  await makePartners(tenant, await TestTenant.create(server, `${tenant.slug}-hospital`));
  const colleague = await tenant.signUp('staff');
  const lost = await admin.postReport(lostPerson(), [await plainPhoto()]);
  const nextAction = { text: 'Phone the aunt', on: '2026-01-06' };
  bodyOf(await admin.patch(`/reports/${lost.id}/case`, { nextAction }));
  bodyOf(await admin.post(`/reports/${lost.id}/alert`, {}));
  await actAs(page, admin);
  await page.goto(`/reports/${lost.id}`);
  async function decide(action: string, confirmation = action) {
    await button(page, action).click();
    await audit(page, `cases-${action}`);
    await agree(page, confirmation);
    await expect(dialog(page)).toBeHidden();
    await expect(button(page, action)).toBeHidden();
  }

  await button(page, 'Assign').click();
  await dialog(page).getByLabel('Owner').selectOption(colleague.id);
  await audit(page, 'cases-assign');
  await agree(page, 'Save');
  await decide('Mark as urgent');
  await expect(page.getByText('It was given to Test Person, who has yet to take')).toBeVisible();
  await decide('No longer urgent');

  await button(page, 'Done').click();
  await expect(button(page, 'Set an action')).toBeVisible();
  await decide('End the alert');
  await decide('Keep it out');
  await decide('Match with partners');

  await button(page, 'Mark as resolved').click();
  await dialog(page).getByLabel('Deceased').check();
  await agree(page, 'Record the death');
  await decide('Take the record back');
  await decide('Restrict', 'Restrict the case');
  await expect(page.getByText('Of the staff, only those who are named')).toBeVisible();
  await expect(page.getByLabel('Who can see this report')).toBeHidden();
  await decide('Lift the restriction');
  expect(await reportAs(colleague, lost)).toMatchObject({ status: 'open', urgent: false });
});
