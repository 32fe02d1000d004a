import type { TenantContext } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import { levelAudience, placeSource, placeTerm, placeWordTerms } from './terms.ts';

/**
 * For reports whose place at this level has just got this name. The words take their marks from
 * the place's own term, and are for staff where that one is masked for anyone.
 */
export async function renamePlaceWords(
  ctx: TenantContext,
  ids: string[],
  level: number,
  name: string,
): Promise<void> {
  const isRenamed = sql`report_id in (
    select id from reports where id = any(${arrayOf(ids)}::uuid[]) and place ->> ${level}::int = ${name})`;
  await runSql(
    ctx,
    sql`delete from search_terms where ${isRenamed} and property = ${placeSource(level)}`,
  );
  await runSql(
    ctx,
    sql`insert into search_terms
      (report_id, property, term, spelling, audience, place1, place2, place3, place4, place5)
    select report_id, ${placeSource(level)}, word, '',
      case when whole.audience <> 'public' then 'staff'
        when direction = 'found' and subject = 'person' then ${levelAudience(level)} else 'public' end,
      place1, place2, place3, place4, place5
    from search_terms whole join reports on reports.id = report_id
      join categories on categories.id = category_id,
      jsonb_array_elements_text(${JSON.stringify(placeWordTerms(name))}::jsonb) word
    where ${isRenamed} and term = ${placeTerm(level, name)}`,
  );
}
