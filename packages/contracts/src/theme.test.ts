import { expect, it } from 'vitest';
import { DEFAULT_THEME, readableAccent, visibleHighlight } from './theme.ts';

const STEPS = ['00', '33', '66', '99', 'cc', 'ff'];
const COLOURS = STEPS.flatMap((r) => STEPS.flatMap((g) => STEPS.map((b) => `#${r}${g}${b}`)));

/** WCAG 2.2, "relative luminance", plus the 0.05 of its contrast ratio. */
function lightness(colour: string, share = 1) {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const value = (share * Number(`0x${colour.slice(1 + 2 * index, 3 + 2 * index)}`)) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0.05);
}

it('leaves colours alone that are readable', () => {
  expect(readableAccent(DEFAULT_THEME.accent)).toBe(DEFAULT_THEME.accent);
  expect(visibleHighlight(DEFAULT_THEME)).toBe(DEFAULT_THEME.highlight);
});

it('makes any accent carry white text, and any highlight show on it', () => {
  const faults = COLOURS.filter((accent) => {
    const shown = readableAccent(accent);
    const highlight = visibleHighlight({ accent, highlight: accent, headings: 'sans' });
    return 1.05 / lightness(shown) < 4.5 || lightness(highlight) / lightness(shown, 0.76) < 3;
  });

  expect(faults).toEqual([]);
});
