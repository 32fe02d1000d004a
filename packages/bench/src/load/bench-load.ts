import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { TestTenant } from '@reunion/testing';
import { type FaceSet, type LabelledPhoto, readFaceSet } from '../faces/face-set.ts';
import { type Figure, printFigures, quantile } from '../figures.ts';
import { compareSearch } from './compare-search.ts';
import { compareFilters, drawFilters, timeFilters } from './measure-filters.ts';
import { measureLastPage, measureThroughput, timeDashboard } from './measure-list.ts';
import { measureMemory } from './measure-memory.ts';
import { endBacklog, measurePhotoSearch, measureWhileIndexing } from './measure-photos.ts';
import { measureRecall } from './measure-recall.ts';
import { drawSearches, type Search, timeScans, timeSearches } from './measure-search.ts';
import { addFaces, type Gallery, seedFaces } from './seed-faces.ts';
import { seedReports } from './seed-reports.ts';
import { settleDatabase, type Site, withServer, withSite } from './site.ts';

const REAL_PEOPLE = 200;
const PROBES = 50;

/** Search, filters and the dashboard, at a tenth of the reports and at all of them. */
async function measureGrowth(
  site: Site,
  reports: number,
): Promise<{ met: boolean; searches: Search[] }> {
  async function growTo(from: number, to: number): Promise<void> {
    console.log(`Seeding up to ${to} reports…`);
    await seedReports(site, from, to);
    await settleDatabase(site);
  }
  const grown = (name: string, small: number, large: number): Figure[] => [
    { name: `${name} at ${reports / 10}`, value: small, unit: 'ms' },
    { name: `${name} at ${reports}`, value: large, unit: 'ms' },
    { name: 'The one against the other', value: large / small, unit: 'x', atMost: 2 },
  ];

  await growTo(0, reports / 10);
  const searches = await drawSearches(site);
  const filters = await drawFilters(site);
  const small = {
    searches: await timeSearches(site, searches),
    filters: await timeFilters(site, filters),
    dashboard: await timeDashboard(site),
  };
  await growTo(reports / 10, reports);

  const times = await timeSearches(site, searches);
  const [median, scan] = [quantile(times, 0.5), quantile(await timeScans(site, searches), 0.5)];
  const verdicts = [
    printFigures('Search with a typing error and a place', [
      ...grown('p95', quantile(small.searches, 0.95), quantile(times, 0.95)),
      { name: 'Median', value: median, unit: 'ms' },
      { name: 'Median of an ILIKE scan', value: scan, unit: 'ms' },
      { name: 'Faster than the scan', value: scan / median, unit: 'x', atLeast: 20 },
    ]),
    printFigures(
      `Filters: the median at ${reports} against that at ${reports / 10}`,
      compareFilters(small.filters, await timeFilters(site, filters)),
    ),
    printFigures('The dashboard', grown('Median', small.dashboard, await timeDashboard(site))),
  ];
  return { met: verdicts.every(Boolean), searches };
}

/** Photo search at a tenth of the faces and at all of them, with `between` in between. */
async function measurePhotos(
  site: Site,
  set: FaceSet,
  faces: number,
  between?: (gallery: Gallery, probes: LabelledPhoto[]) => Promise<boolean[]>,
): Promise<boolean> {
  const probed = new Set(set.probes.map(({ identity }) => identity));
  const people = set.gallery.filter(({ identity }) => probed.has(identity)).slice(0, REAL_PEOPLE);
  console.log(`\nSeeding ${faces / 10} faces…`);
  const gallery = await seedFaces(site, people, faces / 10);
  const probes = set.probes
    .filter(({ identity }) => gallery.reportOf.has(identity))
    .slice(0, PROBES);
  async function search(size: number, atMost: number, tenants: TestTenant[]): Promise<boolean> {
    await settleDatabase(site);
    return printFigures(`Photo search among ${size} faces of ${gallery.space.id}`, [
      ...(await measurePhotoSearch(site, gallery, probes, atMost)),
      ...(await measureRecall(site, gallery, tenants)),
    ]);
  }

  const verdicts = [
    await search(faces / 10, 3, [site.largest, site.smallest]),
    ...((await between?.(gallery, probes)) ?? []),
  ];
  console.log(`\nSeeding up to ${faces} faces…`);
  await addFaces(site, gallery, site.largest, faces);
  return [...verdicts, await search(faces, 5, [site.largest])].every(Boolean);
}

async function measureAll(
  site: Site,
  set: FaceSet,
  size: number,
  minutes: number,
): Promise<boolean> {
  const { met, searches } = await measureGrowth(site, size);
  const list = [...(await measureThroughput(site)), ...(await measureLastPage(site))];
  const verdicts = [met, printFigures('The public list', list)];

  async function underLoad(gallery: Gallery, probes: LabelledPhoto[]): Promise<boolean[]> {
    const loaded = [
      printFigures(
        'While another tenant indexes',
        await measureWhileIndexing(site, gallery, probes),
      ),
      printFigures(
        `Resident memory over ${minutes} minutes`,
        await measureMemory(site, searches, probes, minutes),
      ),
    ];
    await endBacklog(site);
    return loaded;
  }
  return [...verdicts, await measurePhotos(site, set, size, underLoad)].every(Boolean);
}

async function withFaces(work: (site: Site, set: FaceSet) => Promise<boolean>): Promise<boolean> {
  const { TEST_DATABASE_URL, EVAL_DATA } = process.env;
  if (!TEST_DATABASE_URL || !EVAL_DATA) {
    console.log('Skipped: it needs TEST_DATABASE_URL and EVAL_DATA. See docs/measurements.md.');
    return true;
  }
  const set = await readFaceSet(join(EVAL_DATA, 'faces'));
  return withSite(TEST_DATABASE_URL, (site) => work(site, set));
}

/** With as many faces as reports. */
export function benchLoad(args: string[]): Promise<boolean> {
  const options = {
    reports: { type: 'string', default: '1000000' },
    minutes: { type: 'string', default: '10' },
  } as const;
  const { reports, minutes } = parseArgs({ args, options }).values;
  return withFaces((site, set) => measureAll(site, set, Number(reports), Number(minutes)));
}

/** Photo search alone, on few reports with many faces each. */
export function benchPhotos(args: string[]): Promise<boolean> {
  const options = { faces: { type: 'string', default: '1000000' } } as const;
  const faces = Number(parseArgs({ args, options }).values.faces);
  return withFaces(async (site, set) => {
    await seedReports(site, 0, faces / 20);
    return measurePhotos(site, set, faces);
  });
}

export function benchSearch(args: string[]): Promise<boolean> {
  const options = {
    reports: { type: 'string', default: '1000000' },
    against: { type: 'string' },
  } as const;
  const { reports, against } = parseArgs({ args, options }).values;
  return withServer((server) =>
    against
      ? compareSearch(server, resolve(against), Number(reports))
      : withSite(server, async (site) => (await measureGrowth(site, Number(reports))).met),
  );
}

/** The public list alone, which takes minutes where the whole benchmark takes half an hour. */
export function benchList(args: string[]): Promise<boolean> {
  const options = { reports: { type: 'string', default: '100000' } } as const;
  const reports = Number(parseArgs({ args, options }).values.reports);
  return withServer((server) =>
    withSite(server, async (site) => {
      await seedReports(site, 0, reports);
      await settleDatabase(site);
      return printFigures('The public list', await measureThroughput(site));
    }),
  );
}
