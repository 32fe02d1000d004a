import type { Font } from 'fontkit';
import * as z from 'zod';
import { openFont, readPackageFile, type Weight } from './fonts.ts';

/** The first that has a letter prints it. Each is a dependency here and in the root package.json. */
const FAMILIES = [
  'ethiopic',
  'arabic',
  'hebrew',
  'devanagari',
  'gujarati',
  'gurmukhi',
  'bengali',
  'tamil',
  'sc',
  'jp',
  'kr',
];
/** An open file of Chinese takes over 1 MB, and there are 350 files. */
const MAX_OPEN_FILES = 48;

/** A family comes as one file for its own script, or as numbered slices, and some that we skip. */
function filesOf(family: string): { path: string; holds: RegExp }[] {
  const folder = `@fontsource-variable/noto-sans-${family}`;
  const json: unknown = JSON.parse(String(readPackageFile(`${folder}/unicode.json`)));
  return Object.entries(z.record(z.string(), z.string()).parse(json)).flatMap(([key, ranges]) => {
    const subset = key === family ? key : /^\[(\d+)\]$/.exec(key)?.[1];
    if (!subset) return [];
    const signs = ranges.replaceAll(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}');
    return {
      path: `${folder}/files/noto-sans-${family}-${subset}-wght-normal.woff2`,
      holds: new RegExp(`^[${signs}]`, 'u'),
    };
  });
}

let files: ReturnType<typeof filesOf> | undefined;
/** The least recently used comes first. */
const opened = new Map<string, Record<Weight, Font>>();

/** The files that are meant to have this letter, best first. */
export function* notoFilesFor(letter: string): Iterable<string> {
  files ??= FAMILIES.flatMap(filesOf);
  for (const { path, holds } of files) if (holds.test(letter)) yield path;
}

function weightsOf(path: string): Record<Weight, Font> {
  const { font } = openFont(path);
  return { Regular: font.getVariation({ wght: 400 }), Bold: font.getVariation({ wght: 700 }) };
}

export function openNotoFile(path: string): Record<Weight, Font> {
  const weights = opened.get(path) ?? weightsOf(path);
  opened.delete(path);
  opened.set(path, weights);
  const [oldest] = opened.keys();
  if (oldest && opened.size > MAX_OPEN_FILES) opened.delete(oldest);
  return weights;
}
