import sharp from 'sharp';
import { type FontFamily, letter, type Pen } from './lettering.ts';
import { cardZone, passportZone } from './machine-zone.ts';

export const CARD_LAYOUTS = [
  'id-stacked',
  'id-french',
  'id-with-zone',
  'licence',
  'passport',
] as const;

/** A fictional document. Each is marked as a specimen, and copies no real design. */
export interface Card {
  layout: (typeof CARD_LAYOUTS)[number];
  font: FontFamily;
  surname: string;
  givenNames: string;
  /** As it is printed. */
  number: string;
  placeOfIssue: string;
  /** Of the paper, in degrees. */
  hue: number;
}

const WIDTH = 1284;
const INK = '#15171c';

/** What each layout writes with. */
interface Pens {
  heading(text: string, x: number, y: number): string;
  above(label: string, value: string, x: number, y: number): string;
  beside(label: string, value: string, x: number, y: number, valueX?: number): string;
  zone(lines: string[], y: number): string;
}

function pensOf({ font: family, hue }: Card): Pens {
  const small: Pen = { family, size: 27, colour: `hsl(${hue} 45% 22%)` };
  const large: Pen = { family, size: 38, colour: INK, bold: hue % 2 === 0 };
  return {
    heading: (text, x, y) => letter(text, x, y, { ...small, size: 36, bold: true }).svg,
    above: (label, value, x, y) =>
      letter(label, x, y, small).svg + letter(value, x, y + 46, large).svg,
    beside(label, value, x, y, valueX) {
      const { svg, end } = letter(label, x, y, small);
      return svg + letter(value, valueX ?? end + 16, y, large).svg;
    },
    zone: (lines, y) =>
      lines
        .flatMap((line, row) => {
          const pitch = (WIDTH - 110) / line.length;
          const pen: Pen = { family: 'b612-mono', size: pitch * 1.36, colour: INK };
          return Array.from(
            line,
            (sign, at) => letter(sign, 55 + at * pitch, y + row * 66, pen).svg,
          );
        })
        .join(''),
  };
}

const LAYOUTS: Record<Card['layout'], (card: Card, pens: Pens) => string[]> = {
  'id-stacked': (card, pens) => [
    pens.heading('INDANGAMUNTU', 380, 80),
    pens.heading('NATIONAL IDENTITY CARD', 380, 130),
    pens.above('Amazina / Names', `${card.surname} ${card.givenNames}`, 380, 220),
    pens.above('Itariki yavutseho / Date of Birth', '12/04/1990', 380, 340),
    pens.above('Igitsina / Sex', 'Gore / F', 380, 460),
    pens.above('Aho Yatangiwe / Place of Issue', card.placeOfIssue, 640, 460),
    pens.above('Umukono wa Nyirayo / Signature', '', 380, 580),
    pens.beside('Indangamuntu / National ID No.', card.number, 60, 740),
  ],
  'id-french': (card, pens) => [
    pens.heading('CARTE NATIONALE D’IDENTITÉ', 380, 90),
    pens.beside('Nom :', card.surname, 380, 220),
    pens.beside('Prénoms :', card.givenNames, 380, 300),
    pens.beside('Date de naissance :', '12.04.1990', 380, 380),
    pens.beside('Lieu de naissance :', 'Nyanza', 380, 460),
    pens.beside('Lieu de délivrance :', card.placeOfIssue, 380, 540),
    pens.beside('N° :', card.number, 380, 680),
  ],
  'id-with-zone': (card, pens) => [
    pens.heading('IDENTITY CARD / CARTE D’IDENTITÉ', 380, 80),
    pens.above('Surname / Nom', card.surname, 380, 170),
    pens.above('Document No.', card.number, 960, 170),
    pens.above('Given names / Prénoms', card.givenNames, 380, 290),
    pens.above('Place of issue / Lieu de délivrance', card.placeOfIssue, 380, 410),
    pens.zone(cardZone(card), 620),
  ],
  licence: (card, pens) => [
    pens.heading('URUHUSHYA RWO GUTWARA IBINYABIZIGA', 60, 70),
    pens.heading('PERMIS DE CONDUIRE / DRIVING LICENCE', 60, 120),
    pens.beside('Amazina', `${card.surname} ${card.givenNames}`, 360, 230, 550),
    pens.beside('Yavutse', '12/04/1990', 360, 320, 550),
    pens.beside('Nimero', card.number, 360, 410, 550),
    pens.beside('Aho rwatangiwe', card.placeOfIssue, 360, 500, 610),
    pens.beside('Urwego / Class', 'A B', 360, 590, 610),
  ],
  passport: (card, pens) => [
    pens.heading('PASIPORO / PASSEPORT / PASSPORT', 380, 70),
    pens.above('Code', 'UTO', 380, 135),
    pens.above('Passport No. / N° de passeport', card.number, 760, 135),
    pens.above('Izina / Nom / Surname', card.surname, 380, 240),
    pens.above('Andi mazina / Prénoms / Given names', card.givenNames, 380, 345),
    pens.above('Place of birth', 'NYANZA', 380, 450),
    pens.above('Place of issue', card.placeOfIssue, 760, 450),
    pens.above('Date of expiry', '30 SEP 2031', 380, 555),
    pens.zone(passportZone(card), 750),
  ],
};

/** The card as a flat PNG, on paper with a security pattern. */
export function drawCard(card: Card): Promise<Buffer> {
  const height = card.layout === 'passport' ? 880 : 810;
  const tint = (lightness: number): string => `hsl(${card.hue} 40% ${lightness}%)`;
  const waves = Array.from(
    { length: 48 },
    (_, row) => `<path d="M0 ${row * 20} q80 -60 160 0 ${'t160 0 '.repeat(8)}"/>`,
  );
  const mark = letter('SPECIMEN', 78, 570, { family: 'arimo', size: 40, colour: '#a33' });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}">
    <rect width="100%" height="100%" fill="${tint(90)}"/>
    <g fill="none" stroke="${tint(80)}" stroke-width="1.5">${waves.join('')}</g>
    <rect x="55" y="180" width="260" height="340" fill="#ccd"/>
    <circle cx="185" cy="310" r="75" fill="#543"/>
    <path d="M70 520 q0 -125 115 -125 t115 125z" fill="#345"/>
    ${mark.svg}${LAYOUTS[card.layout](card, pensOf(card)).join('')}
  </svg>`;
  return sharp(Buffer.from(svg)).png({ compressionLevel: 1 }).toBuffer();
}
