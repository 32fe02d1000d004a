import type { CategoryDefinition } from '@reunion/contracts';
import { marksOfTerm, placeMarksOf, termsOf } from '@reunion/core';
import { v7 as newId } from 'uuid';
import { Dice } from '../dice.ts';
import { DAY, findRwanda } from '../matching/rwandan-people.ts';
import { copyRows } from './copy-rows.ts';
import { drawReport } from './draw-report.ts';
import type { Site } from './site.ts';

const BATCH_SIZE = 5000;
const SPAN_MS = 730 * DAY;
const FIRST_REFERENCE = Number.parseInt('A00000', 36);

type StoredCategory = CategoryDefinition & { id: string; tenant_id: string };

const ADD_VALUE_TERMS = `
  insert into search_terms (tenant_id, report_id, term, spelling, audience)
  select tenant_id, id, term, '', 'staff' from unnest($1::uuid[], $2::uuid[]) as seeded (tenant_id, id),
    value_terms((select properties from reports where tenant_id = seeded.tenant_id and id = seeded.id)) term`;

// Each resolved lost report is paired with a resolved found one of its kind.
const PAIR_RESOLVED = `
  with resolved as (
    select *, row_number() over (partition by tenant_id, category_id, direction order by id) as turn
    from reports where status = 'resolved')
  insert into matches (tenant_id, id, lost_id, found_id, state, assessment, announced)
  select tenant_id, lost.id, lost.id, found.id, 'confirmed', '{"score":1,"band":"strong","evidence":[]}', true
  from resolved lost join resolved found using (tenant_id, category_id, turn)
  where lost.direction = 'lost' and found.direction = 'found' on conflict do nothing`;

// What waits for staff depends on how they keep up, not on the size of the archive.
const FILL_DESK = `
  with waiting as (
    update reports set status = 'pending' where tenant_id = $1 and id in (
      select id from reports where tenant_id = $1 and status = 'open' order by id desc limit 400)
    returning *),
  numbered as (select *, row_number() over (partition by category_id, direction) as turn from waiting)
  insert into matches (tenant_id, id, lost_id, found_id, state, assessment, announced)
  select $1, lost.id, lost.id, found.id, 'suggested', '{"score":0.8,"band":"possible","evidence":[]}', true
  from numbered lost join numbered found using (category_id, turn)
  where lost.direction = 'lost' and found.direction = 'found'`;

/**
 * Writes the reports numbered `from` up to `to` straight into the tables, spread over two years,
 * with the search terms that the server would give them. Every other one is the largest tenant's,
 * and the others' shares follow Zipf's law.
 */
export async function seedReports(
  { sql, tenants, largest }: Site,
  from: number,
  to: number,
): Promise<void> {
  const dice = new Dice(to);
  const country = await findRwanda();
  const others = tenants.slice(1);
  const { rows } = await sql.query<StoredCategory>('select * from categories');
  const categories = new Map(rows.map((row) => [row.tenant_id + row.key, row]));
  const now = new Date();

  function draw(number: number) {
    const tenant_id = (number % 2 ? dice.zipf(others) : largest).id;
    const { category: key, ...drawn } = drawReport(dice, country);
    const category = categories.get(tenant_id + key);
    if (!category) throw new Error(`A tenant has no category "${key}"`);

    const msecs = Math.round(now.getTime() - SPAN_MS * (1 - (number - from) / (to - from)));
    const [id, at] = [newId({ msecs }), new Date(msecs).toISOString()];
    const reference = (FIRST_REFERENCE + number).toString(36).toUpperCase().replace(/.../, '$&-');
    const resolved = dice.chance(0.15);
    const report = {
      tenant_id,
      id,
      reference,
      ...drawn,
      category_id: category.id,
      status: resolved ? 'resolved' : 'open',
      outcome: resolved ? (key === 'person' ? 'reunited' : 'returned') : null,
      resolved_at: resolved ? at : null,
      audience: 'public',
      occurred_on: at.slice(0, 10),
      created_at: at,
      updated_at: at,
      filed_by_staff: true,
      needs_review: false,
      closed_by_staff: false,
      deleted_by_staff: false,
    };
    const marks = placeMarksOf(drawn.place);
    const terms = termsOf({ ...drawn, reference, category, contact: null, keptAt: '' }).map(
      ({ term, spelling, audience, property = '' }) => ({
        tenant_id,
        report_id: id,
        property,
        term,
        spelling,
        audience,
        ...marksOfTerm(term, marks),
      }),
    );
    return {
      report,
      photo: { tenant_id, id, report_id: id, width: 1200, height: 900 },
      terms: [
        ...new Map(
          terms.map((row) => [`${row.property} ${row.term} ${row.spelling}`, row]),
        ).values(),
      ],
    };
  }

  for (let start = from; start < to; start += BATCH_SIZE) {
    const batch = Array.from({ length: Math.min(BATCH_SIZE, to - start) }, (_, at) =>
      draw(start + at),
    );
    await copyRows(
      sql,
      'reports',
      batch.map(({ report }) => report),
    );
    // Without checking their foreign keys, which would take most of the time.
    await sql.query('set session_replication_role = replica');
    await copyRows(
      sql,
      'photos',
      batch.map(({ photo }) => photo),
    );
    await copyRows(
      sql,
      'search_terms',
      batch.flatMap(({ terms }) => terms),
    );
    await sql.query(ADD_VALUE_TERMS, [
      batch.map(({ report }) => report.tenant_id),
      batch.map(({ report }) => report.id),
    ]);
    await sql.query('reset session_replication_role');
  }

  await sql.query('analyze reports');
  if (from === 0) await sql.query(FILL_DESK, [largest.id]);
  await sql.query(PAIR_RESOLVED);
}
