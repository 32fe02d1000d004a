import { lostPerson, type TestTenant } from '@reunion/testing';
import pLimit from 'p-limit';
import type { LabelledPhoto } from '../faces/face-set.ts';
import type { Site } from './site.ts';

const BATCH_SIZE = 5000;
/** So many that the sum is near normal, and no made face is close to a real one. */
const PARTS = 24;

export interface Gallery {
  space: { id: string; dimensions: number };
  /** The report of each person whose real photo was posted. */
  reportOf: Map<string, string>;
}

// Each real vector's deviation from their mean, with either sign.
const PREPARE_PARTS = `
  create temporary table face_mean as select avg(vector::vector) as mean from embeddings;
  create temporary table face_parts as
  select (row_number() over () - 1)::int as number,
    (vector::vector - mean) * array_fill(sign / sqrt(${PARTS}), array[cardinality(vector)])::vector as part
  from embeddings, face_mean, unnest(array[1, -1]) sign;
  analyze face_parts`;

/** The made faces numbered from $1 to $2: the mean and the covariance of the real ones, at unit length. */
export const MADE_FACES = `
  select face, l2_normalize((select mean from face_mean) + sum(part)) as vector
  from generate_series($1::int, $2::int) face cross join generate_series(0, ${PARTS - 1}) pick
  join face_parts
    on number = abs(hashint8extended(face::bigint * ${PARTS} + pick, 8) % (select count(*) from face_parts))
  group by face`;

const OPEN_PEOPLE = `
  select r.id from reports r join categories c on c.id = category_id
  where r.tenant_id = $1 and subject = 'person' and status = 'open' and reporter_id is null order by 1`;

const ADD_FACES = `
  with added as (
    insert into embeddings (tenant_id, space_id, report_id, photo_id, vector, detail)
    select $3, $4, report_id, report_id, vector::real[], '{"x":0.3,"y":0.3,"width":0.4,"height":0.4}'
    from (${MADE_FACES}) made join unnest($5::uuid[]) with ordinality given(report_id, turn)
      on turn = face - $1 + 1
    returning *)
  insert into vector_points (tenant_id, space_id, report_id, id, audience, vector)
  select tenant_id, space_id, report_id, id, 'public', vector::vector from added`;

export async function countFaces({ sql }: Site, { id }: TestTenant): Promise<number> {
  const { rows } = await sql.query<{ count: number }>(
    'select coalesce(sum(points), 0)::int as count from vector_tallies where tenant_id = $1',
    [id],
  );
  return rows[0]?.count ?? 0;
}

let facesMade = 0;

/** Gives the tenant's open reports of people a made face each, or in turns until it has `total`. */
export async function addFaces(
  site: Site,
  { space }: Gallery,
  tenant: TestTenant,
  total?: number,
): Promise<void> {
  const { sql } = site;
  const { rows: people } = await sql.query<{ id: string }>(OPEN_PEOPLE, [tenant.id]);
  const wanted = total === undefined ? people.length : total - (await countFaces(site, tenant));
  await sql.query(
    `insert into vector_spaces values ($1, $2, 'face-search', $3) on conflict do nothing`,
    [tenant.id, space.id, space.dimensions],
  );
  for (let start = 0; start < wanted; start += BATCH_SIZE) {
    const length = Math.min(BATCH_SIZE, wanted - start);
    const ids = Array.from({ length }, (_, at) => people[(start + at) % people.length]?.id);
    await sql.query(ADD_FACES, [facesMade + 1, (facesMade += length), tenant.id, space.id, ids]);
  }
}

/** Posts real photos to the largest tenant and fills it up to `total` faces. Others get one a person. */
export async function seedFaces(
  site: Site,
  photos: LabelledPhoto[],
  total: number,
): Promise<Gallery> {
  const { sql, largest, tenants } = site;
  const reportOf = new Map<string, string>();
  await pLimit(2).map(photos, async ({ identity, bytes }) => {
    const details = lostPerson({ properties: { firstName: identity } });
    reportOf.set(identity, (await largest.admin.postReport(details, [bytes])).id);
  });
  await largest.settle(1_800_000);
  const { rows } = await sql.query<Gallery['space']>('select id, dimensions from vector_spaces');
  const space = rows.find(({ id }) => id.startsWith('face-search.'));
  if (!space) throw new Error('No face was indexed');

  // Room for a batch's sums.
  await sql.query(`set work_mem = '64MB'; ${PREPARE_PARTS}`);
  const gallery = { space, reportOf };
  for (const tenant of tenants)
    await addFaces(site, gallery, tenant, tenant === largest ? total : undefined);
  return gallery;
}
