import type { ApiClient } from '@reunion/testing';
import sharp, { type Sharp } from 'sharp';
import type { Figure } from '../figures.ts';
import { measureAccuracy, poorShare, type ProbeResult } from './accuracy.ts';
import type { LabelledPhoto } from './face-set.ts';
import { type Identities, searchWithEach } from './through-portal.ts';

const TURNED_PROBES = 200;
const POOR_PROBES = 100;

const SIDE = 250;
const GLARE = `<svg width="${SIDE}" height="${SIDE}">
  <radialGradient id="g" cx="30%" cy="35%" r="45%">
    <stop stop-color="#fff" stop-opacity="0.45"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>
  </radialGradient>
  <rect width="100%" height="100%" fill="url(#g)"/>
</svg>`;

/** As a phone sees an old print on a table: faded, yellowed, with glare, at a slant and far off. */
async function asPrint(photo: Buffer): Promise<Buffer> {
  const faded = await sharp(photo)
    .resize(SIDE, SIDE)
    .modulate({ saturation: 0.5 })
    .linear([0.6, 0.55, 0.45], [85, 75, 55])
    .toBuffer();
  const print = await sharp(faded)
    .composite([{ input: Buffer.from(GLARE) }])
    .extend({ top: 12, right: 12, bottom: 12, left: 12, background: '#f4efe2' })
    .toBuffer();
  const background = '#6b4a2f';
  return sharp(print)
    .affine([1.25, 0.3, -0.16, 1.08], { background })
    .extend({ top: 130, right: 190, bottom: 130, left: 190, background })
    .blur(1)
    .jpeg({ quality: 70 })
    .toBuffer();
}

type Spoil = (photo: Buffer) => Promise<Buffer>;

function edited(edit: (image: Sharp) => Sharp): Spoil {
  return (photo) => edit(sharp(photo)).jpeg({ quality: 90 }).toBuffer();
}

const POOR_PHOTOS: Record<string, Spoil> = {
  'A photo of a print': asPrint,
  'A face of 25 px': edited((image) => image.resize(65)),
  'Blurred by 3 px': edited((image) => image.blur(3)),
  'An eighth of the light': edited((image) => image.linear(1 / 8, 0)),
};

/** How the mates of the first probes are found when their photos come turned, or poor. */
export async function measureSpoiled(
  searcher: ApiClient,
  identities: Identities,
  mated: LabelledPhoto[],
): Promise<Figure[]> {
  async function searchWith(spoil: Spoil, count: number): Promise<ProbeResult[]> {
    const probes = [];
    for (const { identity, bytes } of mated.slice(0, count))
      probes.push({ identity, photos: [await spoil(bytes)] });
    return searchWithEach(searcher, identities, probes);
  }
  async function rank1Turned(degrees: number): Promise<number> {
    const turn = edited((image) => image.rotate(degrees));
    return measureAccuracy(await searchWith(turn, TURNED_PROBES)).rank1;
  }

  const upright = await rank1Turned(0);
  const figures: Figure[] = [{ name: 'Upright: rank-1', value: upright, unit: '%' }];
  for (const degrees of [90, 180, 270]) {
    const value = await rank1Turned(degrees);
    figures.push({ name: `Turned by ${degrees}°: rank-1`, value, unit: '%', atLeast: upright - 2 });
  }
  for (const [name, spoil] of Object.entries(POOR_PHOTOS)) {
    const results = await searchWith(spoil, POOR_PROBES);
    figures.push(
      { name: `${name}: rank-1`, value: measureAccuracy(results).rank1, unit: '%' },
      { name: `${name}: called too poor`, value: poorShare(results), unit: '%' },
    );
  }
  return figures;
}
