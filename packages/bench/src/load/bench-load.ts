import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type FaceSet, readFaceSet } from '../faces/face-set.ts';
import { type Figure, printFigures, quantile } from '../figures.ts';
import { compareFilters, drawFilters, timeFilters } from './measure-filters.ts';
import { measureLastPage, measureThroughput, timeDashboard } from './measure-list.ts';
import { measureMemory } from './measure-memory.ts';
import { measurePhotoSearch } from './measure-photos.ts';
import { measureRecall } from './measure-recall.ts';
import { drawSearches, type Search, timeScans, timeSearches } from './measure-search.ts';
import { seedFaces } from './seed-faces.ts';
import { seedReports } from './seed-reports.ts';
import { type Site, withSite } from './site.ts';

const REAL_PEOPLE = 200;
const PROBES = 50;

/** As a database is that has grown slowly, and been looked after meanwhile. */
async function settleDatabase({ sql }: Site): Promise<void> {
  await sql.query('vacuum analyze');
  await sql.query('checkpoint');
}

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

async function measure(
  site: Site,
  faces: FaceSet,
  reports: number,
  minutes: number,
): Promise<boolean> {
  const { met, searches } = await measureGrowth(site, reports);
  const verdicts = [met];
  const print = (title: string, figures: Figure[]): number =>
    verdicts.push(printFigures(title, figures));
  print('The public list', [...(await measureThroughput(site)), ...(await measureLastPage(site))]);

  const probed = new Set(faces.probes.map(({ identity }) => identity));
  const people = faces.gallery.filter(({ identity }) => probed.has(identity)).slice(0, REAL_PEOPLE);
  const gallery = await seedFaces(site, people);
  await settleDatabase(site);
  const probes = faces.probes
    .filter(({ identity }) => gallery.reportOf.has(identity))
    .slice(0, PROBES);
  print('Recall at 10', await measureRecall(site, gallery));
  print(`Photo search in ${gallery.space.id}`, await measurePhotoSearch(site, gallery, probes));
  print(
    `Resident memory over ${minutes} minutes`,
    await measureMemory(site, searches, probes, minutes),
  );
  return verdicts.every(Boolean);
}

export async function benchLoad(args: string[]): Promise<boolean> {
  const options = {
    reports: { type: 'string', default: '1000000' },
    minutes: { type: 'string', default: '10' },
  } as const;
  const { values } = parseArgs({ args, options });
  const { TEST_DATABASE_URL, EVAL_DATA } = process.env;
  if (!TEST_DATABASE_URL || !EVAL_DATA) {
    console.log('Skipped: it needs TEST_DATABASE_URL and EVAL_DATA. See docs/performance.md.');
    return true;
  }
  const faces = await readFaceSet(join(EVAL_DATA, 'faces'));
  return withSite(TEST_DATABASE_URL, (site) =>
    measure(site, faces, Number(values.reports), Number(values.minutes)),
  );
}

/** A part of the benchmark that needs no photos. */
async function benchPart(
  args: string[],
  reports: number,
  part: (site: Site, reports: number) => Promise<boolean>,
): Promise<boolean> {
  const { values } = parseArgs({
    args,
    options: { reports: { type: 'string', default: String(reports) } },
  });
  const { TEST_DATABASE_URL } = process.env;
  if (!TEST_DATABASE_URL) {
    console.log('Skipped: it needs TEST_DATABASE_URL. See docs/performance.md.');
    return true;
  }
  return withSite(TEST_DATABASE_URL, (site) => part(site, Number(values.reports)));
}

export function benchSearch(args: string[]): Promise<boolean> {
  return benchPart(
    args,
    1_000_000,
    async (site, reports) => (await measureGrowth(site, reports)).met,
  );
}

/** The public list alone, which takes minutes where the whole benchmark takes half an hour. */
export function benchList(args: string[]): Promise<boolean> {
  return benchPart(args, 100_000, async (site, reports) => {
    await seedReports(site, 0, reports);
    await settleDatabase(site);
    return printFigures('The public list', await measureThroughput(site));
  });
}
