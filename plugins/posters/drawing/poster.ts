import { type Detail, fitDetails, heightOfDetails } from './fit-details.ts';
import { fitText } from './fit-text.ts';
import { area, box, picture, qrCode } from './shapes.ts';
import type { Area, Mark, Sheet } from './sheet.ts';
import type { Typesetter } from './typesetter.ts';

export interface Poster {
  /** Dark enough for white text. */
  accent: string;
  portal: string;
  logo: Uint8Array | undefined;
  headline: string;
  photo: Uint8Array | undefined;
  name: string;
  /** Sex and age. */
  who: string;
  since: string;
  details: Detail[];
  question: string;
  calls: Detail;
  howToTell: string[];
  url: string;
}

const A4 = { width: 595.28, height: 841.89 };
const SQUARE = { width: 540, height: 540 };
/** On A4 the photo gives up height before any words are dropped. */
const PHOTO_HEIGHT = { least: 230, most: 350 };

function banner(setter: Typesetter, { accent, headline }: Poster, within: Area): Mark[] {
  const { x, y, width, height } = within;
  return [
    box(within, accent),
    ...fitText(setter, headline, area(x + 16, y + height * 0.1, width - 32, height * 0.8), {
      sizes: [height * 0.65, 20],
      weight: 'Bold',
      colour: '#fff',
      centred: true,
      middle: true,
    }),
  ];
}

/** The QR code, whom to call, how else to tell, and whose poster it is. */
async function footer(setter: Typesetter, poster: Poster, within: Area): Promise<Mark[]> {
  const { x, y, width, height } = within;
  const left = x + height + 8;
  const row = (from: number, share: number, indent = 0): Area =>
    area(left + indent, y + from * height, x + width - left - indent, share * height);
  const { logo, accent } = poster;
  const logoWidth = height * 0.5;
  return [
    box(area(x, y - 6, width, 2), accent),
    ...qrCode(poster.url, x, y, height),
    ...fitText(setter, poster.question, row(0.02, 0.23), {
      sizes: [height * 0.18, 10],
      weight: 'Bold',
      colour: accent,
    }),
    ...fitDetails(setter, [poster.calls], row(0.25, 0.27), {
      sizes: [height * 0.14, 10],
      weight: 'Bold',
      middle: true,
    }),
    ...fitText(setter, poster.howToTell, row(0.53, 0.25), { sizes: [height * 0.095, 7] }),
    ...(logo ? [await picture(logo, 'png', { ...row(0.79, 0.19), width: logoWidth })] : []),
    ...fitText(setter, poster.portal, row(0.79, 0.19, logo ? logoWidth + 8 : 0), {
      sizes: [height * 0.11, 7],
      weight: 'Bold',
      middle: true,
    }),
  ];
}

/** Office printers leave the outer 6 mm white, so nothing reaches the edge. */
export async function drawA4(setter: Typesetter, poster: Poster): Promise<Sheet> {
  const margin = 28;
  const row = (y: number, height: number): Area => area(margin, y, A4.width - 2 * margin, height);
  const { photo, details } = poster;
  const scale = photo ? 1 : 1.6;
  const bold = { weight: 'Bold', centred: true, middle: true } as const;
  const nameRow = row(photo ? 116 : 150, 64 * scale);
  const whoRow = row(nameRow.y + nameRow.height, poster.who ? 28 * scale : 0);
  const head = [
    ...banner(setter, poster, row(margin, 84)),
    ...fitText(setter, poster.name, nameRow, { ...bold, sizes: [44 * scale, 14] }),
    ...fitText(setter, poster.who, whoRow, { ...bold, sizes: [22 * scale, 12] }),
  ];
  // Before the details, so that these cannot use up the sheet's fonts.
  const foot = await footer(setter, poster, row(688, 130));

  const [top, bottom, sinceHeight] = [whoRow.y + whoRow.height + 6, 674, 36 * scale];
  const room = bottom - top - sinceHeight;
  const needed = heightOfDetails(setter, details, row(0, room - PHOTO_HEIGHT.least), 15);
  const photoRow = row(top, photo ? Math.min(Math.floor(room - needed), PHOTO_HEIGHT.most) : 0);
  const sinceRow = row(top + photoRow.height, sinceHeight);
  const marks = [
    ...head,
    ...(photo ? [await picture(photo, 'jpeg', photoRow)] : []),
    ...fitText(setter, poster.since, sinceRow, {
      ...bold,
      sizes: [21 * scale, 12],
      colour: poster.accent,
    }),
    ...fitDetails(setter, details, row(sinceRow.y + sinceHeight, room - photoRow.height), {
      sizes: [17 * scale, 12],
      centred: true,
    }),
    ...foot,
  ];
  return { ...A4, title: `${poster.headline}: ${poster.name}`, pixelsPerPoint: 2, marks };
}

export async function drawSquare(setter: Typesetter, poster: Poster): Promise<Sheet> {
  const { photo } = poster;
  const left = photo ? 256 : 20;
  const row = (y: number, height: number): Area => area(left, y, 520 - left, height);
  const whoRow = row(146, poster.who ? 22 : 0);
  const sinceRow = row(whoRow.y + whoRow.height, 24);
  const top = sinceRow.y + sinceRow.height + 2;
  const marks = [
    ...banner(setter, poster, area(0, 0, SQUARE.width, 72)),
    ...(photo ? [await picture(photo, 'jpeg', area(20, 86, 222, 312))] : []),
    ...fitText(setter, poster.name, row(78, 68), { sizes: [35, 11], weight: 'Bold', middle: true }),
    ...fitText(setter, poster.who, whoRow, { sizes: [18, 9], weight: 'Bold' }),
    ...fitText(setter, poster.since, sinceRow, {
      sizes: [18, 9],
      weight: 'Bold',
      colour: poster.accent,
    }),
    ...(await footer(setter, poster, area(20, 416, 500, 114))),
    ...fitDetails(setter, poster.details, row(top, 406 - top), { sizes: [17, 11] }),
  ];
  return { ...SQUARE, title: poster.name, pixelsPerPoint: 2, marks };
}
