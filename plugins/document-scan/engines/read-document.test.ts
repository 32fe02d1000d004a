import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { plainPhoto } from '@reunion/testing';
import { type Card, drawCard, photograph } from '@reunion/testing/documents';
import sharp from 'sharp';
import { afterAll, expect, it } from 'vitest';
import { splitLabel } from './labels.ts';
import { readDocument, stopRecogniser } from './read-document.ts';

const { EVAL_DATA } = process.env;
const CARD: Card = {
  layout: 'licence',
  font: 'arimo',
  surname: 'UWIMANA',
  givenNames: 'Thérèse',
  number: '1 1990 7 0012345 0 67',
  placeOfIssue: 'Huye / Ngoma',
  hue: 200,
};

afterAll(stopRecogniser);

it('reads a licence that is sideways, tilted, small and dim', async () => {
  const photo = await photograph(await drawCard(CARD), {
    turn: 98,
    slant: [0.08, -0.06],
    size: 0.6,
    light: 0.35,
  });

  expect(await readDocument(photo)).toEqual({
    kind: 'drivingLicence',
    name: 'UWIMANA Thérèse',
    number: '1199070012345067',
    placeOfIssue: 'Huye / Ngoma',
  });
});

it('offers no number whose check digit fails', async () => {
  const passport = (number: string) => drawCard({ ...CARD, layout: 'passport', number });
  // Their check digits differ, and the second one's is pasted over the first one's.
  const checkDigit = { left: 294, top: 770, width: 27, height: 60 };
  const input = await sharp(await passport('PC123457'))
    .extract(checkDigit)
    .toBuffer();
  const intact = await passport('PC123456');
  const damaged = await sharp(intact)
    .composite([{ input, ...checkDigit }])
    .toBuffer();

  expect(await readDocument(intact)).toMatchObject({ kind: 'passport', number: 'PC123456' });
  expect(await readDocument(damaged)).toMatchObject({ name: 'UWIMANA Thérèse', number: undefined });
});

it('leaves every field empty for a photo with no writing', async () => {
  expect(await readDocument(await plainPhoto())).toEqual({});
});

it.skipIf(!EVAL_DATA)('reads the specimen passport upside down', async () => {
  const specimen = await readFile(join(EVAL_DATA!, 'documents/passport-td3.jpg'));

  expect(await readDocument(await sharp(specimen).rotate(180).toBuffer())).toEqual({
    kind: 'passport',
    name: 'ERIKSSON ANNA MARIA',
    number: 'L898902C3',
  });
});

it.each([
  ['Amazina / Names', 'names', ''],
  ['Amazlna/Names: UWASE Aline', 'names', 'UWASE Aline'],
  ['Nom : NOMBRE', 'surname', 'NOMBRE'],
  ['Lieu de naissance : Nyanza', 'other', 'Nyanza'],
  ['Indangamuntu I National ID No. 1 1990', 'number', '1 1990'],
  ['NOMVULA Grace', undefined, 'NOMVULA Grace'],
])('splits %s into its label and its value', (text, field, rest) => {
  expect(splitLabel(text)).toEqual({ field, rest });
});
