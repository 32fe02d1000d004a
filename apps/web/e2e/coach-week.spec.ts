// A week of a coach company's lost property, at two depots.
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import {
  addOffice,
  bodyOf,
  claim,
  logAt,
  newNumber,
  readText,
  type TestTenant,
} from '@reunion/testing';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { expect, test } from './support/fixtures.ts';
import { actAs, agree, button, fill, heading, link, scan } from './support/steps.ts';

test.use({ smsOutbox: 'on', viewport: { width: 1280, height: 800 } });

test.beforeAll(async () => {
  // Left to itself, the library fetches this from a CDN.
  const file = new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm'));
  prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(await readFile(file)).buffer } });
});

interface Labelled {
  reference: string;
  /** What its label's QR code holds. */
  code: string;
}

/** A zone in which it is about noon, so that no day or month ends during the story. */
function zoneAtNoon(): string {
  const behindUtc = new Date().getUTCHours() - 12;
  return `Etc/GMT${behindUtc < 0 ? '' : '+'}${behindUtc}`;
}

async function startWork(page: Page, tenant: TestTenant, officeId: string): Promise<void> {
  const clerk = await tenant.signUp('staff');
  bodyOf(await tenant.admin.patch(`/users/${clerk.id}`, { officeId }));
  await actAs(page, clerk);
}

/** Saves the intake form, and reads the label that it then offers to print. */
async function saveIntake(page: Page): Promise<Labelled> {
  await button(page, 'Save').click();
  const saved = await page.getByText(/^Saved as /).innerText();
  await expect(button(page, 'Print the label')).toBeEnabled();
  const source = await page
    .getByRole('img', { name: 'Shelf label' })
    .evaluate((label: HTMLImageElement) => label.currentSrc);
  const [code] = await readBarcodes(Buffer.from(source.split(',')[1] ?? '', 'base64'));
  if (!code) throw new Error('The label has no QR code that can be read');
  return { reference: saved.replace('Saved as ', ''), code: code.text };
}

function rowsOf(table: Locator): Promise<string[][]> {
  return table
    .getByRole('row')
    .evaluateAll((rows: HTMLTableRowElement[]) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.innerText.replaceAll(/\s/g, ' '))),
    );
}

test('a coach company’s week', async ({ page: huye, browser, server, tenant }) => {
  const { admin } = tenant;
  bodyOf(await admin.patch('/tenant', { timeZone: zoneAtNoon() }));
  const south = await addOffice(admin, { name: 'Huye', hours: 'Daily 6-20' });
  const north = await addOffice(admin, {
    name: 'Musanze',
    address: 'Bus park',
    hours: 'Mon-Sat 7-18',
  });
  // Found long ago, and logged when the company moved its books here.
  const oldThing = (title: string) => logAt(admin, south, { properties: { title } });
  const [pot, hat, radio] = [await oldThing('Pot'), await oldThing('Hat'), await oldThing('Radio')];
  await claim(await tenant.signUp(), radio);
  const phone = newNumber();

  // The clerk at Huye has a desk, and the one at Musanze a phone.
  await using musanze = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await startWork(huye, tenant, south.id);
  await startWork(musanze, tenant, north.id);

  const [rucksack, duffel] =
    await test.step('Huye takes in two bags, one with an ID card', async () => {
      await huye.goto('/admin/intake');
      await fill(huye, { 'What is it\\?': 'Canvas rucksack', 'Kept at': 'Rack 1' });
      await huye.getByText('Private details: only staff see these').click();
      await fill(huye, { Contents: 'A nurse’s uniform', 'Amount of money': '45,000 RWF' });
      const first = await saveIntake(huye);
      await button(huye, 'Add a document that is inside').click();
      await fill(huye, {
        'Document type': 'National ID',
        'Name on document': 'Josiane Keza',
        'Place of issue': 'Huye',
      });
      await button(huye, 'Save the document').click();
      await expect(huye.getByRole('link', { name: /Josiane Keza/ })).toBeVisible();

      await button(huye, 'Next item').click();
      await fill(huye, { 'What is it\\?': 'Duffel bag' });
      const second = await saveIntake(huye);

      const shown = JSON.stringify(await tenant.visitor.listReports('category=item'));
      expect(shown).toContain('Canvas rucksack');
      expect(shown).not.toMatch(/uniform|45,000/);
      return [first, second];
    });

  await test.step('Huye sends both, and one does not arrive', async () => {
    await link(huye, 'Stock').click();
    await huye.getByRole('link', { name: /^Send/ }).click();
    await huye.getByLabel('To', { exact: true }).selectOption('Musanze');
    await fill(huye, { Carrier: 'Coach 12' });
    await scan(huye, rucksack.code, duffel.code);
    await button(huye, 'Send 2 things').click();
    await expect(heading(huye, 'Transfer 1')).toBeVisible();
    await expect(huye.getByText('3, including 1 inside another')).toBeVisible();

    await musanze.goto('/admin/stock');
    await musanze.getByRole('link', { name: /^Receive 1 transfer/ }).click();
    // The page that is being left links to the transfer too.
    await expect(heading(musanze, 'Receive')).toBeVisible();
    await musanze.getByRole('link', { name: /Transfer 1/ }).click();
    await expect(musanze.getByText('Receiving at Musanze')).toBeVisible();
    await scan(musanze, rucksack.code);
    await button(musanze, 'Finish receiving (2 of 3)').click();
    await expect(musanze.getByRole('dialog')).toContainText(duffel.reference);
    await agree(musanze, 'Finish receiving');
    await expect(musanze.getByRole('alert')).toHaveText(
      `1 thing did not arrive${duffel.reference} Duffel bag`,
    );

    await huye.goto('/admin/items');
    const row = huye.getByRole('row').filter({ hasText: duffel.reference });
    await expect(row).toContainText('Sent, not received');
    await expect(row).not.toContainText('Rack 1');
    await link(huye, 'Stock').click();
    await expect(huye.getByRole('alert')).toContainText('1 thing did not arrive');
  });

  await test.step('the owner rings Huye, and is told to collect at Musanze', async () => {
    await link(huye, 'Log an enquiry').click();
    await fill(huye, {
      'What is it\\?': 'Canvas rucksack',
      'Caller’s name': 'Josiane Keza',
      Phone: phone,
    });
    await button(huye, 'Log the enquiry').click();
    await expect(huye.getByText(rucksack.reference).first()).toBeVisible();
    await button(huye, 'Confirm match').click();
    await agree(huye, 'Confirm match');
    await expect(huye.getByText(/^Confirmed: /)).toBeVisible();

    const { text } = await readText(server.dataDir, phone);
    expect(text).toMatch(/Musanze.*Bus park.*Mon-Sat 7-18/s);
    expect(text).not.toContain('Huye');
  });

  await test.step('she collects the bag at Musanze, with her card in it', async () => {
    await musanze.goto('/desk/handovers');
    await link(musanze, 'Hand over').click();
    await expect(musanze.getByText('What is inside it')).toBeVisible();
    await fill(musanze, {
      'Receiver’s full name': 'Josiane Keza',
      'How their identity was checked': 'She named the uniform and the money.',
    });
    await button(musanze, 'Record the handover').click();
    await expect(musanze.locator('[data-receipt]')).toContainText(/Musanze.*Josiane Keza/);
  });

  await test.step('Huye gives away what is due, but not what is claimed', async () => {
    await link(huye, 'Stock').click();
    await huye.getByRole('link', { name: /^Due 3 things/ }).click();
    await expect(huye.getByLabel(`Select ${radio.reference}`)).toBeDisabled();
    await button(huye, 'Select all').click();
    await button(huye, 'Dispose of 2 things').click();
    await huye.getByLabel('Destination').selectOption('Charity');
    await fill(huye, { Recipient: 'Huye shelter' });
    await agree(huye, 'Dispose');
    await expect(heading(huye, 'Disposal list 1')).toBeVisible();
    await expect(huye.locator('tbody').getByRole('row')).toContainText([
      pot.reference,
      hat.reference,
    ]);
  });

  await test.step('the month’s figures and the register agree with the week', async () => {
    await actAs(huye, admin);
    await huye.goto('/admin/figures');
    const byOffice = huye.getByRole('table', { name: 'By office' });
    await expect(byOffice).toBeVisible();
    const [, ...months] = await rowsOf(huye.getByRole('table', { name: 'By month' }));
    expect(months.map((cells) => cells.slice(1))).toEqual([
      ['6', '2', '2', '2', '2', '2', '33%', '0.0'],
    ]);
    // The missing bag stays on the books of Huye, beside the radio.
    expect(await rowsOf(byOffice)).toEqual([
      [
        'Office',
        '+ Received',
        '+ Transferred in',
        '− Returned',
        '− Disposed of',
        '− Transferred out',
        '= Closing stock',
        'Return rate',
        'Days to return',
      ],
      ['Huye', '6', '0', '0', '2', '2', '2', '33%', '–'],
      ['Musanze', '0', '2', '2', '0', '0', '0', '–', '0.0'],
      ['Total', '6', '2', '2', '2', '2', '2', '33%', '0.0'],
    ]);

    const download = huye.waitForEvent('download');
    await link(huye, 'Register (CSV)').click();
    const register = await readFile(await (await download).path(), 'utf8');
    expect(register.trim().split('\n').slice(1)).toEqual(
      [
        `${pot.reference}.*Disposed of.*charity.*Huye shelter`,
        `${hat.reference}.*Disposed of.*charity.*Huye shelter`,
        `${radio.reference}.*In stock`,
        `${rucksack.reference}.*Huye.*Musanze.*Returned.*Collected.*Josiane Keza`,
        `Musanze.*${rucksack.reference}.*Returned.*Collected.*Josiane Keza`,
        `${duffel.reference}.*Did not arrive`,
      ].map((row) => expect.stringMatching(row)),
    );
  });
});
