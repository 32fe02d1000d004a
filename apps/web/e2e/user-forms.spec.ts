import type { Page } from '@playwright/test';
import { plainPhoto } from '@reunion/testing';
import sharp from 'sharp';
import { audit } from './support/audit.ts';
import { countDraftPhotos } from './support/drafts.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, choosePhoto, fill, heading } from './support/steps.ts';

const PLACE = {
  Country: 'Rwanda',
  Province: 'Kigali',
  District: 'Gasabo',
  Sector: 'Remera',
  Cell: 'Nyabisindu',
  Village: 'Kabeza',
};

const FORMS: {
  path: string;
  title: string;
  values: Record<string, string>;
  busy: string;
  failed: string;
  sent: string;
}[] = [
  {
    path: '/reportform',
    title: 'Report a missing person',
    values: { 'Last name': 'Uwera' },
    busy: 'Posting...',
    failed: 'There was an error submitting the form. Please try again later.',
    sent: 'Form submitted successfully!',
  },
  {
    path: '/lostform',
    title: 'Report a lost document',
    values: { 'Name on document': 'Uwera' },
    busy: 'Submitting...',
    failed: 'Failed to post lost document: 403',
    sent: 'Document successfully posted!',
  },
  {
    path: '/foundperson',
    title: 'Report a found person',
    values: { Age: '30' },
    busy: 'Posting...',
    failed: 'There was an error submitting the form. Please try again.',
    sent: 'Form submitted successfully!',
  },
  {
    path: '/founddoc',
    title: 'Report a found document',
    values: {
      'Document type': 'Passport',
      'Name on document': 'Uwera',
      'Place of issue': 'Kigali',
      ...PLACE,
    },
    busy: 'Posting...',
    failed: 'Failed to post document',
    sent: 'Document posted successfully',
  },
  {
    path: '/other',
    title: 'Report an item',
    values: { 'What is it\\?': 'Umbrella' },
    busy: 'Posting...',
    failed: 'There was an error submitting the form. Please try again.',
    sent: 'Form submitted successfully!',
  },
];

/** Holds the next report until the returned function is called, and then refuses it. */
async function holdAndRefuse(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(
    '**/api/v1/reports',
    async (route) => {
      await released;
      await route.fulfill({ status: 403, json: { status: 403, code: 'forbidden', detail: '' } });
    },
    { times: 1 },
  );
  return release;
}

test('each form is busy, fails, succeeds and resets in its own words', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  await actAs(page, user);

  for (const { path, title, values, busy, failed, sent } of FORMS) {
    await test.step(path, async () => {
      await page.goto(path);
      await expect(heading(page, title)).toBeVisible();
      await choosePhoto(page, await plainPhoto());
      await fill(page, values);

      const release = await holdAndRefuse(page);
      await button(page, 'Send report').click();
      await expect(button(page, busy)).toBeDisabled();
      await expect(page.getByRole('progressbar', { name: 'Uploading photos…' })).toBeAttached();
      release();
      await expect(page.getByRole('alert')).toContainText(`${failed}You are not allowed`);
      await audit(page);
      if (path === '/reportform')
        await button(page.getByRole('dialog', { name: 'Error' }), 'Close').click();

      await button(page, 'Send report').click();
      const receipt = page.getByRole('dialog', { name: 'Success' });
      await expect(receipt).toContainText(sent);
      const nextSteps = receipt.getByRole('region', { name: 'What to do now' }).getByRole('link');
      await expect(nextSteps).toHaveText(
        path === '/reportform'
          ? ['Police 112', 'Child helpline 116', 'WhatsApp', 'Make a poster']
          : [],
      );
      await button(receipt, 'Close').click();
      await expect(page.getByLabel(new RegExp(`^${Object.keys(values)[0]}`))).toHaveValue('');
      await expect(page.getByAltText('Photo 1')).toBeHidden();
    });
  }
  expect(await user.listReports()).toHaveLength(FORMS.length);
  expect(await countDraftPhotos(page)).toBe(0);
});

test('a form that is sent at once waits for the photo that a slow phone still reads', async ({
  page,
  tenant,
}) => {
  await actAs(page, tenant.admin);
  await page.addInitScript(() => {
    Blob.prototype.arrayBuffer = async function () {
      await new Promise((resolve) => setTimeout(resolve, 2000));
      return new Response(this).arrayBuffer();
    };
  });

  await page.goto('/foundperson');
  await fill(page, { 'First name': 'Eric', Age: '41' });
  await choosePhoto(page, await plainPhoto());
  await button(page, 'Send report').click();

  await expect(page.getByRole('dialog', { name: 'Success' })).toBeVisible();
  expect(await tenant.admin.listReports()).toMatchObject([{ photos: [{}] }]);
});

test('a photo leaves small and upright, and the same after a reload', async ({ page, tenant }) => {
  const user = await tenant.signUp();
  await actAs(page, user);
  // The server gets every report, but the page never hears of the first.
  await page.addInitScript(() => {
    if (sessionStorage.getItem('sent')) return;
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its request below.
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      if (body instanceof FormData) {
        sessionStorage.setItem('sent', 'yes');
        Object.defineProperty(this, 'response', { value: null });
      }
      send.call(this, body);
    };
  });
  const sideways = await sharp({
    create: { width: 4000, height: 3000, channels: 3, background: 'teal' },
  })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();

  await page.goto('/lostform');
  await choosePhoto(page, sideways);
  await fill(page, { 'Name on document': 'Eric Habimana' });
  await button(page, 'Send report').click();
  await expect(page.getByRole('alert')).toContainText('We could not reach the service');

  await page.reload();
  await expect(page.getByAltText('Photo 1')).toHaveJSProperty('naturalWidth', 1536);
  await expect(page.getByAltText('Photo 1')).toHaveJSProperty('naturalHeight', 2048);
  await button(page, 'Send report').click();
  await expect(page.getByRole('dialog', { name: 'Success' })).toBeVisible();
  expect(await user.listReports()).toMatchObject([{ photos: [{ width: 1536, height: 2048 }] }]);
});

test('the place picker cascades, searches, and works without its tree', async ({
  page,
  tenant,
}) => {
  const path = ['Utopia', 'North', 'Lakes', 'Shore', 'Pier', 'Zanzu'];
  for (const [level, name] of path.entries()) {
    await tenant.admin.put('/places', {
      parent: path.slice(0, level),
      names: [name, `Other ${level}`],
    });
  }
  const levels = page.getByRole('combobox', {
    name: /^(Country|Province|District|Sector|Cell|Village)$/,
  });
  const place = () => levels.evaluateAll((all: HTMLInputElement[]) => all.map((box) => box.value));
  await actAs(page, tenant.admin);
  await page.goto('/lostform');

  await fill(page, { 'Search for a place': 'zanz' });
  const found = page.getByRole('option', {
    name: 'Zanzu Village Pier, Shore, Lakes, North, Utopia',
  });
  await expect(found).toBeVisible();
  await audit(page);
  await found.tap();
  await expect.poll(place).toEqual(path);

  await fill(page, { District: 'oth' });
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Other 2']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect.poll(place).toEqual(['Utopia', 'North', 'Other 2', '', '', '']);

  await page.route('**/api/v1/places**', (route) => route.abort());
  await fill(page, { 'Search for a place': 'hill' });
  await expect(page.getByText('The search is not working right now.')).toBeVisible();
  await fill(page, { Village: 'Far End', Sector: 'Hill', 'Name on document': 'Uwera' });
  await button(page, 'Send report').click();
  await expect(page.getByRole('dialog', { name: 'Success' })).toBeVisible();
  expect((await tenant.admin.listReports())[0]?.place).toEqual([
    'Utopia',
    'North',
    'Other 2',
    'Hill',
    '',
    'Far End',
  ]);
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a date entered at 00:30 in Kigali stays that day', async ({ page, browser, tenant }) => {
    const kigali = await browser.newPage({ timezoneId: 'Africa/Kigali' });
    await actAs(kigali, tenant.admin);
    await kigali.clock.setFixedTime('2026-03-01T00:30:00+02:00');
    await kigali.goto('/lostform');
    await expect(kigali.getByLabel('Date lost')).toHaveValue('2026-03-01');
    await fill(kigali, { 'Name on document': 'Eric Habimana' });
    await button(kigali, 'Send report').click();
    await expect(kigali.getByRole('dialog', { name: 'Success' })).toBeVisible();
    await kigali.close();

    await actAs(page, tenant.admin);
    await page.goto(`/reports/${(await tenant.admin.listReports())[0]?.id}`);
    for (const found of ['Yes', 'No']) {
      await page.getByRole('link', { name: 'Edit' }).click();
      await expect(page.getByLabel('Date lost')).toHaveValue('2026-03-01');
      await fill(page, { Comment: `Found: ${found}` });
      await page.getByLabel('Found', { exact: true }).selectOption(found);
      await button(page, 'Update').click();
      if (found === 'No') await button(page.getByRole('dialog'), 'Update').click();
      await expect(page.getByRole('article').getByText(`Found: ${found}`)).toBeVisible();
      await expect(
        page.getByRole('article').getByText(/^(March 1, 2026|1 March 2026)$/),
      ).toBeVisible();
      expect(await tenant.admin.listReports()).toMatchObject([
        { occurredOn: '2026-03-01', status: found === 'Yes' ? 'resolved' : 'open' },
      ]);
    }
  });
});
