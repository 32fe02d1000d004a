import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

const guide = read('../../docs/developer/write-a-plugin.md');
/** A link to a file, and the block below it. */
const LISTING = /^\[.+\]\(\.\.\/\.\.\/plugins\/thank-you\/(.+)\)\n\n```\w+\n([^]*?)^```$/gm;
const listings = [...guide.matchAll(LISTING)].map(([, path, code]) => ({ path, code }));

it.each(listings)('the guide shows $path as it is', ({ path, code }) => {
  expect(code).toBe(read(path));
});

it('the guide shows every file but the translations, and no other code', () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' }).filter(
    (path) => /\.(tsx?|json)$/.test(path) && !/node_modules|\.test\.ts$|\/(fr|rw)\.ts$/.test(path),
  );

  expect(new Set(listings.map(({ path }) => path))).toEqual(new Set(files));
  expect(guide.match(/^```/gm)).toHaveLength(2 * listings.length);
});
