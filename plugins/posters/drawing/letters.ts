import { limitStackedMarks } from '@reunion/contracts/stacked-marks';
import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';
import { FONTS, type Weight } from './fonts.ts';
import type { Typesetter } from './typesetter.ts';

/** One letter with its marks, or several letters that are shaped together. */
export interface Run {
  text: string;
  font: Font;
  /** Of Unicode's bidirectional algorithm: odd levels run from right to left. */
  level: number;
  /** What no font has. The text is then a blank line, to write it on by hand. */
  unprintable: string;
}

const bidi = bidiFactory();
const BLANK = '__';
const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\u20E3]/gu;
const INVISIBLE = /(?!\p{Join_Control})[\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
/** The 𝐛𝐨𝐥𝐝 and 𝓯𝓪𝓷𝓬𝔂 alphabets of social media. */
const STYLED = /[\u{1D400}-\u{1D7FF}]/gu;
const LETTER = /(.[\p{M}\p{Join_Control}]{0,6})[\p{M}\p{Join_Control}]*/gu;

/** Leaves out emoji, and what takes no room, which would let a line hold any amount of work. */
export function plainText(text: string): string {
  const visible = text
    .replaceAll(/[^\S\u00A0\uFEFF]/g, ' ')
    .replaceAll(EMOJI, '')
    .replaceAll(INVISIBLE, '')
    .replaceAll(STYLED, (sign) => sign.normalize('NFKC'))
    .normalize('NFC')
    .replaceAll(/(^| )[\p{M}\p{Join_Control}]+/gu, '$1');
  return limitStackedMarks(visible).replaceAll(/ {3,}/g, '  ');
}

/** In reading order. The text takes its direction from its first letter, whatever is around it. */
export function lettersOf(
  setter: Typesetter,
  spans: { text: string; weight: Weight }[],
): { letters: Run[]; rightToLeft: boolean } {
  const text = spans.map((span) => span.text).join('');
  const weights = spans.flatMap((span) =>
    Array.from({ length: span.text.length }, () => span.weight),
  );
  const { levels, paragraphs } = bidi.getEmbeddingLevels(text);
  const letters = Array.from(text.matchAll(LETTER), ({ 1: letter = '', index }): Run => {
    const level = levels[index] ?? 0;
    const shown = (level % 2 === 1 && bidi.getMirroredCharacter(letter)) || letter;
    const font = setter.fontFor(shown, weights[index] ?? 'Regular');
    return font
      ? { text: shown, font, level, unprintable: '' }
      : { text: BLANK, font: FONTS.Regular.font, level, unprintable: letter };
  });
  return { letters, rightToLeft: paragraphs[0]?.level === 1 };
}

/** Joins the neighbours that can be shaped together. */
export function runsOf(letters: Run[]): Run[] {
  const runs: Run[] = [];
  for (const letter of letters) {
    const last = runs.at(-1);
    if (
      last?.font === letter.font &&
      last.level === letter.level &&
      !last.unprintable === !letter.unprintable
    ) {
      last.text += letter.text;
      last.unprintable += letter.unprintable;
    } else runs.push({ ...letter });
  }
  return runs;
}

/** From left to right. Each stretch at an odd level is turned round, with the deeper ones in it. */
export function inVisualOrder(runs: Run[], level = 0): Run[] {
  const stretches: Run[][] = [];
  let deeper: Run[] | undefined;
  for (const run of runs) {
    if (run.level > level && deeper) deeper.push(run);
    else {
      const stretch = [run];
      stretches.push(stretch);
      deeper = run.level > level ? stretch : undefined;
    }
  }
  if (level % 2 === 1) stretches.reverse();
  return stretches.flatMap((stretch) =>
    stretch.length > 1 ? inVisualOrder(stretch, level + 1) : stretch,
  );
}
