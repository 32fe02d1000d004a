// With arguments, runs only the matching Vitest files: `npm test -- reports`.
import { build, runNode } from './prepare.js';

/** @returns {Promise<void>} */
async function runBrowserTests() {
  // It needs the dependencies, which `build` installs.
  const { findChromium } = await import('./find-chromium.js');
  if (findChromium()) {
    return runNode(['node_modules/@playwright/test/cli.js', 'test', '--config', 'apps/web']);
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

// Node 20 collects young objects so often that more room for them makes the tests quicker.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

runNode(['node_modules/vitest/vitest.mjs', 'run', ...filters]);
if (filters.length === 0) await runBrowserTests();
