import { build, installLighthouse, runNode } from './prepare.js';

build();
if (process.argv[2] === 'landing') installLighthouse();
// It needs the dependencies, which `build` installs.
const { findChromium } = await import('./find-chromium.js');
process.env.CHROMIUM_PATH = findChromium() ?? '';
runNode(['--import', 'tsx', 'packages/bench/src/main.ts', ...process.argv.slice(2)]);
