import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf, scanDocument, searchByPhoto, searchItems } from '@reunion/testing';
import sharp from 'sharp';
import { Dice } from '../dice.ts';
import type { LabelledPhoto } from '../faces/face-set.ts';
import { type Figure, quantile } from '../figures.ts';
import { findRwanda } from '../matching/rwandan-people.ts';
import { memoryOf } from '../process-memory.ts';
import { drawReport } from './draw-report.ts';
import { pathOf, type Search } from './measure-search.ts';
import type { Site } from './site.ts';

/** The largest that the web app sends. */
const UPLOAD_SIDE = 2048;

function figuresOf(name: string, samples: number[], atMost: number): Figure[] {
  const fifth = (nth: number): number =>
    quantile(samples.slice(((nth - 1) * samples.length) / 5, (nth * samples.length) / 5), 0.5);
  return [
    { name: `${name}, median`, value: quantile(samples, 0.5), unit: 'MB' },
    { name: `${name}, highest`, value: Math.max(...samples), unit: 'MB', atMost },
    {
      name: `${name}, the last fifth of the time against the second`,
      value: (100 * fifth(5)) / fifth(2),
      unit: '%',
      atMost: 110,
    },
  ];
}

/** Every kind of work at once. Each caller waits for its answer, pauses, and asks again. */
export async function measureMemory(
  site: Site,
  searches: Search[],
  photos: LabelledPhoto[],
  minutes: number,
): Promise<Figure[]> {
  const { largest, tenants, api, worker } = site;
  const dice = new Dice(minutes);
  const country = await findRwanda();
  const uploads = await Promise.all(
    photos.slice(0, 20).map(({ bytes }) => sharp(bytes).resize(UPLOAD_SIDE).jpeg().toBuffer()),
  );
  const samples: [number[], number[]] = [[], []];
  const end = performance.now() + minutes * 60_000;
  let requests = 0;

  async function every(pauseMs: number, work: () => Promise<unknown>): Promise<void> {
    for (; performance.now() < end; requests++) {
      await work();
      await sleep(pauseMs);
    }
  }
  await Promise.all([
    ...Array.from({ length: 8 }, () =>
      every(50, async () => bodyOf(await dice.pick(tenants).visitor.get('/reports'))),
    ),
    every(100, async () => bodyOf(await largest.visitor.get(pathOf(dice.pick(searches))))),
    every(1000, async () => bodyOf(await largest.admin.get('/statistics'))),
    every(2000, () => {
      const report = { ...drawReport(dice, country), occurredOn: '2026-03-01' };
      return dice.pick(tenants).admin.postReport(report, [dice.pick(uploads)]);
    }),
    every(3000, () => searchByPhoto(largest.admin, dice.pick(uploads))),
    every(10_000, () => searchItems(largest.admin, 'a black leather wallet')),
    every(20_000, () => scanDocument(largest.admin, dice.pick(uploads))),
    every(1000, async () => {
      samples[0].push((await memoryOf(api.pid)).now);
      samples[1].push((await memoryOf(worker.pid)).now);
    }),
  ]);

  return [
    { name: 'Calls made', value: requests - samples[0].length, unit: '' },
    ...figuresOf('API', samples[0], 300),
    ...figuresOf('Worker', samples[1], 800),
  ];
}
