import { ApiClient, settle, startPortalProcess } from '@reunion/testing';
import { type Figure, printFigures, quantile } from '../figures.ts';
import { loadOnPhone, type PageLoad } from './load-on-phone.ts';

const RUNS = 3;

function figuresOf(loads: PageLoad[]): Figure[] {
  const median = (key: keyof PageLoad): number =>
    quantile(
      loads.map((load) => load[key]),
      0.5,
    );
  return [
    { name: 'Lighthouse mobile performance', value: median('score'), unit: '', atLeast: 95 },
    { name: 'First contentful paint', value: median('firstPaint'), unit: 'ms' },
    { name: 'Largest contentful paint', value: median('largestPaint'), unit: 'ms' },
    { name: 'Speed index', value: median('speedIndex'), unit: 'ms' },
    { name: 'Total blocking time', value: median('blockingTime'), unit: 'ms' },
    { name: 'Cumulative layout shift', value: median('layoutShift') * 100, unit: '%' },
    {
      name: 'Compressed JavaScript, with its headers',
      value: median('scriptBytes') / 1000,
      unit: 'kB',
      atMost: 170,
    },
    {
      name: 'This machine’s CPU, by Lighthouse’s benchmark',
      value: median('machineSpeed'),
      unit: '',
    },
  ];
}

/** Scores follow the machine's load, so run it while nothing else is busy. */
export async function benchLanding(): Promise<boolean> {
  const portal = await startPortalProcess({ DEMO: 'on' });
  try {
    // The portal shares the machine with the browser, and loads its face model as it starts.
    const demo = new ApiClient(portal.port, 'lakeside.localhost');
    await settle(await demo.signIn('admin@lakeside.example', 'reunion-demo'));

    const loads: PageLoad[] = [];
    for (let run = 1; run <= RUNS; run++) {
      const load = await loadOnPhone(portal.url('demo'));
      console.log(`Run ${run} of ${RUNS}: ${load.score}`);
      loads.push(load);
    }
    return printFigures(
      `The demo's landing page, median of ${RUNS} first visits`,
      figuresOf(loads),
    );
  } finally {
    await portal.stop();
  }
}
