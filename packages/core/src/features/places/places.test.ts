import { definePlugin } from '@reunion/plugin-sdk/server';
import { bodyOf, startPortal, type TestPortal, TestTenant } from '@reunion/testing/portal';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import * as z from 'zod';

const place = (name: string, ...children: object[]) => ({ name, children });
const HALL = place('Main Hall', place('Café', place('Till', place('Too deep'))), place('Lifts'));
const hall = definePlugin({
  id: 'hall',
  name: 'Hall',
  description: '',
  settings: z.object({}),
  places: async ({ country, placeLevels }) =>
    country === 'KE' && placeLevels[0] === 'Terminal' ? [HALL] : [],
});

let portal: TestPortal;
let airport: TestTenant;

const put = (parent: string[], names: string[]) => airport.admin.put('/places', { parent, names });
const set = async (parent: string[], names: string[]) => bodyOf(await put(parent, names));
const list = async (parent = '') =>
  bodyOf(await airport.visitor.get(`/places?parent=${encodeURIComponent(parent)}`)).items.map(
    ({ name }) => name,
  );
const search = async (q: string) =>
  bodyOf(await airport.visitor.get(`/places/search?q=${encodeURIComponent(q)}`)).items.map(
    ({ path }) => path.join('/'),
  );

beforeAll(async () => {
  portal = await startPortal({ plugins: [hall] });
  airport = await TestTenant.create(portal, 'airport', {
    settings: { country: 'KE', placeLevels: ['Terminal', 'Area', 'Spot'] },
  });
});
beforeEach(async () => {
  await portal.sql(airport, 'delete from places');
  await airport.admin.put('/tenant/plugins/hall', { enabled: true });
});
afterAll(() => portal.stop());

it('merges the tenant’s places with a plugin’s, once each and in natural order', async () => {
  await set([], ['Pier 10', 'Pier 2', 'pier  2', 'MAIN HALL']);
  await set(['main hall'], ['Bank', 'cafe']);

  expect(await list()).toEqual(['Main Hall', 'Pier 2', 'Pier 10']);
  expect(await list('Main Hall')).toEqual(['Bank', 'Café', 'Lifts']);
  expect(await search('cafe')).toEqual(['Main Hall/Café']);
  expect((await portal.acme.visitor.get('/places')).body.items).toEqual([]);
});

it('finds a parent whatever its case and accents, and nothing in an unknown one', async () => {
  await set([], ['Arrivées']);
  await set(['ARRIVEES'], ['Belt 1']);

  expect(await list('arrivees')).toEqual(['Belt 1']);
  expect(await list('MAIN HALL/cafe')).toEqual(['Till']);
  for (const parent of ['Arriv', 'Nowhere/Else', '%', '__proto__']) {
    expect(await list(parent)).toEqual([]);
  }
});

it('drops the subtree of a name that goes, and keeps those of names that stay', async () => {
  await set([], ['Pier', 'Pier b', 'Main Hall']);
  for (const parent of ['Pier', 'Pier b', 'Main Hall']) await set([parent], ['Gate']);
  await set(['Pier', 'Gate'], ['Desk']);
  await set([], ['Pier B']);

  expect(await search('gate')).toEqual(['Main Hall/Gate', 'Pier B/Gate']);
  await set([], ['Pier']);
  expect([await list('Pier'), await search('desk')]).toEqual([[], []]);
});

it('keeps the tenant’s places within reach when the plugin is turned off', async () => {
  await set(['Main Hall'], ['Bank']);
  await airport.admin.put('/tenant/plugins/hall', { enabled: false });

  expect([await list(), await list('Main Hall')]).toEqual([['Main Hall'], ['Bank']]);
});

it('offers nothing below the tenant’s last level', async () => {
  expect([await list('Main Hall/Café/Till'), await search('deep')]).toEqual([[], []]);
});

it.each([
  [[], ['Pier', 'In/Out'], 'names.1', 'A place’s name cannot contain /'],
  [['Main Hall', 'Roof'], ['Mast'], 'parent.1', 'There is no such place'],
  [['Main Hall', 'Café', 'Till'], ['Drawer'], 'parent', 'Give at most 2'],
])('refuses %j with %j', async (parent, names, field, message) => {
  expect(await put(parent, names)).toMatchObject({
    status: 422,
    body: { errors: { [field]: { message } } },
  });
});

it('searches by the starts of words: whole names first, then wider places', async () => {
  await set([], ['Gatehouse', 'North Pier', 'Watergate']);
  await set(['North Pier'], ['Gate', 'Old Gateway']);
  await set(['Main Hall'], ['Gate']);

  expect(await search('GÂTE')).toEqual([
    'Main Hall/Gate',
    'North Pier/Gate',
    'Gatehouse',
    'North Pier/Old Gateway',
  ]);
  expect(await search('gate, nor')).toEqual(['North Pier/Gate', 'North Pier/Old Gateway']);
  expect(await search('north')).toEqual(['North Pier']);
  expect(await search('%?')).toEqual([]);
});
