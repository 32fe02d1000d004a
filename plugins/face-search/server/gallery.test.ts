import {
  bodyOf,
  foundPerson,
  lostPerson,
  samplePortrait,
  searchByPhoto,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());

/** Reports of different people, each of whom is somewhat like person 1. The first is public. */
async function portalOfLookAlikes(slug: string, count: number, audience: 'public' | 'staff') {
  const tenant = await TestTenant.create(portal, slug);
  const photo = await samplePortrait(1);
  const ids = [];
  for (let at = 0; at < count; at++) {
    const details = lostPerson({ audience: at === 0 ? 'public' : audience });
    ids.push((await tenant.admin.postReport(details, [photo])).id);
  }
  await tenant.settle();

  const [stored] = await portal.sql<{ vector: number[] }>(
    tenant,
    'select to_json(vector) as vector from embeddings limit 1',
  );
  // Each has one number of its own, and all share one, so they are as like each other as like person 1.
  for (const [at, id] of ids.entries()) {
    const own = stored!.vector.map((value, axis) => value + ([at, 127].includes(axis) ? 0.25 : 0));
    const vector = `{${own.join()}}`;
    for (const table of ['embeddings', 'vector_points'])
      await portal.sql(tenant, `update ${table} set vector = ?::real[] where report_id = ?`, [
        vector,
        id,
      ]);
  }
  return tenant;
}

async function shownToUser(tenant: TestTenant) {
  const { gallerySize, faces } = await searchByPhoto(
    await tenant.signUp(),
    await samplePortrait(1),
  );
  return { gallerySize, shown: faces[0]!.candidates.map(({ band, score }) => ({ band, score })) };
}

async function faceMatches(tenant: TestTenant) {
  const nameless = foundPerson({ properties: { firstName: '' } });
  const { id } = await tenant.admin.postReport(nameless, [await samplePortrait(1)]);
  await tenant.settle();
  const { items } = bodyOf(await tenant.admin.get(`/reports/${id}/matches`));
  return items.filter(({ reasons }: { reasons: string[] }) => reasons.join().includes('faces'));
}

it('judges a resemblance by the gallery that the searcher may see, and in matching by that of staff', async () => {
  const alone = await portalOfLookAlikes('alone', 1, 'public');
  const crowded = await portalOfLookAlikes('crowded', 12, 'public');
  const secret = await portalOfLookAlikes('secret', 12, 'staff');

  const expected = await shownToUser(alone);
  expect(expected.shown).toMatchObject([{ band: 'possible' }]);
  expect(await shownToUser(crowded)).toEqual({ gallerySize: 12, shown: [] });
  expect(await shownToUser(secret)).toEqual(expected);

  expect(await faceMatches(alone)).toHaveLength(1);
  expect([await faceMatches(crowded), await faceMatches(secret)]).toEqual([[], []]);
});

it('looks past many reports of one person for the people to judge the others by', async () => {
  const tenant = await portalOfLookAlikes('repeated', 12, 'public');
  const photo = await samplePortrait(1);
  const repeats = new Set();
  while (repeats.size < 28) repeats.add((await tenant.admin.postReport(lostPerson(), [photo])).id);
  await tenant.settle();

  const matches: { reportId: string }[] = await faceMatches(tenant);

  expect(matches.length).toBeGreaterThan(0);
  expect(matches.filter(({ reportId }) => !repeats.has(reportId))).toEqual([]);
});
