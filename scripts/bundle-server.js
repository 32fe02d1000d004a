import { readFileSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from './prepare.js';

const OUTPUT = join(ROOT, 'apps/cli/dist');
const { dependencies, optionalDependencies } = JSON.parse(
  readFileSync(join(ROOT, 'package.json'), 'utf8'),
);
const installed = Object.keys({ ...dependencies, ...optionalDependencies });

/**
 * Our own packages are bundled. Libraries are installed beside the bundle, so the root must name them.
 * @param {string} specifier
 * @returns {boolean}
 */
function isLibrary(specifier) {
  if (isBuiltin(specifier)) return true;
  const [name] = /^(?!@reunion\/|\w:)(@[^/]+\/)?\w[^/]*/.exec(specifier) ?? [];
  if (name && !installed.includes(name)) {
    throw new Error(`The server imports ${name}. Add it to the root package.json's dependencies.`);
  }
  return name !== undefined;
}

rmSync(OUTPUT, { recursive: true, force: true });
await build({
  cwd: ROOT,
  platform: 'node',
  // Threads are started by these names, from beside the file that starts them.
  input: {
    main: 'apps/cli/src/main.ts',
    'inference-entry': 'apps/worker/src/serve-inference.ts',
    'heic-worker': 'packages/core/src/platform/images/heic-worker.js',
  },
  external: isLibrary,
  transform: { target: 'node20.19' },
  output: { dir: OUTPUT, keepNames: true },
});
