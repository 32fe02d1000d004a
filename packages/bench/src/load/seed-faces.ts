import { lostPerson } from '@reunion/testing';
import pLimit from 'p-limit';
import { Dice } from '../dice.ts';
import type { LabelledPhoto } from '../faces/face-set.ts';
import { copyRows } from './copy-rows.ts';
import type { Site } from './site.ts';

const MOST_FACES = 100_000;
const BATCH_SIZE = 5000;
/** So many that the sum is near normal, and no made face is close to a real one. */
const PARTS = 24;

export interface Gallery {
  space: { id: string; dimensions: number };
  /** The report of each person whose real photo was posted. */
  reportOf: Map<string, string>;
  drawVector(): number[];
}

/** Vectors with the mean and the covariance of the real ones, scaled to unit length. */
function imitate(real: number[][]): () => number[] {
  const dice = new Dice(8);
  const mean = (real[0] ?? []).map(
    (_, at) => real.reduce((sum, one) => sum + (one[at] ?? 0), 0) / real.length,
  );
  const deviations = real.flatMap((one) =>
    [1, -1].map((sign) =>
      one.map((value, at) => (sign * (value - (mean[at] ?? 0))) / Math.sqrt(PARTS)),
    ),
  );
  return () => {
    const parts = Array.from({ length: PARTS }, () => dice.pick(deviations));
    const vector = mean.map((value, at) =>
      parts.reduce((sum, part) => sum + (part[at] ?? 0), value),
    );
    const length = Math.hypot(...vector);
    return vector.map((value) => Math.round((value / length) * 1e6) / 1e6);
  };
}

/** Posts real photos, then gives a made face to each open report of a person, up to 100,000 a tenant. */
export async function seedFaces({ sql, largest }: Site, photos: LabelledPhoto[]): Promise<Gallery> {
  const reportOf = new Map<string, string>();
  await pLimit(2).map(photos, async ({ identity, bytes }) => {
    reportOf.set(
      identity,
      (await largest.admin.postReport(lostPerson({ properties: { firstName: identity } }), [bytes]))
        .id,
    );
  });
  await largest.settle(1_800_000);
  const { rows: real } = await sql.query<{ id: string; vector: number[] }>(
    'select space_id as id, vector from embeddings',
  );
  const space = { id: real[0]?.id ?? '', dimensions: real[0]?.vector.length ?? 0 };
  const drawVector = imitate(real.map(({ vector }) => vector));

  const { rows: people } = await sql.query<{ tenant_id: string; report_id: string }>(
    `select tenant_id, report_id from (
      select r.tenant_id, r.id as report_id, row_number() over (partition by r.tenant_id) as turn
      from reports r join categories c on c.id = category_id
      where subject = 'person' and status = 'open' and reporter_id is null) people
    where turn <= $1`,
    [MOST_FACES],
  );
  await sql.query(
    `insert into vector_spaces select id, $1, 'face-search', $2 from tenants on conflict do nothing`,
    [space.id, space.dimensions],
  );
  const shared = { space_id: space.id, detail: { x: 0.3, y: 0.3, width: 0.4, height: 0.4 } };
  for (let start = 0; start < people.length; start += BATCH_SIZE) {
    const rows = people.slice(start, start + BATCH_SIZE).map((person) => ({
      ...person,
      ...shared,
      photo_id: person.report_id,
      vector: `{${drawVector().join()}}`,
    }));
    await copyRows(sql, 'embeddings', rows);
  }
  await sql.query(
    `insert into vector_points (tenant_id, space_id, report_id, id, audience, vector)
    select tenant_id, space_id, report_id, id, 'public', vector::vector from embeddings
    order by report_id on conflict do nothing`,
  );
  return { space, reportOf, drawVector };
}
