import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import type { Weight } from './sheet.ts';

function load(weight: Weight): { bytes: Buffer; font: Font } {
  const path = createRequire(import.meta.url).resolve(`source-sans/TTF/SourceSans3-${weight}.ttf`);
  const bytes = readFileSync(path);
  const font = create(bytes);
  if (!('layout' in font)) throw new Error(`${path} holds more than one font`);
  return { bytes, font };
}

/** Source Sans 3 has the Latin, Greek and Cyrillic letters. */
export const FONTS = { Regular: load('Regular'), Bold: load('Bold') };
