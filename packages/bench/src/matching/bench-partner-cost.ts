import { setTimeout as sleep } from 'node:timers/promises';
import {
  bodyOf,
  partnerMatches,
  searchByPhoto,
  startPortalProcess,
  type TestTenant,
} from '@reunion/testing';
import { type Figure, printFigures, quantile, timed } from '../figures.ts';
import { requestsDuring } from '../stalls/bystander.ts';
import {
  PARTNERS,
  type PartnerSite,
  portraitOf,
  seedPartners,
  settleSite,
} from './partner-site.ts';
import type { PersonRecord } from './record-set.ts';
import { generateRwandanSet } from './rwandan-set.ts';
import { DEADLINE_MS, reportOf } from './through-portal.ts';

const SIZES = {
  full: { lostEach: 500, facesEach: 3, plain: 31, withPhoto: 11 },
  trial: { lostEach: 10, facesEach: 1, plain: 3, withPhoto: 2 },
};
/** `settle` asks ever more slowly, which would round a time up by as much as half. */
const POLL_MS = 10;

interface Arrival {
  report: object;
  photos: Buffer[];
}

async function postAndWait(tenant: TestTenant, { report, photos }: Arrival): Promise<void> {
  await tenant.admin.postReport(report, photos);
  const deadline = performance.now() + DEADLINE_MS;
  while ((await tenant.jobs()).pending > 0) {
    if (performance.now() > deadline) throw new Error('A report’s jobs did not end');
    await sleep(POLL_MS);
  }
}

/** Each report goes to the three portals in turn, so that a slow minute slows them alike. */
async function measureCost(site: PartnerSite, arrivals: Arrival[]): Promise<Figure[]> {
  const times = new Map(Object.values(site.seekers).map((tenant) => [tenant, Array<number>()]));
  for (const arrival of arrivals) {
    for (const [tenant, own] of times) {
      own.push(await timed(() => postAndWait(tenant, arrival)));
      // A partner mails its staff of a match, which must not count for the next portal.
      await settleSite(site);
    }
  }
  const { none, one, all } = site.seekers;
  if ((await partnerMatches(all.admin)).length === 0) throw new Error('No partner had a match');

  const median = (tenant: TestTenant): number => quantile(times.get(tenant) ?? [], 0.5);
  return [
    { name: 'With no partner, median', value: median(none), unit: 'ms' },
    { name: 'With one', value: median(one), unit: 'ms' },
    { name: `With ${PARTNERS}`, value: median(all), unit: 'ms' },
    { name: 'That against one', value: median(all) / median(one), unit: 'x', atMost: PARTNERS },
  ];
}

async function rush({ seekers: { all } }: PartnerSite, arrivals: Arrival[]): Promise<void> {
  for (const { report, photos } of arrivals) await all.admin.postReport(report, photos);
  await all.settle(DEADLINE_MS);
}

async function* measureAll(
  site: PartnerSite,
  found: PersonRecord[],
  size: typeof SIZES.full,
): AsyncIterable<[string, Figure[]]> {
  const next = (count: number): Arrival[] =>
    found.splice(0, count).map((record) => ({ report: reportOf(record, 'found'), photos: [] }));
  const nextWithPhoto = (count: number): Promise<Arrival[]> =>
    Promise.all(
      next(count).map(async ({ report }, seed) => ({
        report,
        photos: [await portraitOf(seed, 'sample')],
      })),
    );
  const { bystander } = site;

  yield ['A new report, until its jobs are done', await measureCost(site, next(size.plain))];
  yield ['The same with a photo', await measureCost(site, await nextWithPhoto(size.withPhoto))];

  const [oldest] = await bystander.visitor.listReports('order=asc');
  if (!oldest) throw new Error('The bystander lists nobody');
  const query = `/reports?q=${encodeURIComponent(oldest.title)}`;
  yield [
    `${size.plain} reports at once, with ${PARTNERS} partners`,
    await requestsDuring(
      'text search',
      async () => bodyOf(await bystander.visitor.get(query)),
      () => rush(site, next(size.plain)),
    ),
  ];

  const [probe, arrivals] = [await portraitOf(0, 'sample'), await nextWithPhoto(size.withPhoto)];
  async function searchFace(): Promise<void> {
    const { faces } = await searchByPhoto(bystander.admin, probe);
    if (faces.length === 0) throw new Error('A photo search found no face');
  }
  yield [
    `${size.withPhoto} with a photo at once`,
    await requestsDuring('photo search', searchFace, () => rush(site, arrivals)),
  ];
}

/** What partners cost a new report, and what that does to a tenant that has no part in it. */
export async function benchPartnerCost(seed: number, isTrial: boolean): Promise<boolean> {
  const size = isTrial ? SIZES.trial : SIZES.full;
  const { lost, found } = await generateRwandanSet(seed, size.lostEach * (PARTNERS + 1));
  console.log(
    `\n${PARTNERS} partners, each with ${size.lostEach} missing people and ${size.facesEach} more with a photo.`,
  );
  const portal = await startPortalProcess();
  try {
    const site = await seedPartners(portal, lost, size.facesEach);
    let met = true;
    for await (const [title, figures] of measureAll(site, found, size))
      met = printFigures(title, figures) && met;
    return met;
  } finally {
    await portal.stop();
  }
}
