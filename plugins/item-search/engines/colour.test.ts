import sharp from 'sharp';
import { expect, it } from 'vitest';
import { mainColour } from './colour.ts';

function onTable(table: string, ...colours: string[]) {
  const width = 90 / colours.length;
  const stripes = colours.map(
    (fill, at) =>
      `<rect x="${55 + at * width}" y="45" width="${width}" height="60" fill="${fill}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="150">
    <rect width="200" height="150" fill="${table}"/>${stripes.join('')}</svg>`;
  return sharp(Buffer.from(svg)).jpeg().toBuffer();
}

it.each([
  ['black', '#a87c50', '#222326'],
  ['brown', '#eeeeee', '#6b4226'],
  ['red', '#a87c50', '#b3202a'],
  ['blue', '#333333', '#1f3a7a'],
  ['white', '#446644', '#f1f0ea'],
  ['pink', '#999999', '#f4a6c0'],
  ['green', '#2e7d32', '#2e7d32'],
])('names a %s thing, and not the table', async (name, table, thing) => {
  expect(await mainColour(await onTable(table, thing))).toBe(name);
});

it('names none for a thing of many colours', async () => {
  expect(await mainColour(await onTable('#fff', '#c00', '#0a0', '#00c'))).toBeUndefined();
});
