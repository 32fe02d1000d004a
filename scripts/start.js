import { build } from './prepare.js';
import { stopWithParent } from './stop-with-parent.js';

stopWithParent();
build();
// In this same process, so that signals reach the server and no child can be left behind.
process.argv.splice(2, 0, 'start', '--demo-if-local');
await import(new URL('../apps/cli/dist/main.js', import.meta.url).href);
