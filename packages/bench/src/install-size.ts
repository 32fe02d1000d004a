import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Figure } from './figures.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const WORKSPACE_FOLDERS = ['apps', 'packages', 'plugins'];
const BLOCK_BYTES = 512;

/** The tests keep their databases here, so it is no part of the install. */
const TEST_CACHE = join(ROOT, 'node_modules', '.cache');

/** Whole blocks, as `du` counts them. Links, such as those to the workspaces, are not followed. */
function bytesOnDisk(path: string): number {
  if (path === TEST_CACHE) return 0;
  const stats = lstatSync(path);
  const names = stats.isDirectory() ? readdirSync(path) : [];
  return names.reduce(
    (sum, name) => sum + bytesOnDisk(join(path, name)),
    stats.blocks * BLOCK_BYTES,
  );
}

/** What `npm start` installs: the `node_modules` of the root and of every workspace. */
export function installSize(): Figure {
  const workspaces = WORKSPACE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name)),
  );
  const bytes = [ROOT, ...workspaces]
    .map((folder) => join(folder, 'node_modules'))
    .filter((path) => existsSync(path))
    .reduce((sum, path) => sum + bytesOnDisk(path), 0);
  return { name: 'node_modules after npm start', value: bytes / 1e6, unit: 'MB', atMost: 1200 };
}
