import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Human's `exports` hide its models, so the path is taken from the entry point in `dist/`. */
export function packagedPath(packageName: string, path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(packageName)), '..', path);
}

export function faceApiModelFolder(): string {
  return packagedPath('@vladmandic/face-api', 'model');
}
