import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';

/** `npm run bench -- landing` installs it. Most clones lack it, so it is run and not imported. */
const LIGHTHOUSE = fileURLToPath(
  new URL('../../lighthouse/node_modules/lighthouse/cli/index.js', import.meta.url),
);

const metric = z.object({ numericValue: z.number() }).transform((audit) => audit.numericValue);
const resource = z.object({ resourceType: z.string(), transferSize: z.number() });

const lighthouseResult = z.object({
  categories: z.object({ performance: z.object({ score: z.number() }) }),
  audits: z.object({
    'first-contentful-paint': metric,
    'largest-contentful-paint': metric,
    'speed-index': metric,
    'total-blocking-time': metric,
    'cumulative-layout-shift': metric,
    'resource-summary': z.object({ details: z.object({ items: z.array(resource) }) }),
  }),
  environment: z.object({ benchmarkIndex: z.number() }),
});

export interface PageLoad {
  score: number;
  firstPaint: number;
  largestPaint: number;
  speedIndex: number;
  blockingTime: number;
  layoutShift: number;
  scriptBytes: number;
  machineSpeed: number;
}

function pageLoadOf({
  categories,
  audits,
  environment,
}: z.infer<typeof lighthouseResult>): PageLoad {
  const resources = audits['resource-summary'].details.items;
  const scripts = resources.find(({ resourceType }) => resourceType === 'script');
  return {
    score: Math.round(categories.performance.score * 100),
    firstPaint: audits['first-contentful-paint'],
    largestPaint: audits['largest-contentful-paint'],
    speedIndex: audits['speed-index'],
    blockingTime: audits['total-blocking-time'],
    layoutShift: audits['cumulative-layout-shift'],
    scriptBytes: scripts?.transferSize ?? Number.NaN,
    machineSpeed: environment.benchmarkIndex,
  };
}

/** A first visit in a new browser, with Lighthouse's defaults: a mid-range phone on slow 4G. */
export async function loadOnPhone(url: string): Promise<PageLoad> {
  // Chromium refuses to start its sandbox as root, as in a container.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const chromeFlags = ['--headless=new', '--disable-quic', ...sandbox];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      LIGHTHOUSE,
      url,
      '--only-categories=performance',
      `--chrome-flags=${chromeFlags.join(' ')}`,
      '--output=json',
      '--quiet',
      '--no-enable-error-reporting',
    ],
    // The result holds screenshots, which can outgrow the default buffer.
    { env: { ...process.env, CHROME_PATH: process.env.CHROMIUM_PATH }, maxBuffer: Infinity },
  );
  return pageLoadOf(lighthouseResult.parse(JSON.parse(stdout)));
}
