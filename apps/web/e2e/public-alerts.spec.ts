import type { Page } from '@playwright/test';
import {
  bodyOf,
  codeAfter,
  missingChild,
  newNumber,
  plainPhoto,
  readText,
  type TestTenant,
} from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, fill, heading, link } from './support/steps.ts';

test.use({ smsOutbox: 'on' });

const banner = (page: Page) => page.getByRole('complementary', { name: /^Missing person alert/ });

async function raiseAlert({ admin }: TestTenant, firstName: string) {
  const properties = { firstName, lastName: 'Ineza', age: 7 };
  const child = missingChild({ properties, occurredTime: '00:00' });
  const report = await admin.postReport(child, [await plainPhoto()]);
  bodyOf(await admin.post(`/reports/${report.id}/alert`, {}));
  return report;
}

function lookAgain(page: Page): Promise<boolean> {
  return page.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
}

test('alerts stand above every page, and leave an open one when they end', async ({
  page,
  tenant,
}) => {
  const keza = await raiseAlert(tenant, 'Keza');
  const teta = await raiseAlert(tenant, 'Teta');
  await page.goto('/lite');
  await expect(heading(page, 'Missing person alert')).toBeVisible();
  await audit(page, 'alerts-lite');

  await page.goto('/');
  await expect(banner(page)).toContainText(/Teta Ineza.*7 years.*at about 00:00.*Gasabo/);
  await expect(banner(page).getByRole('listitem')).toHaveCount(2);
  await audit(page, 'alerts-two');

  bodyOf(await tenant.admin.delete(`/reports/${teta.id}/alert`));
  await lookAgain(page);
  await expect(banner(page).getByRole('listitem')).toHaveCount(1);
  await audit(page, 'alerts-one');

  await banner(page)
    .getByRole('link', { name: /Keza Ineza/ })
    .click();
  await expect(heading(page, 'Keza Ineza')).toBeVisible();
  await expect(banner(page)).toBeHidden();

  await page.goto('/signin');
  await expect(banner(page)).toContainText('Keza Ineza');
  bodyOf(await tenant.admin.delete(`/reports/${keza.id}/alert`));
  await lookAgain(page);
  await expect(banner(page)).toBeHidden();
});

test('someone with only a number asks for the alerts of their district', async ({
  page,
  server: { dataDir },
  tenant,
}) => {
  const phone = newNumber();
  const reach = async (place: string) =>
    bodyOf(await tenant.admin.get(`/public-alerts/reach?place=${place}`)).subscribers;
  await raiseAlert(tenant, 'Keza');
  await page.goto('/');
  await link(page, 'Get alerts').click();
  await fill(page, { 'Email or phone number': phone });
  const code = await codeAfter(dataDir, phone, () => button(page, 'Text me a code').click());
  await page.getByLabel('Digit 1 of 5').fill(code);
  await button(page, 'Confirm code').click();

  await expect(page.getByText('You have chosen no area')).toBeInViewport();
  await expect(
    page.getByRole('switch', { name: 'Missing people in my areas, By text' }),
  ).toBeChecked();
  await page.getByRole('combobox', { name: 'Add an area' }).fill('Kimironko');
  await page.getByRole('option', { name: /^Kimironko Sector/ }).click();
  const remove = page.getByRole('button', { name: /^Remove Gasabo/ });
  await expect(remove).toBeVisible();
  await audit(page, 'alert-areas');
  expect([await reach('//Gasabo'), await reach('//Huye')]).toEqual([1, 0]);

  const teta = await raiseAlert(tenant, 'Teta');
  const [, key] = /\/t#([\w-]+)/.exec((await readText(dataDir, phone, 2)).text)!;
  await page.goto(`/t#${key}`);
  await expect(link(page, 'See who is missing')).toHaveAttribute('href', `/reports/${teta.id}`);
  await audit(page, 'alert-text');
  await link(page, 'Change my areas').click();

  await remove.click();
  await button(page, 'Alert me everywhere').click();
  await expect(button(page, 'Remove Everywhere')).toBeVisible();
  await expect(remove).toBeHidden();
  expect(await reach('//Huye')).toBe(1);
});
