import { type ApiClient, bodyOf } from '@reunion/testing';
import { type Figure, quantile, timesOf } from '../figures.ts';
import { DAY } from '../matching/rwandan-people.ts';
import type { Site } from './site.ts';

const VARIANTS = 10;
const ROUNDS = 8;

export interface FilterCase {
  name: string;
  /** Several of a kind, so that no one value decides the figure. */
  queries: Record<string, string>[];
  findsNothing?: true;
}

interface Sample {
  place: string[];
  day: string;
  name: string;
}

function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** From the oldest documents, which a scan from the newest report would come to last. */
export async function drawFilters({ sql, largest }: Site): Promise<FilterCase[]> {
  const { rows } = await sql.query<Sample>(
    `select distinct on (occurred_on) place, to_char(occurred_on, 'YYYY-MM-DD') as day,
      properties ->> 'nameOnDocument' as name
    from reports where tenant_id = $1 and status = 'open' and properties ->> 'nameOnDocument' is not null
    order by occurred_on, id limit $2`,
    [largest.id, VARIANTS],
  );
  const some = (
    name: string,
    query: (sample: Sample, index: number) => Record<string, string>,
  ): FilterCase => ({ name, queries: rows.map(query) });
  const none: typeof some = (name, query) => ({ ...some(name, query), findsNothing: true });
  const ages = (from: number | string, to: number | string): Record<string, string> => ({
    'properties.age.from': String(from),
    'properties.age.to': String(to),
  });

  return [
    some('A district', ({ place }) => ({ place: place.slice(0, 3).join('/') })),
    some('A district alone', ({ place }) => ({ place: `//${place[2]}` })),
    some('A village', ({ place }) => ({ place: place.join('/') })),
    none('A place with no report', ({ place }) => ({ place: `${place[0]}/${place[1]}/Nowhere` })),
    some('An old day', ({ day }) => ({ from: day, to: day })),
    some('An old week', ({ day }) => ({ from: day, to: daysAfter(day, 6) })),
    some('Up to a year ago', ({ day }) => ({ to: daysAfter(day, 365) })),
    none('A day with no report', ({ day }) => ({
      from: daysAfter(day, -100),
      to: daysAfter(day, -100),
    })),
    some('A common value', (_, at) => ({ 'properties.sex': at % 2 ? 'female' : 'male' })),
    some('A rare value', ({ name }) => ({ 'properties.nameOnDocument': name })),
    none('A value with no report', (_, at) => ({ 'properties.colour': `colour ${at}` })),
    some('A wide range of ages', (_, at) => ages(20 + at, 60 + at)),
    some('A narrow range of ages', (_, at) => ages(70 + at, 71 + at)),
    some('A rough age', (_, at) => ({ 'properties.age': `~${20 + at}` })),
    none('Ages with no report', (_, at) => ages(`${at + 1} months`, 5)),
  ];
}

function timeCase(
  client: ApiClient,
  { name, queries, findsNothing }: FilterCase,
): Promise<number[]> {
  return timesOf(queries, async (query) => {
    const { items } = bodyOf(await client.get(`/reports?${new URLSearchParams(query).toString()}`));
    if ((items.length === 0) !== Boolean(findsNothing))
      throw new Error(`${name} gave ${items.length} reports`);
  });
}

/**
 * The median through HTTP of each case, as a visitor and as staff. The cases take turns, so that a
 * change in the machine's speed reaches all. The first round only warms up.
 */
export async function timeFilters(
  { largest: { visitor, admin: staff } }: Site,
  cases: FilterCase[],
): Promise<Map<string, number>> {
  const times = new Map<string, number[]>();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const one of cases) {
      for (const [role, client] of Object.entries({ visitor, staff })) {
        const [name, own] = [`${one.name}, ${role}`, await timeCase(client, one)];
        if (round > 0) times.set(name, [...(times.get(name) ?? []), ...own]);
      }
    }
  }
  return new Map([...times].map(([name, own]) => [name, quantile(own, 0.5)]));
}

export function compareFilters(small: Map<string, number>, large: Map<string, number>): Figure[] {
  return [...large].map(([name, after]) => {
    const before = small.get(name) ?? Number.NaN;
    const times = `${after.toFixed(1)} and ${before.toFixed(1)} ms`;
    return { name: `${name}: ${times}`, value: after / before, unit: 'x', atMost: 2 };
  });
}
