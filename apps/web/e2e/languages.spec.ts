import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { lostItem, PASSWORD, readMail, TestTenant } from '@reunion/testing';
import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actAs, button, fill, heading } from './support/steps.ts';

const switcher = (page: Page, name: string) =>
  page.getByRole('combobox', { name, exact: true }).filter({ visible: true }).first();

test('a switch keeps typed text, reaches errors and mails, and lasts', async ({ page, server }) => {
  const email = 'aline@example.org';
  await page.goto('/signup');
  await fill(page, { Email: email });
  await button(page, 'Sign up').click();
  await expect(page.getByText('First name is required')).toBeVisible();

  await switcher(page, 'Language').selectOption('Français');

  await expect(page.getByText('Le prénom est obligatoire')).toBeVisible();
  await expect(page.getByLabel('E-mail', { exact: true })).toHaveValue(email);
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await audit(page);

  await fill(page, {
    Prénom: 'Aline',
    Nom: 'Uwase',
    'Mot de passe': PASSWORD,
    'Confirmer le mot de passe': PASSWORD,
  });
  await button(page, 'S’inscrire').click();
  expect((await readMail(server.dataDir, email)).subject).toMatch(/^\d{5} est votre code/);

  await page.goto('/signin');
  await expect(heading(page, 'Se connecter')).toBeVisible();
});

test('a language that cannot be fetched leaves the page as it was', async ({
  page,
  browserErrors,
}) => {
  await page.goto('/signin');
  await expect(heading(page, 'Sign in')).toBeVisible();
  await page.route('**/assets/*.js', (route) => route.abort());

  await switcher(page, 'Language').selectOption('Français');

  await expect(page.getByText('We could not reach the service')).toBeVisible();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await expect(switcher(page, 'Language')).toHaveValue('en');
  await page.close();
  browserErrors.length = 0;
});

test('texts that do not arrive hold up no other page', async ({ page }) => {
  await page.route(/\/assets\/search-[\w-]{8}\.js/, () => {});
  const asked = page.waitForRequest(/\/assets\/search-[\w-]{8}\.js/);
  await page.goto('/products', { waitUntil: 'commit' });
  await asked;

  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' }).click();
  await expect(heading(page, 'Privacy')).toBeVisible();
});

test('a portal opens in its own language, fetches no other, and fits a phone', async ({
  page,
  server,
}) => {
  const tenant = await TestTenant.create(server, 'ikinyarwanda', { settings: { language: 'rw' } });
  const report = await tenant.admin.postReport({ ...lostItem(), occurredOn: '2026-03-02' });
  const scripts = new Set<string>();
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname);
  });
  const open = async (path: string) => {
    await page.goto(server.url(tenant.slug) + path);
    await expect(page.locator('h1')).toBeVisible();
    await expect(page.getByText('Tegereza gato')).toHaveCount(0);
    await audit(page);
  };

  await open('/');
  await open(`/reports/${report.id}`);
  await expect(page.getByText('2 Werurwe 2026').first()).toBeVisible();
  await actAs(page, tenant.admin);
  await open('/reportform');
  await expect(page.getByLabel('Umudugudu').first()).toBeVisible();
  await page.getByLabel('Igitsina').selectOption({ label: 'Gore' });
  await expect(page.getByLabel('Igitsina')).toHaveValue('female');
  await open('/dashboardadmin');

  const build = join(import.meta.dirname, '../dist');
  const fetched = [...scripts].map((path) => readFileSync(join(build, path), 'utf8')).join();
  const firstBundleAndRw = ['Sign in', 'Ijambobanga', 'Incamake'];
  const frenchAndLazyEnglish = ['Mot de passe', 'Réessayer', 'Nothing is waiting for review'];
  expect(
    [...firstBundleAndRw, ...frenchAndLazyEnglish].filter((text) => fetched.includes(text)),
  ).toEqual(firstBundleAndRw);

  await button(page, 'Menyu').click();
  await switcher(page, 'Ururimi').selectOption('Français');
  await expect.poll(async () => (await tenant.admin.get('/me')).body.user.language).toBe('fr');
});
