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
const SERVER_SOURCES = [
  'apps/api',
  'apps/cli',
  'apps/worker',
  'packages/contracts',
  'packages/core',
  'packages/plugin-sdk',
  'plugins',
];
const NOT_SOURCE = /^(node_modules|dist|e2e|test-results|\..*|.*\.test\.tsx?)$/;
const SERVER_ONLY = /[\\/](server|engines)[\\/]/;
/** Whatever preparing prints goes to stderr, since `npm pack` gives its answer on stdout. */
const TO_STDERR = {
  stdio: /** @type {import('node:child_process').StdioOptions} */ (['inherit', 2, 2]),
};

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
 * Runs npm, and ends this process if it fails. On Windows only a shell can start it.
 * @param {string} command
 * @param {string} folder
 * @returns {void}
 */
function runNpm(command, folder) {
  const line = `npm ${command} --ignore-scripts --no-audit --no-fund`;
  const { status } = spawnSync(line, { ...TO_STDERR, cwd: join(ROOT, folder), shell: true });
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
    console.error('Installing dependencies…');
    // The build tools are development dependencies, and are needed even with NODE_ENV=production.
    runNpm('install --no-save --include=dev', '.');
  });
}

/**
 * Only one benchmark needs Lighthouse, which is large, so it has a lock file of its own.
 * @returns {void}
 */
export function installLighthouse() {
  const folder = 'packages/bench/lighthouse';
  whenChanged(`${folder}/node_modules/.installed`, [`${folder}/package-lock.json`], () => {
    console.error('Installing Lighthouse…');
    runNpm('ci', folder);
  });
}

/** @returns {void} */
export function buildServer() {
  install();
  const inputs = [
    'package-lock.json',
    'scripts/bundle-server.js',
    ...SERVER_SOURCES.flatMap(sourcesIn),
  ];
  whenChanged('apps/cli/dist/.built', inputs, () =>
    runNode(['scripts/bundle-server.js'], TO_STDERR),
  );
}

/** @returns {void} */
export function build() {
  buildServer();
  whenChanged(
    'apps/web/dist/.built',
    [
      'package-lock.json',
      ...WEB_SOURCES.flatMap(sourcesIn).filter((path) => !SERVER_ONLY.test(path)),
    ],
    () => {
      console.error('Building the web app…');
      runNode([join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--logLevel=warn'], {
        ...TO_STDERR,
        cwd: join(ROOT, 'apps/web'),
        env: { ...process.env, NODE_ENV: 'production' },
      });
    },
  );
}
