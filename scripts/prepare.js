// Runs before any dependency is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const WEB_SOURCES = [
  'apps/web',
  'packages/contracts',
  'packages/plugin-sdk',
  'packages/ui',
  'plugins',
];
const NOT_SOURCE = /^(node_modules|dist|e2e|test-results|server|engines|\..*|.*\.test\.tsx?)$/;

/**
 * Runs a Node script, and ends this process if it fails.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runNode(args, options) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesIn(path) : [path];
    });
}

/**
 * Runs `make` unless the stamp file shows that it has run on these same inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} make
 * @returns {void}
 */
function whenChanged(stamp, inputs, make) {
  const hash = createHash('sha256');
  for (const input of inputs.toSorted()) hash.update(input).update(readFileSync(join(ROOT, input)));
  const digest = hash.digest('hex');

  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  make();
  writeFileSync(path, digest);
}

/** @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Reunion needs Node 20.19 or newer, and this is ${process.version}.`);
    process.exit(1);
  }

  whenChanged('node_modules/.installed', ['package-lock.json'], () => {
    console.log('Installing dependencies…');
    // The build tools are development dependencies, and are needed even with NODE_ENV=production.
    const command = 'npm install --no-save --include=dev --no-audit --no-fund';
    const { status } = spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true });
    if (status !== 0) process.exit(status ?? 1);
  });
}

/** @returns {void} */
export function build() {
  install();
  whenChanged(
    'apps/web/dist/.built',
    ['package-lock.json', ...WEB_SOURCES.flatMap(sourcesIn)],
    () => {
      console.log('Building the web app…');
      runNode([join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--logLevel=warn'], {
        cwd: join(ROOT, 'apps/web'),
        env: { ...process.env, NODE_ENV: 'production' },
      });
    },
  );
}
