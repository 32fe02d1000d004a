import { definePlugin } from '@reunion/plugin-sdk/server';
import {
  bodyOf,
  foundItem,
  foundPerson,
  lostItem,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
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
  [['Main Hall', 'Roof'], ['Mast'], 'parent.1', expect.stringContaining('no such place')],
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

const add = (parent: string[], names: string[]) => airport.admin.post('/places', { parent, names });
const rename = (path: string[], name: string) => airport.admin.patch('/places', { path, name });
const placeOf = async ({ id }) => bodyOf(await airport.admin.get(`/reports/${id}`)).place;
const idsAt = async (path: string, client = airport.visitor) =>
  (await client.listReports(`place=${encodeURIComponent(path)}`)).map(({ id }) => id);

describe('the editor', () => {
  it('adds several places at once, and loses nothing when two admins do', async () => {
    const answers = await Promise.all([
      add([], ['Pier A', 'pier a', 'main hall']),
      add([], ['Pier B']),
    ]);
    await add(['pier a'], ['Gate 1', 'Gate 2']);

    expect(answers.map(({ body }) => body.added)).toEqual([['Pier A'], ['Pier B']]);
    expect(bodyOf(await airport.admin.get('/tenant/places')).items).toEqual([
      { name: 'Main Hall', supplied: true, inside: 2 },
      { name: 'Pier A', supplied: false, inside: 2 },
      { name: 'Pier B', supplied: false, inside: 0 },
    ]);
  });

  it('carries a new name over to reports, filters and saved searches, but not to a namesake', async () => {
    await add([], ['East', 'West']);
    await add(['East'], ['Gate 1']);
    await add(['East', 'Gate 1'], ['Desk']);
    const { admin } = airport;
    const here = await admin.postReport(foundItem({ place: ['east', 'GATE 1', 'Desk'] }));
    const deleted = await admin.postReport(foundItem({ place: ['East', 'Gate 1'] }));
    const namesake = await admin.postReport(foundItem({ place: ['West', 'Gate 1'] }));
    await admin.delete(`/reports/${deleted.id}`);
    await admin.post('/saved-searches', { filters: { place: 'East/gate 1/Desk' } });

    expect(bodyOf(await rename(['East', 'Gate 1'], 'Gate E1'))).toEqual({ reports: 2 });

    expect(await idsAt('East/Gate E1')).toEqual([here.id]);
    expect(await admin.listReports(`q=${here.reference}&place=East/Gate+E1`)).toHaveLength(1);
    expect(await idsAt('/Gate 1')).toEqual([namesake.id]);
    expect(await list('East/Gate E1')).toEqual(['Desk']);
    await admin.post(`/reports/${deleted.id}/restore`);
    expect(await Promise.all([here, deleted, namesake].map(placeOf))).toEqual([
      ['east', 'Gate E1', 'Desk'],
      ['East', 'Gate E1'],
      ['West', 'Gate 1'],
    ]);
    expect(bodyOf(await admin.get('/saved-searches')).items).toMatchObject([
      { filters: { place: 'East/Gate E1/Desk' } },
    ]);
  });

  it('writes the match keys of a renamed place anew', async () => {
    await add([], ['Old Pier']);
    const post = (name: string) => airport.admin.postReport(lostItem({ place: [name] }));
    const keysOf = ({ id }) =>
      portal.sql(airport, 'select key from match_keys where report_id = ? order by 1', [id]);
    const [renamed, model] = [await post('Old Pier'), await post('New Pier')];
    expect(await keysOf(renamed)).not.toEqual(await keysOf(model));

    await rename(['Old Pier'], 'New Pier');
    await airport.settle();

    expect(await keysOf(renamed)).toEqual(await keysOf(model));
  });

  it.each([
    [['Dock'], 'yard', 'name', 'place_taken'],
    [['Dock'], 'In/Out', 'name', 'place_slash'],
    [['Main Hall'], 'Hall', 'path', 'place_supplied'],
    [['Quay'], 'Hall', 'path.0', 'place_unknown'],
  ])('does not rename %j to %s', async (path, name, field, code) => {
    await add([], ['Dock', 'Yard']);

    expect((await rename(path, name)).body.errors).toMatchObject({ [field]: { code } });
    expect(await list()).toEqual(['Dock', 'Main Hall', 'Yard']);
  });

  it('removes a place with all in it, and leaves its reports as they are', async () => {
    await add([], ['Annex', 'Annex 2']);
    await add(['Annex'], ['Gate 9']);
    const report = await airport.admin.postReport(foundItem({ place: ['Annex', 'Gate 9'] }));

    bodyOf(await airport.admin.delete('/places?path=annex'));

    expect([await list(), await search('gate')]).toEqual([['Annex 2', 'Main Hall'], []]);
    expect(await idsAt('Annex/Gate 9')).toEqual([report.id]);
  });
});

const setLevels = (tenant: TestTenant, placeLevels: string[], publicPlaceDepth: number) =>
  tenant.admin.put('/tenant/place-levels', { placeLevels, publicPlaceDepth });

describe('other levels', () => {
  it('say beforehand which of a plugin’s places they end', async () => {
    const preview = async (placeLevels: string[]) =>
      bodyOf(
        await airport.admin.post('/tenant/place-levels/preview', {
          placeLevels,
          publicPlaceDepth: 0,
        }),
      ).withdrawn;

    expect([await preview(['Terminal']), await preview(['Line'])]).toEqual([[], ['Main Hall']]);
    expect(await list()).toEqual(['Main Hall']);
  });

  it('leave a report with more levels whole, editable and closable', async () => {
    const { acme } = portal;
    const { id, place: full } = await acme.user.postReport(lostItem());
    const levels = { placeLevels: ['Terminal', 'Gate'], publicPlaceDepth: 1 };
    const preview = await acme.admin.post('/tenant/place-levels/preview', levels);
    bodyOf(await acme.admin.put('/tenant/place-levels', levels));

    const edit = (changes: object) => acme.user.patch(`/reports/${id}`, changes);
    expect(preview.body.deeperReports).toBe(1);
    expect((await edit({ place: ['A', 'B', 'C'] })).status).toBe(422);
    expect((await edit({ place: full, comment: 'Striped' })).body.comment).toBe('Striped');
    expect((await edit({ status: 'resolved' })).body).toMatchObject({ place: full });
  });

  it('narrow what the public sees of a found person at once, in filters too', async () => {
    const { globex } = portal;
    await setLevels(globex, ['Terminal', 'Pier', 'Gate'], 2);
    const { id } = await globex.staff.postReport(
      foundPerson({ audience: 'public', place: ['T1', 'North', '4'] }),
    );
    expect(await idsAt('T1/North', globex.visitor)).toEqual([id]);

    await setLevels(globex, ['Terminal', 'Pier', 'Gate'], 1);

    expect(await idsAt('T1/North', globex.visitor)).toEqual([]);
    expect(await globex.visitor.listReports('place=T1')).toMatchObject([{ place: ['T1'] }]);
  });

  it.each([
    [['Gate', 'gate'], 0, 'placeLevels.1'],
    [['Terminal', ' '], 0, 'placeLevels.1'],
    [[], 0, 'placeLevels'],
    [['Terminal', 'Gate'], 2, 'publicPlaceDepth'],
  ])('cannot be %j with %i public', async (levels, depth, field) => {
    expect(Object.keys((await setLevels(airport, levels, depth)).body.errors)).toEqual([field]);
  });
});
