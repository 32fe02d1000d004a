// Records the landing page's clip from the demo portal. It needs ffmpeg and Chromium:
//   npm run build && npx tsx apps/web/clip/record-clip.ts
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { DEMO_PASSWORD, demoAddress } from '@reunion/contracts/demo';
import { startPortalProcess, ApiClient } from '@reunion/testing';
import { actAs, button } from '../e2e/support/steps.ts';
import config from '../playwright.config.ts';
import { Film } from './film.ts';

const OUTPUT = fileURLToPath(new URL('../src/features/landing', import.meta.url));

async function searchAndOpen(page: Page, film: Film): Promise<void> {
  await page.goto('/', { waitUntil: 'networkidle' });
  await film.hold(1.6);
  await film.type(page.getByRole('searchbox'), 'school backpack');
  await film.tap(button(page, 'Search'));
  await page.waitForURL(/products/);
  await page.getByText('Recent reports').waitFor({ state: 'detached' });
  const card = page.getByRole('listitem').filter({ hasText: 'School backpack' }).first();
  await film.scrollTo(card);
  await card.locator('img').evaluate((photo: HTMLImageElement) => photo.decode());
  await film.hold(1.2);

  await film.tap(button(card, 'See more'));
  await page.getByRole('dialog').getByText('Reference').waitFor();
  await page
    .getByRole('dialog')
    .locator('img')
    .evaluate((photo: HTMLImageElement) => photo.decode());
  await film.hold(3);
}

async function reportLostItem(page: Page, film: Film): Promise<void> {
  await page.goto('/other?direction=lost', { waitUntil: 'networkidle' });
  await film.hold(1.6);
  await film.type(page.getByLabel('What is it?'), 'Umbrella');
  await film.type(page.getByLabel('Colour'), 'Red');

  const date = page.getByLabel('Date lost');
  await film.scrollTo(date);
  await date.fill(new Date(Date.now() - 24 * 60 * 60 * 1000).toISOString().slice(0, 10));
  await film.hold(1);

  await film.tap(page.locator('button[type=submit]'));
  await page.getByRole('dialog').getByText('reference').first().waitFor();
  await film.hold(3.5);
}

const portal = await startPortalProcess({ DEMO: 'on' });
const folder = await mkdtemp(join(tmpdir(), 'reunion-clip-'));
try {
  // Portals that take no reports of people show the clip too.
  const admin = new ApiClient(portal.port, 'demo.localhost');
  await admin.signIn(demoAddress('admin', 'demo'), DEMO_PASSWORD);
  await admin.patch('/categories/person', { enabled: false });

  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage({
      baseURL: portal.url('demo'),
      viewport: { width: 360, height: 640 },
      deviceScaleFactor: 1.5,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    const film = new Film(page, folder);
    await searchAndOpen(page, film);
    await film.savePoster(join(OUTPUT, 'walkthrough-poster.webp'));

    const user = new ApiClient(portal.port, 'demo.localhost');
    await actAs(page, await user.signIn(demoAddress('user', 'demo'), DEMO_PASSWORD));
    await reportLostItem(page, film);
    await film.save(join(OUTPUT, 'walkthrough.mp4'));
  } finally {
    await browser.close();
  }
} finally {
  await portal.stop();
  await rm(folder, { recursive: true });
}
