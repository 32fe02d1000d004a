export interface Theme {
  /** `#rrggbb`. */
  accent: string;
  headings: 'sans' | 'serif';
}

export const DEFAULT_THEME: Theme = { accent: '#0f6b5c', headings: 'serif' };

const HEADING_FONTS: Record<Theme['headings'], string> = {
  sans: '-apple-system, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif',
  serif: 'Charter, "Noto Serif", "Iowan Old Style", Georgia, "Liberation Serif", serif',
};

/** WCAG asks for 4.5 against white. The margin covers the tinted surfaces that text sits on. */
const MIN_CONTRAST = 5.5;

function contrastWithWhite(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** Darkens a colour until it can carry white text, and be text on white. */
export function readableAccent(accent: string): string {
  let channels = [1, 3, 5].map((start) => Number.parseInt(accent.slice(start, start + 2), 16));
  while (contrastWithWhite(channels) < MIN_CONTRAST) {
    channels = channels.map((channel) => Math.floor(channel * 0.96));
  }
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The CSS custom properties from which every colour and font of a portal derives. */
export function themeVariables(theme: Theme): Record<string, string> {
  return {
    '--tenant-accent': readableAccent(theme.accent),
    '--tenant-heading-font': HEADING_FONTS[theme.headings],
  };
}
