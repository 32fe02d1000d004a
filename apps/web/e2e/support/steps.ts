import { expect, type Locator, type Page } from '@playwright/test';
import type { ApiClient } from '@reunion/testing';

export interface Credentials {
  email: string;
  password: string;
}

/** Makes the browser the person that `client` is signed in as. */
export async function actAs(page: Page, { cookies, host }: ApiClient): Promise<void> {
  const url = `http://${host}`;
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { name, exact: true });
}

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function link(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('link', { name, exact: true });
}

/** Agrees in a decision's dialog, which takes no answer until it shows the consequences. */
export async function agree(page: Page, action: string): Promise<void> {
  await button(page.getByRole('dialog'), action).click();
}

/** Saves a page of the settings. */
export async function saveChanges(page: Page): Promise<void> {
  await button(page, 'Save changes').click();
  await expect(page.getByText('You have unsaved changes.')).toBeHidden();
}

export async function fill(page: Page, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    await page.getByLabel(new RegExp(`^${label}( \\(optional\\))?$`)).fill(value);
  }
}

/** As a hand scanner types: wherever the focus is, and without waiting. */
export function scan(page: Page, ...codes: string[]): Promise<void> {
  return page.keyboard.type(codes.map((code) => `${code}\n`).join(''));
}

export async function choosePhoto(page: Page, buffer: Buffer, name = 'photo.jpg'): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a photo').click();
  await (await chooser).setFiles({ name, mimeType: 'image/jpeg', buffer });
}

export async function submitSignIn(page: Page, { email, password }: Credentials): Promise<void> {
  await fill(page, { Email: email, Password: password });
  await button(page, 'Sign in').click();
}

export async function submitSignUp(page: Page, { email, password }: Credentials): Promise<void> {
  await fill(page, {
    'First name': 'Claudine',
    'Last name': 'Mukamana',
    Email: email,
    Password: password,
    'Confirm password': password,
  });
  await button(page, 'Sign up').click();
}

/** Types into whichever box has the focus, as a person does. */
export async function submitCode(page: Page, code: string): Promise<void> {
  await page.getByLabel('Digit 1 of 5').focus();
  await page.keyboard.type(code);
  await button(page, 'Verify OTP').click();
}

export async function followMenu(page: Page, name: string): Promise<void> {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('link', { name }).click();
}

export function candidates(page: Page): Locator {
  return page.getByRole('list', { name: 'People who look similar' }).getByRole('listitem');
}

/** The server takes the request that `send` makes, and the browser hears nothing of that. */
export async function loseAnswer(
  page: Page,
  urlPattern: string,
  send: () => Promise<void>,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Fetch.enable', { patterns: [{ urlPattern, requestStage: 'Response' }] });
  session.once('Fetch.requestPaused', ({ requestId }) => {
    void session.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' });
  });
  await send();
  await expect(page.getByText('We could not reach the service')).toBeVisible();
  await session.detach();
}
