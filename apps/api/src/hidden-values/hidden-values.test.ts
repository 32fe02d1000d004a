// Builds two portals that differ only in what a viewer may not see, and has that viewer do the same
// things in both. If every answer is the same, no answer tells them anything that is hidden.
import type { ReportView } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  openPage,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  type Hidden,
  KNOWN_NUMBER,
  LUGGAGE,
  postingOf,
  twoWorlds,
  type TwoWorlds,
} from './worlds.ts';

type Role = 'visitor' | 'user';

/** `PROPERTY_RUNS=50` and another `PROPERTY_SEED` look further than CI has time to. */
const { PROPERTY_RUNS = 3, PROPERTY_SEED = 1 } = process.env;

let portal: TestPortal;
let tenants = 0;
beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());

const withNumber = (hidden: Hidden, known: boolean) =>
  known ? { ...hidden, number: KNOWN_NUMBER } : hidden;

class World {
  /** Ids and references are random, so answers are compared by these names. */
  readonly names = new Map<string, string>();
  readonly answers: Record<string, unknown> = {};

  constructor(
    readonly tenant: TestTenant,
    readonly viewer: ApiClient,
  ) {}

  remember({ id, reference }: ReportView, name: string) {
    this.names.set(id, name).set(reference, name);
  }

  plain(body: unknown) {
    let json = JSON.stringify(body, (key, value) =>
      ['createdAt', 'updatedAt', 'requestId'].includes(key) ? undefined : value,
    );
    for (const [random, name] of this.names) json = json.replaceAll(random, name);
    return JSON.parse(json.replaceAll(/[\da-f-]{36}/g, 'id'));
  }

  async html(path: string) {
    const { html } = await openPage(this.viewer, path);
    const ofThisRun = /nonce="[^"]*"|world-\d+|cursor=[^&"]*|\d{4}-\d\d-\d\dT[\d:.]+Z/g;
    return this.plain(html.replaceAll(ofThisRun, ''));
  }

  /** Every page of a list, with its cursor. */
  async pages(client: ApiClient, path: string) {
    const pages = [];
    for (let cursor = ''; ;) {
      const { body } = await client.get(`${path}&cursor=${cursor}`);
      cursor = body.nextCursor;
      pages.push(this.plain(body));
      if (!cursor) return pages;
    }
  }
}

async function build(plan: TwoWorlds, side: 0 | 1, role: Role) {
  const tenant = await TestTenant.create(portal, `world-${++tenants}`);
  const { admin } = tenant;
  bodyOf(await admin.post('/categories', LUGGAGE));
  const world = new World(tenant, role === 'user' ? await tenant.signUp() : tenant.visitor);
  for (const q of role === 'user' ? ['Uwimana', 'green', 'Remera'] : []) {
    bodyOf(await world.viewer.post('/saved-searches', { filters: { q } }));
  }

  for (const { kind, direction, shown, hidden, hasKnownNumber, fate, ...rest } of plan.unpublished[
    side
  ]) {
    const posting = postingOf(kind, direction, shown, withNumber(hidden, hasKnownNumber));
    const audience = role === 'user' ? 'staff' : rest.audience;
    const { id } = await admin.postReport({ ...posting, audience });
    if (fate === 'deleted') await admin.delete(`/reports/${id}`);
    else if (fate !== 'stays')
      await admin.patch(`/reports/${id}`, { status: fate, audience: 'public' });
  }
  for (const [index, report] of plan.published.entries()) {
    const own = withNumber(report.hidden[side], report.hasKnownNumber);
    const hidden = role === 'user' ? { ...own, colour: report.hidden[0].colour } : own;
    const posting = postingOf(report.kind, report.direction, report.shown, hidden);
    world.remember(
      await admin.postReport({ ...posting, keptAt: hidden.contact }),
      `report-${index}`,
    );
  }
  await tenant.settle();
  return world;
}

/** The viewer copies what is public of each report into one of their own, and guesses the rest. */
async function guess(world: World, plan: TwoWorlds) {
  const { viewer, tenant, answers } = world;
  const hidden = { ...plan.guesses[1], number: KNOWN_NUMBER };
  const tried = plan.published.filter(({ kind }) => kind !== 'person').slice(0, 4);

  for (const [index, { kind, direction, shown }] of plan.published.entries()) {
    const { contact: _, comment: _comment, ...draft } = postingOf(kind, direction, shown, hidden);
    answers[`duplicates of ${index}`] = world.plain(
      bodyOf(await viewer.post('/duplicate-checks', draft)),
    );
  }
  for (const [index, { kind, shown }] of tried.entries()) {
    const own = await viewer.postReport(
      postingOf(kind, 'lost', index ? shown : plan.guesses[0], hidden),
    );
    world.remember(own, `own-${index}`);
    await tenant.settle();
  }

  // Matches of one score, and alerts of one moment, come in an order that is random in both worlds.
  for (const path of ['/me/matches', '/notifications']) {
    const { items, ...counts } = world.plain(bodyOf(await viewer.get(`${path}?limit=100`)));
    const scores = items.map(({ score }: { score?: number }) => score);
    answers[path] = {
      ...counts,
      scores,
      items: items.map((item: object) => JSON.stringify(item)).toSorted(),
    };
  }
}

async function explore(plan: TwoWorlds, side: 0 | 1, role: Role) {
  const world = await build(plan, side, role);
  for (const query of plan.queries) {
    const path = `/reports?limit=4&${new URLSearchParams(query).toString()}`;
    world.answers[path] = await world.pages(world.viewer, path);
  }
  const searches = plan.queries.slice(0, 8).map(({ q = '' }) => `/lite?q=${encodeURIComponent(q)}`);
  for (const path of ['/', ...searches]) world.answers[path] = await world.html(path);
  if (role === 'user') await guess(world, plan);
  return {
    answers: world.answers,
    ofStaff: await world.pages(world.tenant.admin, '/reports?limit=100'),
  };
}

it.each<Role>(['visitor', 'user'])(
  'a %s learns nothing hidden from search, filters, sorting, counts, duplicate hints or matches',
  { timeout: Number(PROPERTY_RUNS) * 60_000 },
  async (role) => {
    let seen = '';
    const sameInBoth = fc.asyncProperty(twoWorlds, async (plan) => {
      const [one, other] = await Promise.all([explore(plan, 0, role), explore(plan, 1, role)]);

      expect(one.ofStaff).not.toEqual(other.ofStaff);
      expect(one.answers).toEqual(other.answers);
      seen += JSON.stringify(one.answers);
    });
    await fc.assert(sameInBoth, {
      seed: Number(PROPERTY_SEED),
      numRuns: Number(PROPERTY_RUNS),
      endOnFailure: true,
    });

    // Empty answers would be the same too.
    const signs =
      role === 'user' ? ['report-', '"doubts"', 'match-suggested', 'search-matched'] : ['report-'];
    expect(signs.filter((sign) => !seen.includes(sign))).toEqual([]);
  },
);
