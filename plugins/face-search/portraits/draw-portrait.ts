import sharp from 'sharp';
import { line, type Model, modelOf, oval, paired, shape } from './anatomy.ts';
import type { Portrait } from './cast.ts';
import { drawFace } from './face.ts';

/** What covers the head from the hairline up, and stands this far off it. */
function cap({ feature, at }: Model, colour: string, height: number, hairline: number): string {
  const cheek = feature('cheek');
  const [outer, top] = [cheek + height / 2 + 2, -116 - height];
  return shape(
    `M${at(-cheek, 0)}C${at(-outer - 12, top)} ${at(outer + 12, top)} ${at(cheek, 0)}
    C${at(cheek - 8, -30, 10)} ${at(cheek - 4, hairline, 24)} ${at(0, hairline, 36)}
    C${at(4 - cheek, hairline, 24)} ${at(8 - cheek, -30, 10)} ${at(-cheek, 0)}`,
    colour,
  );
}

function drawHair(model: Model): { behind?: string; over?: string } {
  const { sitter, sitting, feature, at, hairColour } = model;
  const { scarf = sitting.clothes } = sitting;
  const fold = (y: number): string =>
    line(`M${at(-52, y + 16, 10)}Q${at(-10, y - 12, 30)} ${at(40, y - 4, 10)}`, '#000', 2.5, 0.18);
  return {
    bald: {},
    short: { over: cap(model, hairColour, 10, -66) },
    afro: {
      behind: oval(at(0, -36, -10), feature('cheek') + 26, 82, hairColour),
      over: cap(model, hairColour, 10, -64),
    },
    scarf: {
      behind: oval(at(34, -98, -20), 30, 20, scarf),
      over: cap(model, scarf, 28, -56) + fold(-70) + fold(-86),
    },
  }[sitter.hair];
}

function drawBody({ feature, skin, sitting }: Model): string {
  const neck = feature('jaw') * 0.4 + 17;
  const shoulders = `M${-neck - 4} 118Q0 176 ${neck + 4} 118C90 140 150 136 165 300H-165C-150 136 -90 140 ${-neck - 4} 118`;
  return `${shape(`M${-neck} 50V180H${neck}V50`, skin(0.78))}${oval('0 92', neck, 30, skin(0.58))}
    ${shape(shoulders, sitting.clothes)}
    ${line(`M${-neck - 5} 121Q0 180 ${neck + 5} 121`, '#000', 6, 0.16)}
    ${paired((side) => line(`M${side * 108} 200l${side * 3} 90`, '#000', 3, 0.14))}`;
}

/** A square JPEG. */
export function drawPortrait({ sitter, sitting }: Portrait): Promise<Buffer> {
  const model = modelOf(sitter, sitting);
  const { behind = '', over = '' } = drawHair(model);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="640" viewBox="-200 -165 400 400">
    <filter id="broad"><feGaussianBlur stdDeviation="5"/></filter>
    <filter id="fine"><feGaussianBlur stdDeviation="1.4"/></filter>
    <radialGradient id="glow" cx="${0.5 + sitting.light * 0.4}" cy="0.2" r="0.9">
      <stop stop-color="#fff" stop-opacity="0.45"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>
    </radialGradient>
    <rect x="-200" y="-165" width="400" height="400" fill="${sitting.wall}"/>
    <rect x="-200" y="-165" width="400" height="400" fill="url(#glow)"/>
    <g transform="scale(${sitting.zoom})">${drawBody(model)}
      <g transform="rotate(${sitting.lean} 0 80)">${behind}${drawFace(model)}${over}</g>
    </g></svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 90 }).toBuffer();
}
