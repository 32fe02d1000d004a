import type { Font } from 'fontkit';
import type { Losses } from '../endpoints.ts';
import { FONTS, hasGlyphs, type Weight } from './fonts.ts';
import { notoFilesFor, openNotoFile } from './noto-fonts.ts';

/** Everyday Chinese needs about 20. Rare letters picked from every file would cost seconds. */
const MAX_FILES_A_SHEET = 32;

/** Finds and measures the letters of one sheet, and keeps account of what the sheet does not show. */
export class Typesetter {
  readonly shortened = new Set<string>();
  readonly leftOut = new Set<string>();
  readonly unprintable = new Set<string>();

  private readonly files = new Map<string, Record<Weight, Font>>();
  private readonly fonts = new Map<string, Font | undefined>();
  private readonly widths = new Map<Font, Map<string, number>>();

  get losses(): Losses {
    const { shortened, leftOut, unprintable } = this;
    return { shortened: [...shortened], leftOut: [...leftOut], unprintable: [...unprintable] };
  }

  /** The font that has this letter with all its marks, if one does. */
  fontFor(letter: string, weight: Weight): Font | undefined {
    const key = weight + letter;
    if (!this.fonts.has(key)) this.fonts.set(key, this.findFont(letter, weight));
    return this.fonts.get(key);
  }

  /** At size 1. Each size that is tried asks for the same words again. */
  widthOf(text: string, font: Font): number {
    const known = this.widths.get(font) ?? new Map<string, number>();
    const width = known.get(text) ?? font.layout(text).advanceWidth / font.unitsPerEm;
    this.widths.set(font, known.set(text, width));
    return width;
  }

  private findFont(letter: string, weight: Weight): Font | undefined {
    // Joiners steer the shaping, and need no glyph.
    const signs = letter.replaceAll(/\p{Join_Control}/gu, '');
    if (hasGlyphs(FONTS[weight].font, signs)) return FONTS[weight].font;

    for (const path of notoFilesFor(signs)) {
      if (!this.files.has(path) && this.files.size < MAX_FILES_A_SHEET) {
        this.files.set(path, openNotoFile(path));
      }
      const font = this.files.get(path)?.[weight];
      if (font && hasGlyphs(font, signs)) return font;
    }
    return undefined;
  }
}
