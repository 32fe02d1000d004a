import type { Locator, Page } from '@playwright/test';
import { PASSWORD } from '@reunion/testing';
import { expect, test } from './support/fixtures.ts';
import { button, heading } from './support/steps.ts';

const MAX_TABS = 60;

/** Presses Tab until the target has the focus, and checks that the focus can be seen there. */
async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < MAX_TABS; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  await expect(target).not.toHaveCSS('outline-style', 'none');
}

test('a report is posted and opened with the keyboard alone', async ({ page, tenant }) => {
  const { email } = await tenant.signUp();
  const press = async (target: Locator) => {
    await tabTo(page, target);
    await page.keyboard.press('Enter');
  };
  const type = async (label: string | RegExp, text: string) => {
    await tabTo(page, page.getByLabel(label, { exact: true }));
    await page.keyboard.type(text);
  };

  await page.goto('/signin?next=/lostform');
  await type('Email', email);
  await type('Password', PASSWORD);
  await page.keyboard.press('Enter');

  await type('Name on document', 'Aline Uwase');
  await type(/^Search for a place/, 'kabeza gasabo');
  await expect(page.getByRole('option').first()).toContainText('Kabeza');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await press(page.locator('form button[type=submit]'));
  await press(button(page.getByRole('dialog'), 'Close'));

  await press(button(page, 'Menu'));
  await press(page.getByRole('dialog').getByRole('link', { name: 'Home' }));
  await expect(heading(page, 'My reports')).toBeVisible();
  const seeMore = page.getByRole('button', { name: /^See more/ });
  await press(seeMore);
  await expect(page.getByRole('dialog')).toContainText('Gasabo');
  await page.keyboard.press('Escape');
  await expect(seeMore).toBeFocused();
});
