import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { PageRenderer } from '@reunion/contracts/page-content';

/** As far from this file as from the server's bundle. */
export const BUILD = fileURLToPath(new URL('../../web/dist', import.meta.url));

export async function loadRenderer(): Promise<PageRenderer> {
  const built: { default: PageRenderer } = await import(
    pathToFileURL(join(BUILD, 'server/render.js')).href
  );
  return built.default;
}
