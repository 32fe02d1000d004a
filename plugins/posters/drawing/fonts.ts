import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

export type Weight = 'Regular' | 'Bold';

export function readPackageFile(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(path));
}

export function openFont(path: string): { bytes: Buffer; font: Font } {
  const bytes = readPackageFile(path);
  const font = create(bytes);
  if (!('layout' in font)) throw new Error(`${path} holds more than one font`);
  return { bytes, font };
}

/** Source Sans 3 has the Latin, Greek and Cyrillic letters. */
export const FONTS = {
  Regular: openFont('source-sans/TTF/SourceSans3-Regular.ttf'),
  Bold: openFont('source-sans/TTF/SourceSans3-Bold.ttf'),
};

export function isMainFont(font: Font): boolean {
  return font === FONTS.Regular.font || font === FONTS.Bold.font;
}

export function hasGlyphs(font: Font, text: string): boolean {
  return Array.from(text).every((sign) => font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0));
}
