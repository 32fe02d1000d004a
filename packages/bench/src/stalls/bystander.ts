import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf, type TestTenant } from '@reunion/testing';
import { type Figure, quantile, timed } from '../figures.ts';

/** The pause is uneven, so that requests do not fall into step with the slices. */
const MAX_PAUSE_MS = 60;
const IDLE_MS = 2000;

type Step = () => Promise<unknown>;

async function timeDuring(request: Step, work: Promise<unknown>): Promise<number[]> {
  const state = { ended: false };
  async function keepAsking(): Promise<number[]> {
    const times: number[] = [];
    do {
      times.push(await timed(request));
      await sleep((times.length * 37) % MAX_PAUSE_MS);
    } while (!state.ended);
    return times;
  }
  const [times] = await Promise.all([keepAsking(), work.finally(() => (state.ended = true))]);
  return times;
}

/** What `work` does to another tenant's request. Idle is measured before it and after it. */
export async function requestsDuring(what: string, request: Step, work: Step): Promise<Figure[]> {
  const before = await timeDuring(request, sleep(IDLE_MS));
  const start = performance.now();
  const busy = await timeDuring(request, work());
  const seconds = (performance.now() - start) / 1000;
  const idle = quantile([...before, ...(await timeDuring(request, sleep(IDLE_MS)))], 0.5);
  return [
    { name: 'The work takes', value: seconds, unit: 's' },
    { name: `Another tenant’s ${what} when idle, median`, value: idle, unit: 'ms' },
    {
      name: 'Its median meanwhile, against that',
      value: quantile(busy, 0.5) / idle,
      unit: 'x',
      atMost: 3,
    },
    { name: 'Its 95th percentile, against that', value: quantile(busy, 0.95) / idle, unit: 'x' },
    { name: 'Its slowest, against that', value: Math.max(...busy) / idle, unit: 'x' },
  ];
}

export function listDuring({ visitor }: TestTenant, work: Step): Promise<Figure[]> {
  return requestsDuring('list', async () => bodyOf(await visitor.get('/reports')), work);
}
