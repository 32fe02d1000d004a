import { agreed } from './agreed.ts';
import { type Field, splitLabel } from './labels.ts';
import type { Phrase } from './phrases.ts';
import { recognise, type Recognised } from './recogniser.ts';
import { cutStrip, FIRST_LOOK, type Look, type Page } from './strip.ts';

export type Line = Phrase & Recognised;

const LEAST_CONFIDENCE = 55;

/** Holder's status, year of birth, sex, serial number, reissues and two check digits. */
const RWANDAN_NUMBER = /^[1-3](19|20)\d\d[78]\d{10}$/;

function middleAt(line: Phrase, along: number): number {
  return line.middle + line.slope * (along - line.left);
}

/** The line that holds a label's value: its own, the next to its right, or the one below. */
function valueLine(lines: Line[], label: Line): Line | undefined {
  const { rest } = splitLabel(label.text);
  // What follows a stroke is the label again, in a language or a spelling that is not known.
  if (rest.length > 1 && !/[/|]\s*$/.test(label.text.slice(0, -rest.length))) return label;

  const drop = (line: Line): number => (line.middle - middleAt(label, line.left)) / label.height;
  const gap = (line: Line): number => (line.left - label.right) / label.height;
  const [beside] = lines
    .filter((line) => gap(line) > 0 && gap(line) < 10 && Math.abs(drop(line)) < 0.9)
    .sort((a, b) => a.left - b.left);
  const [below] = lines
    .filter((line) => drop(line) > 1 && drop(line) < 4)
    .filter((line) => line.left < label.right && line.left > label.left - 2 * label.height)
    .sort((a, b) => drop(a) - drop(b));
  const values = [beside, below].filter((line) => line && !splitLabel(line.text).field);
  // With a value right below it, a label's neighbour to the right belongs to another column.
  return values.length === 2 && beside && gap(beside) > 4 ? below : values[0];
}

function readAgain(page: Page, line: Line, look: Look): Promise<Recognised> {
  return look === FIRST_LOOK ? Promise.resolve(line) : recognise(cutStrip(page, line, look));
}

function asWords(text: string): string | undefined {
  const words = text.replace(/[^\p{L}]+$/u, '').replaceAll(/\s+/g, ' ');
  return /^\p{Lu}[\p{L}'’ /,-]+$/u.test(words) ? words : undefined;
}

function asNumber(text: string): string | undefined {
  const compact = text.replaceAll(/[\s.-]/g, '');
  return /^(?=(.*\d){4})[A-Z\d]{6,14}$/.test(compact) ? compact : undefined;
}

/** The value that a label points to, if two readings of it agree. */
export async function readField(
  page: Page,
  lines: Line[],
  field: Exclude<Field, 'other'>,
): Promise<string | undefined> {
  const label = lines.find(({ text }) => splitLabel(text).field === field);
  const line = label && valueLine(lines, label);
  if (!line) return undefined;

  return agreed(async (look) => {
    const { text, confidence } = await readAgain(page, line, look);
    if (confidence < LEAST_CONFIDENCE) return undefined;
    return (field === 'number' ? asNumber : asWords)(line === label ? splitLabel(text).rest : text);
  });
}

/** Its shape is enough to know it by, with a label or without. */
export async function readRwandanNumber(page: Page, lines: Line[]): Promise<string | undefined> {
  for (const line of lines.filter(({ text }) => text.replaceAll(/\D/g, '').length >= 13)) {
    const number = await agreed(async (look) => {
      const { text } = await readAgain(page, line, look);
      const runs = text.replaceAll(' ', '').match(/\d+/g);
      return runs?.find((digits) => RWANDAN_NUMBER.test(digits));
    });
    if (number) return number;
  }
  return undefined;
}
