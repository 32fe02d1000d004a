import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium.js';

// The portals that the tests start inherit it.
process.env.TEST_SYNC = 'off';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: '../../packages/testing/src/global-setup.ts',
  // Each worker runs a portal of its own.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    // Most people come on a small phone, so the tests do too.
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    // Without a graphics card, every frame of an animation is drawn by the processor.
    contextOptions: { reducedMotion: 'reduce' },
    // What a service worker fetches passes by `page.route`. The offline tests allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--disable-gpu',
      ],
    },
  },
});
