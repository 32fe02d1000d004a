import type { OfflineForms } from '@reunion/contracts';
import { NetworkError } from '@reunion/plugin-sdk/web';
import { folded } from './folded.ts';

const MAX_MATCHES = 10;

/** The device keeps only the upper levels, so to find nothing does not mean that there is nothing. */
function unlessEmpty(paths: string[][]): string[][] {
  if (paths.length === 0) throw new NetworkError('No such place is kept on this device');
  return paths;
}

export function keptPlacesIn({ places }: OfflineForms, parent: string[]): string[] {
  const above = parent.map(folded);
  const inside = places.filter(
    (path) =>
      path.length === above.length + 1 &&
      above.every((name, level) => name === folded(path[level] ?? '')),
  );
  return unlessEmpty(inside).flatMap((path) => path.slice(-1));
}

export function keptPlacesLike({ places }: OfflineForms, text: string): string[][] {
  const typed = folded(text.split(',')[0] ?? '');
  const alike = places.filter((path) => ` ${folded(path.at(-1) ?? '')}`.includes(` ${typed}`));
  return unlessEmpty(alike).slice(0, MAX_MATCHES);
}
