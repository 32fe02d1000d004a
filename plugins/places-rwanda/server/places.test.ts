import { bodyOf, FULL_PLACE, MAIL_ONLY, startPortal, TestTenant } from '@reunion/testing/portal';
import type { TestPortal } from '@reunion/testing/portal';
import rwanda from 'rwanda';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { placesFor } from './places.ts';

let portal: TestPortal;

const list = async (parent: string[], tenant: TestTenant = portal.acme) =>
  bodyOf(
    await tenant.visitor.get(`/places?parent=${encodeURIComponent(parent.join('/'))}`),
  ).items.map(({ name }) => name);
const search = async (q: string) =>
  bodyOf(await portal.acme.visitor.get(`/places/search?q=${encodeURIComponent(q)}`)).items.map(
    ({ path }) => path,
  );

beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
});
afterAll(() => portal.stop());

it('supplies every place of the package, each under a path of its own', async () => {
  let level = await placesFor((await portal.acme.visitor.get('/site')).body);
  const counts = [];
  for (; level.length > 0; level = level.flatMap(({ children }) => children)) {
    counts.push(level.length);
    const clashes = level.filter(
      ({ name, children }) =>
        name.includes('/') ||
        new Set(children.map((child) => child.name.toLowerCase())).size < children.length,
    );
    expect(clashes).toEqual([]);
  }

  const lists = ['Provinces', 'Districts', 'Sectors', 'Cells', 'Villages'].map((all) =>
    rwanda[all](),
  );
  expect(counts).toEqual([1, ...lists.map(({ length }) => length)]);
  expect(counts).toEqual([1, 5, 30, 416, 2149, 14_837]);
});

it('leads from the country to a village, one level at a time', async () => {
  for (const [depth, name] of FULL_PLACE.entries()) {
    expect(await list(FULL_PLACE.slice(0, depth))).toContain(name);
  }
  expect(await list(['rwanda'])).toEqual(['East', 'Kigali', 'North', 'South', 'West']);
  expect(await list(['Rwanda', 'Kigali', 'Huye'])).toEqual([]);
});

it('puts the district before its namesakes, and narrows by ancestors', async () => {
  const kabezas = await search('kabeza gasabo');

  expect((await search('gasabo'))[0]).toEqual(['Rwanda', 'Kigali', 'Gasabo']);
  expect(await search('kabeza')).toHaveLength(10);
  expect([kabezas[0][2], kabezas[0].at(-1)]).toEqual(['Gasabo', 'Kabeza']);
  // The words also fit a village called Gasabo, in a cell called Kabeza.
  expect(kabezas.at(-1).slice(-2)).toEqual(['Kabeza', 'Gasabo']);
  expect(await search('cite bugarama')).toEqual([
    ['Rwanda', 'West', 'Rusizi', 'Bugarama', 'Nyange', 'Cité'],
  ]);
});

it.each([
  ['kenya', { country: 'KE' }],
  ['airport', { placeLevels: ['Terminal', 'Area'] }],
  ['campus', { placeLevels: ['Campus', 'Faculty', 'Building', 'Floor', 'Room', 'Desk'] }],
])('offers nothing to the %s portal', async (slug, settings) => {
  expect(await list([], await TestTenant.create(portal, slug, { settings }))).toEqual([]);
});
