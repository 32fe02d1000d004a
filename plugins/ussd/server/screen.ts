// What a handset can show: 160 characters of the GSM alphabet, with the gateway's prefix.
import { toGsm } from '@reunion/plugin-sdk/server';

const ROOM = 160 - 'CON '.length;

export const BACK = '0';
export const MORE = '9';

/** These take two places each, and many handsets cannot show them in a menu. */
const WIDE: Record<string, string> = { '[': '(', '{': '(', ']': ')', '}': ')', '€': 'EUR' };

/** One line, whose length is the room that it takes. */
export function plain(text: string): string {
  return toGsm(text.replaceAll(/[\s\p{Cc}]/gu, ' '))
    .replaceAll(/[[\]{}€\\^~|]/g, (sign) => WIDE[sign] ?? ' ')
    .replaceAll(/ +/g, ' ')
    .trim();
}

/** A name or anything else that is not ours, as a line of at most `max` characters. */
export function clip(text: string, max: number): string {
  // A name in another script leaves nothing.
  const line = plain(text) || '?';
  return line.length <= max ? line : `${line.slice(0, max - 2).trimEnd()}..`;
}

export function fits(lines: string[]): boolean {
  return lines.join('\n').length <= ROOM;
}

/** The last screen of a session. Of `extras`, it takes as many as there is room for. */
export function ending(text: string, ...extras: string[]): string {
  const lines = [text];
  for (const extra of extras) if (extra && fits([...lines, extra])) lines.push(extra);
  return `END ${lines.join('\n').slice(0, ROOM)}`;
}

export function isEnding(screen: string): boolean {
  return screen.startsWith('END ');
}

/** A screen that waits for an answer. A complaint takes the title's place if both do not fit. */
export function asking(title: string, choices: string[], complaint?: string): string {
  const both = complaint ? [complaint, title] : [title];
  const lines = [...(fits([...both, ...choices]) ? both : both.slice(0, 1)), ...choices];
  return `CON ${lines.join('\n').slice(0, ROOM)}`;
}
