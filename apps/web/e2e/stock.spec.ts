import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { addOffice, bodyOf, foundItem, logAt, receive, sendTo } from '@reunion/testing';
import sharp from 'sharp';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, heading, link, scan } from './support/steps.ts';

const latest = (page: Page) => page.getByRole('status', { name: 'Latest scan' });
const scanned = (page: Page) => page.getByRole('region', { name: 'Scanned' }).getByRole('listitem');

/** A film of one grey frame, in which the label is held askew and a little out of focus. */
async function filmOf(label: Buffer): Promise<Buffer> {
  const [width, height, background] = [640, 480, '#888'];
  const askew = await sharp(label).rotate(8, { background }).toBuffer();
  const frame = sharp(askew).resize(width, height, { fit: 'contain', background }).blur(0.6);
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`),
    await frame.extractChannel(0).raw().toBuffer(),
    Buffer.alloc((width * height) / 2, 128),
  ]);
}

test('the camera reads a printed label, with a reader that the portal serves on demand', async ({
  tenant,
  playwright,
  launchOptions,
  baseURL,
}) => {
  const thing = await logAt(tenant.admin, await addOffice(tenant.admin));
  const label = await tenant.admin.get(`/plugins/posters/reports/${thing.id}/label?format=png`);
  const film = test.info().outputPath('label.y4m');
  await writeFile(film, await filmOf(label.bytes));
  await using browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [
      ...(launchOptions.args ?? []),
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ],
  });
  const page = await browser.newPage({ baseURL });
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  const readerFiles = () => asked.filter((url) => /read-codes|\.wasm$/.test(url));
  await actAs(page, tenant.admin);

  const response = await page.goto('/admin/stock/shelve');
  expect(response?.headers()['content-security-policy']).not.toContain('eval');
  await expect(button(page, 'Use the camera')).toBeVisible();
  expect(readerFiles()).toEqual([]);
  await button(page, 'Use the camera').click();

  await expect(latest(page)).toContainText(`Added: ${thing.reference}`);
  await audit(page, 'stock-camera');
  expect(readerFiles()).toHaveLength(2);
  expect(asked.filter((url) => !url.startsWith(`${baseURL}/`))).toEqual([]);
  // The label has been in view for many frames by now.
  expect(asked.filter((url) => url.includes('/scans?'))).toHaveLength(1);
});

test('no scan is lost to a dead line, a reload or a lost answer', async ({
  page,
  tenant: { admin },
  baseURL,
}) => {
  const [here, there] = [await addOffice(admin), await addOffice(admin)];
  const [bag, coat, hat] = [
    await logAt(admin, here),
    await logAt(admin, here),
    await logAt(admin, here),
  ];
  const stranger = await logAt(admin, there);
  const labelOf = ({ id }: { id: string }) => `${baseURL}/shelf/${id}`;
  await actAs(page, admin);
  await page.goto(`/admin/stock/send?office=${here.id}`);
  await page.getByLabel('To', { exact: true }).selectOption(there.id);
  await page.getByLabel('Carrier').fill('Coach 12');

  await page.route('**/api/v1/scans?*', (route) => route.abort());
  await scan(page, labelOf(bag), labelOf(coat), 'nonsense', bag.reference, stranger.reference);
  await expect(page.getByText(/5 codes are kept/)).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(scanned(page)).toContainText([
    `Recorded at ${there.name}. It is left out.`,
    'Unknown code',
    coat.reference,
    bag.reference,
  ]);
  await scan(page, hat.reference, hat.reference);
  await expect(latest(page)).toContainText(`Already scanned: ${hat.reference}`);
  await button(page, `Remove ${hat.reference}`).click();
  await button(page, `Shelve here: ${stranger.reference}`).click();
  await expect(button(page, 'Send 3 things')).toBeEnabled();
  await audit(page, 'stock-send');

  await page.route('**/api/v1/transfers', async (route) => {
    bodyOf(
      await admin.call('POST', '/transfers', {
        json: route.request().postDataJSON(),
        headers: { 'idempotency-key': route.request().headers()['idempotency-key'] ?? '' },
      }),
    );
    await route.abort();
  });
  await button(page, 'Send 3 things').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await button(page, 'Send 3 things').click();
  await expect(heading(page, 'Transfer 1')).toBeVisible();
  expect(bodyOf(await admin.get('/transfers')).items).toMatchObject([
    { count: 3, carrier: 'Coach 12' },
  ]);
});

test('a delivery whose answer was lost is shown as received, with a way out', async ({
  page,
  tenant: { admin },
}) => {
  const thing = await logAt(admin, await addOffice(admin));
  const transfer = await sendTo(admin, await addOffice(admin), [thing]);
  await actAs(page, admin);
  await page.goto(`/admin/stock/transfers/${transfer.id}?receive`);
  await page.getByLabel(`${thing.reference} has arrived`).click();
  await page.route('**/api/v1/transfers/*/receive', async (route) => {
    await receive(admin, transfer, [thing]);
    await route.abort();
  });
  await button(page, 'Finish receiving (1 of 1)').click();

  await expect(page.getByText('Everything has arrived.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Back to the manifest').click();
  await expect(button(page, 'Print the manifest')).toBeVisible();
});

test('the pages that need offices are accessible', async ({ page, tenant: { admin } }) => {
  const [here, there] = [await addOffice(admin), await addOffice(admin)];
  const [sent, given] = [await logAt(admin, here), await logAt(admin, there)];
  // The stocktake does not find this one.
  await logAt(admin, here);
  const transfer = await sendTo(admin, there, [sent]);
  const count = bodyOf(await admin.post('/stocktakes', { officeId: here.id, reportIds: [] }));
  const disposal = bodyOf(
    await admin.post('/disposals', { reportIds: [given.id], destination: 'charity' }),
  );
  await actAs(page, admin);
  for (const path of [
    'receive',
    'count',
    'transfers',
    'stocktakes',
    `transfers/${transfer.id}?receive`,
    `stocktakes/${count.id}`,
    `disposals/${disposal.id}`,
  ]) {
    await page.goto(`/admin/stock/${path}`, { waitUntil: 'networkidle' });
    await audit(page);
  }
});

test('“Select all” in Due leaves out what a stocktake did not find', async ({
  page,
  tenant: { admin },
}) => {
  const here = await addOffice(admin);
  const [seen, unseen] = [await logAt(admin, here), await logAt(admin, here)];
  bodyOf(await admin.post('/stocktakes', { officeId: here.id, reportIds: [seen.id] }));
  await actAs(page, admin);
  await page.goto('/admin/stock/due');
  await button(page, 'Select all').click();

  await expect(page.getByLabel(`Select ${seen.reference}`)).toBeChecked();
  await expect(page.getByRole('listitem').filter({ hasText: unseen.reference })).toContainText(
    'not found at a stocktake',
  );
  await page.getByLabel(`Select ${unseen.reference}`).click();
  await expect(button(page, 'Dispose of 2 things')).toBeEnabled();
  await audit(page, 'stock-due');
});

test('a portal with one desk gets the stock once something is due, without offices', async ({
  page,
  tenant: { admin },
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await actAs(page, admin);
  await page.goto('/admin/items', { waitUntil: 'networkidle' });
  await expect(link(page, 'Review desk')).toBeVisible();
  await expect(link(page, 'Stock')).toHaveCount(0);

  await admin.postReport(foundItem({ keptAt: 'Box 1' }));
  await page.reload();
  await link(page, 'Stock').click();
  const due = page.getByRole('link', { name: /^Due 1 thing/ });
  await expect(due).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/office|transfer/i);
  await due.click();
  await button(page, 'Select all').click();
  await button(page, 'Dispose of 1 thing').click();
  await page.getByLabel('Destination').selectOption('Charity');
  await button(page, 'Dispose').click();
  await expect(heading(page, 'Disposal list 1')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/office/i);
  await page.reload();
  await expect(link(page, 'Stock')).toBeVisible();
});

test('a list of scans does not pass to a clerk who signs in from another tab', async ({
  page,
  tenant,
}) => {
  const { admin } = tenant;
  const { reference } = await logAt(admin, await addOffice(admin));
  const colleague = await tenant.signUp('staff');
  await actAs(page, admin);
  await page.goto('/admin/stock/shelve');
  await expect(latest(page)).toContainText('Scan a label');
  await scan(page, reference);
  await expect(latest(page)).toContainText(`Added: ${reference}`);

  const otherTab = await page.context().newPage();
  for (const [clerk, scans] of [
    [colleague, 0],
    [admin, 1],
  ] as const) {
    await actAs(otherTab, clerk);
    await otherTab.goto('/admin');
    await expect(scanned(page)).toHaveCount(scans);
  }
});
