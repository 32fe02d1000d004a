import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const { CHROMIUM_PATH, PATH = '', CI } = process.env;

/** Undefined leaves the choice to Playwright, which then uses its own download. */
const executablePath =
  CHROMIUM_PATH ||
  PATH.split(delimiter)
    .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
    .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'e2e',
  // Each worker runs a portal of its own.
  workers: 2,
  forbidOnly: Boolean(CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    // Most people come on a small phone, so the tests do too.
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
      ],
    },
  },
});
