import { launch } from 'chrome-launcher';
import lighthouse, { type Result } from 'lighthouse';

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

function scriptBytesOf({ audits }: Result): number {
  const details = audits['resource-summary']?.details;
  const rows = details?.type === 'table' ? details.items : [];
  return Number(rows.find(({ resourceType }) => resourceType === 'script')?.transferSize);
}

function pageLoadOf(result: Result): PageLoad {
  const metric = (id: string): number => result.audits[id]?.numericValue ?? Number.NaN;
  return {
    score: Math.round((result.categories.performance?.score ?? Number.NaN) * 100),
    firstPaint: metric('first-contentful-paint'),
    largestPaint: metric('largest-contentful-paint'),
    speedIndex: metric('speed-index'),
    blockingTime: metric('total-blocking-time'),
    layoutShift: metric('cumulative-layout-shift'),
    scriptBytes: scriptBytesOf(result),
    machineSpeed: result.environment.benchmarkIndex,
  };
}

/** A first visit in a new browser, with Lighthouse's defaults: a mid-range phone on slow 4G. */
export async function loadOnPhone(url: string): Promise<PageLoad> {
  // Chromium refuses to start its sandbox as root, as in a container.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const chromium = await launch({
    chromePath: process.env.CHROMIUM_PATH,
    chromeFlags: ['--headless=new', '--disable-quic', ...sandbox],
  });
  try {
    const run = await lighthouse(url, { port: chromium.port, onlyCategories: ['performance'] });
    if (!run || run.lhr.runtimeError) {
      throw new Error(`Lighthouse could not load ${url}: ${run?.lhr.runtimeError?.message}`);
    }
    return pageLoadOf(run.lhr);
  } finally {
    chromium.kill();
  }
}
