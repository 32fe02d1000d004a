import { build, runNode } from './prepare.js';

build();
runNode(['--import', 'tsx', 'packages/bench/src/main.ts', ...process.argv.slice(2)]);
