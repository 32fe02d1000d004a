// With arguments, runs only the matching Vitest files: `npm test -- reports`.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { build, runNode } from './prepare.js';

/** @returns {Promise<string | undefined>} */
async function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;

  const { chromium } = await import('@playwright/test');
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    );
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {Promise<void>} */
async function runBrowserTests() {
  const CHROMIUM_PATH = await findChromium();
  if (CHROMIUM_PATH) {
    const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'apps/web'];
    return runNode(playwright, { env: { ...process.env, CHROMIUM_PATH } });
  }

  const rule = '!'.repeat(78);
  console.error(`\n${rule}\nTHE BROWSER TESTS WERE SKIPPED: there is no Chromium.`);
  console.error(`Install one, set CHROMIUM_PATH, or run: npx playwright install chromium\n${rule}`);
  if (process.env.CI) process.exit(1);
}

build();
const filters = process.argv.slice(2);
if (!process.env.EVAL_DATA)
  console.log('EVAL_DATA is not set: tests on evaluation data are skipped.');
if (!process.env.TEST_MODELS_DIR)
  console.log('TEST_MODELS_DIR is not set: hub engine tests are skipped.');

runNode(['node_modules/vitest/vitest.mjs', 'run', ...filters]);
if (filters.length === 0) await runBrowserTests();
