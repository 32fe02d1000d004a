// This file loads on every page, so it imports nothing.

export const FONTS = ['sans', 'humanist', 'rounded', 'condensed', 'serif', 'slab'] as const;
export type Font = (typeof FONTS)[number];

export interface Theme {
  /** `#rrggbb`, as is the highlight. */
  accent: string;
  highlight?: string;
  headings: Font;
  body?: Font;
}

export const DEFAULT_THEME: Required<Theme> = {
  accent: '#0f6b5c',
  highlight: '#f2b84b',
  headings: 'serif',
  body: 'sans',
};

// Named one by one: on some Linux desktops `system-ui` is the very wide DejaVu Sans.
const SANS =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif';
const SERIF = 'Charter, "Noto Serif", "Iowan Old Style", Georgia, "Liberation Serif", serif';

/** Fonts that devices come with, so that nobody downloads one. */
export const FONT_STACKS: Record<Font, string> = {
  sans: SANS,
  humanist: `Seravek, "Gill Sans Nova", Ubuntu, Calibri, Carlito, source-sans-pro, ${SANS}`,
  rounded: `ui-rounded, "Arial Rounded MT Bold", Quicksand, Comfortaa, ${SANS}`,
  condensed: `Bahnschrift, "Avenir Next Condensed", "Roboto Condensed", sans-serif-condensed, "Arial Narrow", "Liberation Sans Narrow", ${SANS}`,
  serif: SERIF,
  slab: `Rockwell, "Rockwell Nova", "Roboto Slab", "Sitka Small", "DejaVu Serif", ${SERIF}`,
};

/** WCAG asks for 4.5 against white. The margin covers the tinted surfaces that text sits on. */
const MIN_ACCENT_CONTRAST = 5.5;
/** What WCAG asks of a symbol. */
const MIN_HIGHLIGHT_CONTRAST = 3;
/** How much of the accent is in its deep shade. See `--color-accent-deep` in the theme's CSS. */
const DEEP = 0.76;
const WHITE = [255, 255, 255];

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

function colourOf(channels: number[]): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function contrast(light: number[], dark: number[]): number {
  const [lighter = 0, darker = 0] = [light, dark].map((channels) => {
    const [red = 0, green = 0, blue = 0] = channels.map((channel) => {
      const value = channel / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return (lighter + 0.05) / (darker + 0.05);
}

/** Darkens a colour until it can carry white text, and be text on white. */
export function readableAccent(accent: string): string {
  let channels = channelsOf(accent);
  while (contrast(WHITE, channels) < MIN_ACCENT_CONTRAST) {
    channels = channels.map((channel) => Math.floor(channel * 0.96));
  }
  return colourOf(channels);
}

/** Lightens the highlight until a symbol in it stands out on the accent's deep shade. */
export function visibleHighlight({ accent, highlight = DEFAULT_THEME.highlight }: Theme): string {
  const deep = channelsOf(readableAccent(accent)).map((channel) => channel * DEEP);
  let channels = channelsOf(highlight);
  while (contrast(channels, deep) < MIN_HIGHLIGHT_CONTRAST) {
    channels = channels.map((channel) => Math.ceil(channel + (255 - channel) * 0.04));
  }
  return colourOf(channels);
}

/** The CSS custom properties from which every colour and font of a portal derives. */
export function themeVariables(theme: Theme): Record<string, string> {
  return {
    '--tenant-accent': readableAccent(theme.accent),
    '--tenant-highlight': visibleHighlight(theme),
    '--tenant-heading-font': FONT_STACKS[theme.headings],
    '--tenant-body-font': FONT_STACKS[theme.body ?? DEFAULT_THEME.body],
  };
}

/** The address of an uploaded logo or icon. */
export function markUrl({ id }: { id: string }): string {
  return `/api/v1/brand/marks/${id}`;
}

/** The address of an uploaded hero picture or video. */
export function mediaUrl({ id }: { id: string }): string {
  return `/api/v1/brand/media/${id}`;
}

/** Two linked rings in the portal's colours, as SVG. */
export function markDrawing(theme: Theme): string {
  const ring = (x: number, colour: string): string =>
    `<circle cx="${x}" cy="16" r="6" fill="none" stroke="${colour}" stroke-width="2.4"/>`;
  const tile = `<rect width="32" height="32" rx="9" fill="${readableAccent(theme.accent)}"/>`;
  const drawing = tile + ring(12.5, '#fff') + ring(19.5, visibleHighlight(theme));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${drawing}</svg>`;
}

/** The uploaded icon, or else the default mark. */
export function iconUrl(theme: Theme, uploaded?: { id: string }): string {
  if (uploaded) return markUrl(uploaded);
  return `data:image/svg+xml,${encodeURIComponent(markDrawing(theme))}`;
}
