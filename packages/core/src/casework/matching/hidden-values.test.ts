import type { DuplicateView, MatchView, Page } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  foundPerson,
  FULL_PLACE,
  lostItem,
  type PeopledTenant,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';

const title = fc.constantFrom('Blue Samsonite suitcase', 'Blue suitcase', 'Samsonite suitcase');
const name = fc.constantFrom('Aline Uwase', 'Alina Uwase', 'Uwase');
const lining = fc.constantFrom('silk', 'wool', '');
const birthDate = fc.constantFrom('1990-04-05', '1990-05-04', '1961-12');
const village = fc.constantFrom('Amajyambere', 'Izuba');
const OWN_SERIAL = 'SN48151623';
/** None is the user's own, but some are one slip from it, and strangers' reports share them. */
const serial = fc.constantFrom('SN48151624', 'SN48151632', 'XK90210777', '');
const ROUNDS = 12;

let portal: TestPortal;
let worlds: PeopledTenant[];

function trunk(direction: 'lost' | 'found', properties: Record<string, string>, more = {}): object {
  return lostItem({ category: 'trunk', direction, properties, ...more });
}

function person(firstName: string, dateOfBirth: string, last: string, more = {}): object {
  const place = FULL_PLACE.with(-1, last);
  return foundPerson({
    audience: 'public',
    place,
    properties: { firstName, age: '35-65', dateOfBirth },
    ...more,
  });
}

/** What a user sees comes from one seed, and all that is hidden from them from another. */
async function fillWorld(world: PeopledTenant, hiddenSeed: number): Promise<void> {
  const { admin, user } = world;
  const properties = [
    { key: 'title', visibility: 'public', matching: 'name' },
    { key: 'lining', visibility: 'staff', matching: 'attribute' },
    { key: 'serial', visibility: 'staff', matching: 'identifier', type: 'identifier' },
  ].map((property) => ({ label: property.key, type: 'text', ...property }));
  bodyOf(
    await admin.post('/categories', { key: 'trunk', name: 'Trunk', subject: 'item', properties }),
  );

  const post = async (by: ApiClient, report: object): Promise<string> => {
    const { id } = await by.postReport(report);
    await world.settle();
    return id;
  };
  const own = trunk('lost', {
    title: 'Blue Samsonite suitcase',
    lining: 'silk',
    serial: OWN_SERIAL,
  });
  const shown = fc.sample(fc.record({ title, name }), { seed: 1, numRuns: ROUNDS });
  const secret = fc.record({
    title,
    name,
    lining,
    serial,
    birthDate,
    village,
    isPosted: fc.boolean(),
  });
  const secrets = fc.sample(secret, { seed: hiddenSeed, numRuns: ROUNDS });

  await post(user, { ...own, comment: 'early' });
  const ids: string[] = [];
  for (const [round, seen] of shown.entries()) {
    const hidden = secrets[round]!;
    const comment = `round${round}`;
    const inside = { lining: hidden.lining, serial: hidden.serial };
    ids.push(await post(admin, trunk('found', { title: seen.title, ...inside }, { comment })));
    if (round < 4)
      await admin.postReport(person(seen.name, hidden.birthDate, hidden.village, { comment }));
    if (!hidden.isPosted) continue;

    const unpublished = { audience: 'staff' };
    await admin.postReport(
      trunk('found', { title: hidden.title, serial: OWN_SERIAL }, unpublished),
    );
    await admin.postReport(person(hidden.name, hidden.birthDate, hidden.village, unpublished));
  }
  await post(user, { ...own, comment: 'late' });

  // The counts have moved since the first report was matched, so matching it anew would show.
  const edited = ids[hiddenSeed];
  bodyOf(await admin.patch(`/reports/${edited}`, { properties: { lining: 'felt' } }));
  await world.settle();
}

beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
  worlds = [portal.acme, portal.globex];
  await Promise.all(worlds.map((world, index) => fillWorld(world, index + 2)));
});
afterAll(() => portal.stop());

/** Without the ids and times that differ between any two portals. */
function essenceOf({ score, band, reasons, doubts, report }: MatchView | DuplicateView): string {
  return JSON.stringify([score, band, reasons, doubts, report?.comment]);
}

async function matchesSeenBy(world: PeopledTenant, by: ApiClient): Promise<string[][]> {
  const own = (await world.user.listReports('direction=lost')).map(async ({ id }) => {
    const { items } = bodyOf(await by.get<Page<MatchView>>(`/reports/${id}/matches?limit=100`));
    // Equal scores are listed by id.
    return items.map(essenceOf).toSorted();
  });
  return Promise.all(own);
}

it('gives an owner the same matches in two portals that differ only in what is hidden', async () => {
  const [ours, theirs] = await Promise.all(worlds.map((world) => matchesSeenBy(world, world.user)));
  const forStaff = await Promise.all(worlds.map((world) => matchesSeenBy(world, world.staff)));

  expect(ours?.flat().length).toBeGreaterThan(ROUNDS);
  expect(ours).toEqual(theirs);
  expect(forStaff[0]).not.toEqual(forStaff[1]);
});

it('gives a user the same duplicate hints in both', async () => {
  const draft = fc.oneof(
    fc
      .record({ title, lining, serial })
      .map((properties) => ({ category: 'trunk', properties, place: FULL_PLACE })),
    fc
      .record({ firstName: name, dateOfBirth: birthDate, village })
      .map(({ village: last, ...properties }) => ({
        category: 'person',
        properties,
        place: FULL_PLACE.with(-1, last),
      })),
  );
  const hintsOf = async (by: ApiClient, form: object): Promise<string[]> => {
    const answer = await by.post<Page<DuplicateView>>('/duplicate-checks', {
      ...form,
      direction: 'found',
    });
    return bodyOf(answer).items.map(essenceOf);
  };
  let hints = 0;

  await fc.assert(
    fc.asyncProperty(draft, async (form) => {
      const [ours = [], theirs] = await Promise.all(worlds.map(({ user }) => hintsOf(user, form)));
      expect(ours).toEqual(theirs);
      hints += ours.length;
    }),
    { seed: 5, numRuns: 25 },
  );
  expect(hints).toBeGreaterThan(25);
});
