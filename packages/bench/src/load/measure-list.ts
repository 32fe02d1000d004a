import { fileURLToPath } from 'node:url';
import { ApiClient, bodyOf, freePort, ReunionProcess, waitFor } from '@reunion/testing';
import autocannon from 'autocannon';
import { type Figure, quantile, timesOf } from '../figures.ts';
import type { Site } from './site.ts';

const LIST = '/api/v1/reports?category=item&direction=found';
const ROUNDS = 3;
const BARE_SERVER = fileURLToPath(new URL('bare-server.ts', import.meta.url));

async function requestsPerSecond({ port, host }: ApiClient, duration: number): Promise<number> {
  const url = `http://127.0.0.1:${port}${LIST}`;
  const result = await autocannon({ url, headers: { host }, connections: 32, duration });
  if (result.errors + result.non2xx > 0) throw new Error('Some requests for the list failed');
  return result.requests.total / result.duration;
}

/** The very text that the API sent to the database for the list. */
function captureStatement({ sql, largest }: Site): Promise<string> {
  return waitFor('the list’s statement', async () => {
    bodyOf(await largest.visitor.fetch('GET', LIST));
    const { rows } = await sql.query<{ query: string }>(
      `select query from pg_stat_activity where datname = current_database()
      and pid <> pg_backend_pid() and query like '%from reports where%direction = ''found''%limit%'`,
    );
    return rows[0]?.query;
  });
}

/** The two servers take turns, so that a change in the machine's speed reaches both. */
export async function measureThroughput(site: Site): Promise<Figure[]> {
  const port = await freePort();
  const env = {
    ...site.env,
    PORT: String(port),
    STATEMENT: await captureStatement(site),
    NODE_OPTIONS: '--import=tsx',
  };
  const server = await new ReunionProcess([], env, BARE_SERVER).ready();
  try {
    const [ours, bare] = [site.largest.visitor, new ApiClient(port, 'localhost')];
    const firstIdOf = async (client: ApiClient): Promise<string> =>
      bodyOf(await client.fetch('GET', LIST)).items[0].id;
    if ((await firstIdOf(ours)) !== (await firstIdOf(bare))) throw new Error('The lists differ');

    const rates: [number[], number[]] = [[], []];
    for (let round = 0; round <= ROUNDS; round++) {
      rates[0].push(await requestsPerSecond(ours, 5));
      rates[1].push(await requestsPerSecond(bare, 5));
    }
    // The first round only warms up.
    const [ourRate = 0, bareRate = 0] = rates.map((own) => quantile(own.slice(1), 0.5));
    return [
      { name: 'Requests a second', value: ourRate, unit: '' },
      { name: 'Requests a second, bare handler', value: bareRate, unit: '' },
      {
        name: 'Against the bare handler',
        value: (100 * ourRate) / bareRate,
        unit: '%',
        atLeast: 50,
      },
    ];
  } finally {
    await server.stop();
  }
}

export async function measureLastPage({ largest: { visitor } }: Site): Promise<Figure[]> {
  const { nextCursor } = bodyOf(await visitor.fetch('GET', `${LIST}&order=asc&limit=25`));
  async function medianOf(path: string): Promise<number> {
    return quantile(
      await timesOf(Array(300).fill(path), async () => bodyOf(await visitor.fetch('GET', path))),
      0.5,
    );
  }
  const [first, last] = [await medianOf(LIST), await medianOf(`${LIST}&cursor=${nextCursor}`)];
  return [
    { name: 'First page, median', value: first, unit: 'ms' },
    { name: 'Last page, median', value: last, unit: 'ms' },
    { name: 'The last page against the first', value: last / first, unit: 'x', atMost: 2 },
  ];
}

/** The median time of the calls that the admin's dashboard makes, one after the other. */
export async function timeDashboard({ largest: { admin } }: Site): Promise<number> {
  const calls = ['/statistics', '/desk', '/tenant/set-up', '/reports?status=pending'];
  const times = await timesOf(Array(100).fill(calls), async () => {
    for (const path of calls) bodyOf(await admin.get(path));
  });
  return quantile(times, 0.5);
}
