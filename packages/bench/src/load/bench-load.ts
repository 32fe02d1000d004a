import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type FaceSet, readFaceSet } from '../faces/face-set.ts';
import { type Figure, printFigures, quantile } from '../figures.ts';
import { measureLastPage, measureThroughput, timeDashboard } from './measure-list.ts';
import { measureMemory } from './measure-memory.ts';
import { measurePhotoSearch } from './measure-photos.ts';
import { measureRecall } from './measure-recall.ts';
import { drawSearches, timeScans, timeSearches } from './measure-search.ts';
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

async function measure(
  site: Site,
  faces: FaceSet,
  reports: number,
  minutes: number,
): Promise<boolean> {
  const verdicts: boolean[] = [];
  const print = (title: string, figures: Figure[]): number =>
    verdicts.push(printFigures(title, figures));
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
  const small = {
    searches: await timeSearches(site, searches),
    dashboard: await timeDashboard(site),
  };
  await growTo(reports / 10, reports);

  const times = await timeSearches(site, searches);
  const [median, scan] = [quantile(times, 0.5), quantile(await timeScans(site, searches), 0.5)];
  print('Search with a typing error and a place', [
    ...grown('p95', quantile(small.searches, 0.95), quantile(times, 0.95)),
    { name: 'Median', value: median, unit: 'ms' },
    { name: 'Median of an ILIKE scan', value: scan, unit: 'ms' },
    { name: 'Faster than the scan', value: scan / median, unit: 'x', atLeast: 20 },
  ]);
  print('The dashboard', grown('Median', small.dashboard, await timeDashboard(site)));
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

/** The public list alone, which takes minutes where the whole benchmark takes half an hour. */
export async function benchList(args: string[]): Promise<boolean> {
  const { values } = parseArgs({
    args,
    options: { reports: { type: 'string', default: '100000' } },
  });
  const { TEST_DATABASE_URL } = process.env;
  if (!TEST_DATABASE_URL) {
    console.log('Skipped: it needs TEST_DATABASE_URL. See docs/performance.md.');
    return true;
  }
  return withSite(TEST_DATABASE_URL, async (site) => {
    await seedReports(site, 0, Number(values.reports));
    await settleDatabase(site);
    return printFigures('The public list', await measureThroughput(site));
  });
}
