import { build, runNode } from './prepare.js';

build();
// It needs the dependencies, which `build` installs.
const { findChromium } = await import('./find-chromium.js');
process.env.CHROMIUM_PATH = findChromium() ?? '';
runNode(['--import', 'tsx', 'packages/bench/src/main.ts', ...process.argv.slice(2)]);
