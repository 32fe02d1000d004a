import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ApiClient, type PortalProcess, settle, startPortalProcess } from '@reunion/testing';
import { type Figure, printFigures, quantile } from '../figures.ts';
import { loadOnPhone, type PageLoad } from './load-on-phone.ts';

const RUNS = 5;

function median(loads: PageLoad[], key: keyof PageLoad): number {
  return quantile(
    loads.map((load) => load[key]),
    0.5,
  );
}

function figuresOf(loads: PageLoad[]): Figure[] {
  const of = (key: keyof PageLoad): number => median(loads, key);
  return [
    { name: 'Lighthouse mobile performance', value: of('score'), unit: '', atLeast: 95 },
    { name: 'First contentful paint', value: of('firstPaint'), unit: 'ms' },
    { name: 'Largest contentful paint', value: of('largestPaint'), unit: 'ms' },
    { name: 'Speed index', value: of('speedIndex'), unit: 'ms' },
    { name: 'Total blocking time', value: of('blockingTime'), unit: 'ms' },
    { name: 'Cumulative layout shift', value: of('layoutShift') * 100, unit: '%' },
    {
      name: 'Compressed JavaScript, with its headers',
      value: of('scriptBytes') / 1000,
      unit: 'kB',
      atMost: 100,
    },
    { name: 'This machine’s CPU, by Lighthouse’s benchmark', value: of('machineSpeed'), unit: '' },
  ];
}

function comparisonOf(loads: PageLoad[], others: PageLoad[]): Figure[] {
  const theirs = median(others, 'largestPaint');
  return [
    { name: 'The other’s score', value: median(others, 'score'), unit: '' },
    { name: 'The other’s JavaScript', value: median(others, 'scriptBytes') / 1000, unit: 'kB' },
    { name: 'The other’s largest paint', value: theirs, unit: 'ms' },
    {
      name: 'Largest paint, against the other’s',
      value: (100 * median(loads, 'largestPaint')) / theirs,
      unit: '%',
      atMost: 200 / 3,
    },
  ];
}

/** A portal shares the machine with the browser, and loads its face model as it starts. */
async function untilIdle({ port }: PortalProcess): Promise<void> {
  for (const slug of ['demo', 'lakeside']) {
    const client = new ApiClient(port, `${slug}.localhost`);
    await settle(await client.signIn(`admin@${slug}.example`, 'reunion-demo'));
  }
}

/** Scores follow the machine's load, so run it while nothing else is busy. */
export async function benchLanding(args: string[]): Promise<boolean> {
  const { against } = parseArgs({ args, options: { against: { type: 'string' } } }).values;
  const commands = against ? [undefined, resolve(against, 'apps/cli/dist/main.js')] : [undefined];
  const sides: { portal: PortalProcess; loads: PageLoad[] }[] = [];
  try {
    for (const command of commands) {
      const portal = await startPortalProcess({ DEMO: 'on' }, command);
      sides.push({ portal, loads: [] });
      await untilIdle(portal);
    }
    for (let run = 1; run <= RUNS; run++) {
      for (const { portal, loads } of sides) loads.push(await loadOnPhone(portal.url('demo')));
      const paints = sides.map(({ loads }) => `${Math.round(loads.at(-1)?.largestPaint ?? 0)} ms`);
      console.log(`Run ${run} of ${RUNS}: ${paints.join(' and ')}`);
    }

    const [loads = [], others] = sides.map((side) => side.loads);
    return printFigures(`The demo's landing page, median of ${RUNS} first visits`, [
      ...figuresOf(loads),
      ...(others ? comparisonOf(loads, others) : []),
    ]);
  } finally {
    for (const { portal } of sides) await portal.stop();
  }
}
