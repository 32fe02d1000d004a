import { decodeGrey, type GreyPicture } from './grey-picture.ts';
import { type Blot, findBlots, writingAngle } from './ink.ts';
import { type DocumentKind, kindOf } from './labels.ts';
import { findZone, kindOfZone, readZoneName, readZoneNumber } from './machine-zone.ts';
import { findPhrases, type Phrase } from './phrases.ts';
import { type Line, readField, readRwandanNumber } from './printed-fields.ts';
import { recognise } from './recogniser.ts';
import { cutStrip, FIRST_LOOK, type Page } from './strip.ts';

export { stopRecogniser } from './recogniser.ts';

/** What could not be read for sure is left out. */
export interface DocumentReading {
  kind?: DocumentKind;
  name?: string;
  number?: string;
  placeOfIssue?: string;
}

/** The first keeps small print apart. The second sees through the noise of a dark photo. */
const GRAINS = { fine: 0.7, coarse: 1.5 };
/** Bounds the time that a photo of a newspaper takes. */
const MOST_LINES = 40;

function longest(phrases: Phrase[], count: number): Phrase[] {
  const kept = phrases.toSorted((a, b) => b.marks.length - a.marks.length).slice(0, count);
  return phrases.filter((phrase) => kept.includes(phrase));
}

async function readLines(page: Page, phrases: Phrase[]): Promise<Line[]> {
  const lines: Line[] = [];
  for (const phrase of phrases) {
    lines.push({ ...phrase, ...(await recognise(cutStrip(page, phrase, FIRST_LOOK))) });
  }
  return lines;
}

async function legibility(page: Page, blots: Blot[]): Promise<number> {
  // The machine-readable zone is longer than this, and reads as badly either way up.
  const prose = findPhrases(blots, page.angle).filter(({ marks }) => marks.length < 24);
  const lines = await readLines(page, longest(prose, 4));
  return lines.reduce((sum, { confidence }) => sum + confidence, 0);
}

async function readPrintedName(page: Page, lines: Line[]): Promise<string | undefined> {
  const whole = await readField(page, lines, 'names');
  const surname = await readField(page, lines, 'surname');
  const givenNames = await readField(page, lines, 'givenNames');
  // "Name" is the surname where given names follow it. Half a name is not offered.
  const family = surname ?? whole;
  return family && givenNames ? `${family} ${givenNames}` : whole;
}

/** Finds the writing in a photo, whichever way it runs, and reads it one phrase at a time. */
async function readWriting(picture: GreyPicture, blots: Blot[]): Promise<DocumentReading> {
  const one = { picture, angle: writingAngle(blots) };
  const other = { picture, angle: one.angle + Math.PI };
  const page = (await legibility(one, blots)) >= (await legibility(other, blots)) ? one : other;

  const phrases = findPhrases(blots, page.angle);
  const zone = findZone(page, phrases);
  const printed = phrases.filter((phrase) => !zone?.rows.includes(phrase));
  const lines = await readLines(page, longest(printed, MOST_LINES));

  const name = await readPrintedName(page, lines);
  const number = await readField(page, lines, 'number');
  return {
    kind: kindOf(lines.map(({ text }) => text)) ?? (zone && kindOfZone(zone)),
    name: (zone && (await readZoneName(page, zone, name))) ?? name,
    number: zone
      ? await readZoneNumber(page, zone, number)
      : ((await readRwandanNumber(page, lines)) ?? number),
    placeOfIssue: await readField(page, lines, 'placeOfIssue'),
  };
}

export async function readDocument(photo: Uint8Array): Promise<DocumentReading> {
  const picture = await decodeGrey(photo);
  const blots = await findBlots(picture, GRAINS.fine);
  const reading = await readWriting(picture, blots);
  if (blots.length === 0 || (reading.name ?? reading.number)) return reading;
  const again = await readWriting(picture, await findBlots(picture, GRAINS.coarse));
  return (again.name ?? again.number) ? again : reading;
}
