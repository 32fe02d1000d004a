import { foundDocument, lostItem, plainPhoto } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { countDraftPhotos } from './support/drafts.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, choosePhoto, fill, heading, link } from './support/steps.ts';

test('every mistake is listed at once, and leads to its field', async ({ page, tenant }) => {
  await actAs(page, await tenant.signUp());
  await page.goto('/reportform');
  await fill(page, { Age: '200', 'Date last seen': '2999-01-01', Phone: '12', Email: 'nobody' });
  await button(page, 'Send report').click();

  const summary = page.getByRole('alert');
  await expect(summary).toBeFocused();
  await expect(summary.getByRole('link')).toHaveText([
    'Photo of the person: File is required',
    'First name: Enter at least one name',
    'Age: Must be at most 130',
    'Date last seen: The date cannot be in the future',
    'Email: Email is invalid',
    'Phone: Enter a valid phone number',
  ]);
  await audit(page);

  await summary.getByRole('link', { name: /^Age/ }).click();
  await expect(page.getByRole('textbox', { name: /^Age/ })).toBeFocused();
  await page.keyboard.type('1');
  await expect(summary.getByRole('link')).toHaveCount(5);

  await choosePhoto(page, await plainPhoto());
  await expect(page.getByText('File is required')).toHaveCount(0);

  await fill(page, { Age: 'tall', Day: '4', Year: '1962' });
  await button(page, 'Send report').click();
  await expect(page.getByLabel(/^Age/)).toHaveAccessibleDescription(/“tall” was not understood/);
  await expect(summary).toContainText('Date of birth: Give the month too, or leave out the day');
  await fill(page, { Age: 'amezi 8', Day: '', Month: '3' });
  await expect(page.getByText('Understood as:').locator('..')).toHaveText([
    'Understood as: 8 months',
    'Understood as: March 1962',
  ]);

  await page.goto('/founddoc');
  await fill(page, { Email: '', 'Date found': '' });
  await button(page, 'Send report').click();
  await expect(summary.getByRole('link')).toHaveText([
    'Photo of the document: File is required',
    'Document type: This is required',
    'Name on document: This is required',
    'Place of issue: This is required',
    'Date found: This is required',
    'Where it was found: Give every part of the place',
    'Email: Email is required',
  ]);
  await audit(page);
});

test('a complaint that only the server can make lands on its field', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  // A phone whose clock is a week ahead offers a date that has not come yet.
  await page.clock.setFixedTime(Date.now() + 7 * 24 * 60 * 60 * 1000);
  await page.goto('/lostform');
  await fill(page, { 'Name on document': 'Eric Habimana' });
  await button(page, 'Send report').click();

  await expect(page.getByLabel('Date lost')).toHaveAccessibleDescription(/cannot be in the future/);
});

test('text and photos survive the reload after "take photo"', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  await page.goto('/product?form=person');
  await choosePhoto(page, await plainPhoto());
  await expect(page.getByAltText('Photo 1')).toBeVisible();
  await fill(page, {
    Village: 'Kabeza',
    Comment: 'Last seen at the market',
    'First name': 'Aline',
  });
  await page.reload();

  await expect(page.getByLabel('First name')).toHaveValue('Aline');
  await expect(page.getByLabel('Village')).toHaveValue('Kabeza');
  await expect(page.getByLabel('Comment')).toHaveValue('Last seen at the market');

  await expect(page.getByAltText('Photo 1')).toBeVisible();

  await button(page, 'Start afresh').click();
  await expect(page.getByAltText('Photo 1')).toBeHidden();
  await expect.poll(() => countDraftPhotos(page)).toBe(0);
  await expect(page.getByLabel('First name')).toHaveValue('');
  await page.reload();
  await expect(page.getByLabel('Village')).toHaveValue('');
});

test('three quick taps make one report, and the next form another', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  await actAs(page, user);
  await page.goto('/lostform');
  await fill(page, { 'Name on document': 'Eric Habimana' });
  await button(page, 'Send report').evaluate((send: HTMLElement) => {
    for (let taps = 0; taps < 3; taps++) send.click();
  });

  const receipt = page.getByRole('dialog', { name: 'Success' });
  await expect(receipt).toContainText('Document successfully posted!');
  const reports = await user.listReports();
  expect(reports).toHaveLength(1);
  await expect(receipt).toContainText(reports[0]!.reference);

  await button(receipt, 'Close').click();
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.getByLabel('Name on document')).toHaveValue('');
  await fill(page, { 'Name on document': 'Diane Uwera' });
  await button(page, 'Send report').click();
  await expect(receipt).toBeVisible();
  expect(await user.listReports()).toHaveLength(2);
});

test('sending again after a lost answer makes no second report', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  await actAs(page, user);
  await page.route(
    '**/api/v1/reports',
    async (route) => {
      const request = route.request();
      const headers = { 'idempotency-key': request.headers()['idempotency-key']! };
      await user.call('POST', '/reports', { raw: request.postData()!, headers });
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
  await page.goto('/lostform');
  await fill(page, { 'Name on document': 'Eric Habimana' });
  await button(page, 'Send report').click();
  await expect(page.getByRole('alert')).toContainText('We could not reach the service');

  await page.reload();
  await fill(page, { Comment: 'In a brown wallet' });
  await button(page, 'Send report').click();
  await expect(page.getByText('An earlier version of this report did reach us')).toBeVisible();

  await fill(page, { Comment: '' });
  await button(page, 'Send report').click();
  await expect(page.getByRole('dialog', { name: 'Success' })).toBeVisible();
  expect(await user.listReports()).toHaveLength(1);
});

test('a category’s own properties become fields', async ({ page, tenant }) => {
  const visibility = 'public';
  await tenant.admin.post('/categories', {
    key: 'bicycle',
    name: 'Bicycle',
    subject: 'item',
    properties: [
      { key: 'locked', label: 'Locked', type: 'boolean', visibility },
      { key: 'parts', label: 'Parts', type: 'multiSelect', options: ['Bell', 'Rack'], visibility },
      { key: 'frame', label: 'Frame number', type: 'identifier', visibility: 'staff' },
    ],
  });
  await actAs(page, tenant.admin);
  await page.goto('/other');
  await page.getByLabel('Category').selectOption('Bicycle');

  await page.getByLabel('Locked').selectOption('No');
  await page.getByLabel('Rack').check();
  await expect(page.getByLabel('Frame number')).toHaveAccessibleDescription(/Not shown/);
  await choosePhoto(
    page,
    Buffer.from('\0\0\0\x10ftypheic, which Chromium cannot draw'),
    'bicycle.heic',
  );
  await expect(page.getByText('No preview, but it will be sent')).toBeVisible();
  await audit(page);
  await button(page, 'Remove photo 1').click();
  await button(page, 'Send report').click();

  await expect(page.getByRole('dialog', { name: 'Success' })).toBeVisible();
  expect((await tenant.admin.listReports())[0]?.properties).toEqual({
    locked: false,
    parts: ['Rack'],
  });
});

test('a reporter edits, resolves, deletes and restores a report', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  const { id } = await user.postReport(lostItem(), [await plainPhoto()]);
  await actAs(page, user);
  await page.goto(`/reports/${id}`);

  await page.getByRole('link', { name: 'Edit' }).click();
  await fill(page, { Colour: '', Comment: '<b>Wooden</b> handle' });
  await button(page, 'Remove photo 1').click();
  await audit(page);
  await button(page, 'Update').click();
  await expect(page.getByRole('article').getByText('<b>Wooden</b> handle')).toBeVisible();
  const [edited] = await user.listReports();
  expect([edited?.properties, edited?.photos]).toEqual([{ title: 'Umbrella' }, []]);

  await button(page, 'Mark as resolved').click();
  await page.getByLabel('Report withdrawn').check();
  await audit(page);
  await button(page.getByRole('dialog'), 'Mark as resolved').click();
  await expect(page.getByRole('status').filter({ hasText: 'Report withdrawn' })).toBeVisible();

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(heading(page, 'The report has been deleted.')).toBeVisible();
  expect(await user.listReports()).toEqual([]);
  await button(page, 'Undo').click();
  await expect(heading(page, 'Umbrella')).toBeVisible();
});

test('a likely duplicate is pointed out, and staff note where it is kept', async ({
  page,
  tenant,
}) => {
  const earlier = await tenant.admin.postReport(foundDocument());
  await tenant.settle();
  await actAs(page, tenant.admin);
  await page.goto('/founddoc');
  await fill(page, {
    'Document type': 'National ID',
    'Name on document': 'Niyonzima Jean Claude',
    'Place of issue': 'Huye',
    'Document number': '1199080012345067',
    'Kept at': 'Shelf 4',
  });
  const duplicate = page.getByRole('link', { name: 'Jean Claude Niyonzima' });
  await expect(duplicate).toHaveAttribute('href', `/reports/${earlier.id}`);
  await audit(page);

  await page.route('**/duplicate-checks', (route) => route.abort());
  await page.reload();
  await expect(page.getByLabel('Kept at')).toHaveValue('Shelf 4');
  await button(page, 'Send report').click();
  await page.getByRole('link', { name: 'View the report' }).click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await expect(heading(page, 'Edit report')).toBeVisible();
  await expect(page.getByLabel('Kept at')).toHaveValue('Shelf 4');
  await fill(page, { 'Kept at': 'Safe' });
  await button(page, 'Update').click();
  await expect(page.getByText('The report has been updated.')).toBeVisible();
  expect((await tenant.admin.listReports()).map(({ keptAt }) => keptAt)).toContain('Safe');
});

test('a guest of a portal that cannot text is offered no code', async ({ page }) => {
  await page.goto('/other');
  await fill(page, { 'What is it\\?': 'Umbrella', Phone: '0788 123 456' });
  await button(page, 'Send report').click();

  await expect(page.getByText('Contact our staff, and give the reference')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/\bcode\b|\btext/i);
});

test('a missing child’s report keeps the hour, the photo’s age and who agreed', async ({
  page,
  tenant,
}) => {
  const mother = await tenant.signUp();
  const photoAge = page.getByLabel('Photo 1: Taken at age');
  await actAs(page, mother);
  await page.goto('/reportform');
  await fill(page, {
    'First name': 'Keza',
    Age: '7',
    'At about what time': '00:00',
    'Name of who agreed': 'Aline',
  });
  await choosePhoto(page, await plainPhoto());
  await photoAge.selectOption('5');
  await button(page, 'Send report').click();
  await expect(page.getByRole('alert')).toContainText(
    'Relationship to the person: This is required',
  );
  await audit(page, 'form-missing-child');

  await page.reload();
  await expect(photoAge).toHaveValue('5');
  await fill(page, { 'Relationship to the person': 'Mother' });
  await button(page, 'Send report').click();
  await expect(page.getByRole('dialog')).toContainText(/Tell the police.*This report is urgent/);
  await audit(page, 'receipt-urgent');
  await link(page, 'View the report').click();
  const notice = page.getByRole('article');
  await expect(notice).toContainText(/at about age 5.*at about 00:00.*Aline \(Mother\)/);
  await audit(page, 'report-missing-child');

  await link(page, 'Edit').click();
  await photoAge.selectOption('6');
  await fill(page, {
    'At about what time': '',
    'Name of who agreed': '',
    'Relationship to the person': '',
  });
  await button(page, 'Update').click();
  await expect(notice).toContainText('at about age 6');
  await expect(notice).not.toContainText(/00:00|Search agreed by/);
});

test('a hospital files a nameless patient', async ({ page, tenant }) => {
  await actAs(page, tenant.admin);
  await page.goto('/foundperson');
  await choosePhoto(page, await plainPhoto());
  await expect(page.getByLabel('Photo 1: Taken at age')).toBeVisible();
  await page.getByLabel('Condition').selectOption('Unconscious');
  await fill(page, { Facility: 'Ward 3' });
  await audit(page, 'form-patient');
  await button(page, 'Send report').click();
  await link(page, 'View the report').click();
  await expect(page.getByRole('article')).toContainText(/Unconscious.*Ward 3/);
});
