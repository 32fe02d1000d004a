import type { Category } from '../../model/category.entity.ts';
import type { ReportChange } from '../../model/reactions.ts';
import type { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { executeBound } from '../../platform/db/execute-bound.ts';
import type { Write } from '../../platform/db/insert-rows.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { mapYielding } from '../../platform/fairness/map-yielding.ts';
import { marksOfTerm, PLACE_COLUMNS, placeMarksOf } from './place-marks.ts';
import {
  DESK_SOURCE,
  deskTermsOf,
  type DeskValues,
  isWord,
  type Searchable,
  type Term,
  termsOf,
} from './terms.ts';

export type Indexed = Searchable & Pick<Report, 'id'>;

const TERM_COLUMNS = ['property', 'term', 'spelling', 'audience'] as const;
/** An array with a null in it is read from its start for each element. */
const NO_MARK = -1;
const MARK = `nullif((?::smallint[])[at], ${NO_MARK})`;

// Reports share most terms, so each is sent once, with the positions of its reports. The terms of
// values are for filters, which judge for themselves who may see what.
const INSERT = `insert into search_terms (tenant_id, report_id, ${[...PLACE_COLUMNS, ...TERM_COLUMNS].join()})
  select (select current_tenant_id()), (?::uuid[])[at], case when is_word then ${MARK} end,
    ${PLACE_COLUMNS.slice(1)
      .map(() => MARK)
      .join()}, ${TERM_COLUMNS.join()}
  from (select ${TERM_COLUMNS.join()}, is_word, unnest(positions::int[]) as at
    from unnest(${TERM_COLUMNS.map(() => '?::text[]').join()}, ?::boolean[], ?::text[])
      as given (${TERM_COLUMNS.join()}, is_word, positions)) postings
  union all
  select (select current_tenant_id()), id, ${PLACE_COLUMNS.map(() => 'null').join()}, '', term, '', 'staff'
  from (select id, term from jsonb_to_recordset(?::jsonb) as given (id uuid, properties jsonb),
    value_terms(properties) term order by term collate "C", id) of_values`;

/** For reports that have no terms yet. */
export async function prepareTerms({ em }: TenantContext, reports: Indexed[]): Promise<Write> {
  const postings = new Map<string, { term: Term; positions: string[] }>();
  const marks: Record<string, number | null>[] = [];
  await mapYielding(reports, (report) => {
    const position = String(marks.push(placeMarksOf(report.place)));
    for (const term of termsOf(report)) {
      const key = `${term.term}\0${term.spelling}\0${term.audience}\0${term.property}`;
      if (!postings.get(key)?.positions.push(position))
        postings.set(key, { term, positions: [position] });
    }
  });
  // In the order of the indexes, whose pages are then still at hand for the next term.
  const sorted = [...postings.keys()].toSorted().flatMap((key) => postings.get(key) ?? []);
  const values = [
    arrayOf(reports.map(({ id }) => id)),
    ...PLACE_COLUMNS.map((column) => arrayOf(marks.map((mark) => String(mark[column] ?? NO_MARK)))),
    ...TERM_COLUMNS.map((column) => sorted.map(({ term }) => term[column] ?? '')),
    arrayOf(sorted.map(({ term }) => String(isWord(term.term)))),
    sorted.map(({ positions }) => arrayOf(positions)),
    JSON.stringify(reports.map(({ id, properties }) => ({ id, properties }))),
  ];
  return () => executeBound(em, INSERT, values);
}

async function addTerms(ctx: TenantContext, reports: Indexed[]): Promise<void> {
  const write = await prepareTerms(ctx, reports);
  await write();
}

/** The caller holds the reports' locks. */
export async function replaceTerms(ctx: TenantContext, reports: Indexed[]): Promise<void> {
  const ids = reports.map(({ id }) => id);
  await ctx.em.execute('delete from search_terms where report_id in (?)', [ids]);
  await addTerms(ctx, reports);
}

export type DeskRow = DeskValues & Pick<Report, 'id' | 'place'>;
/** For the `returning` of a statement that changes contacts. */
export const DESK_ROW = 'id, place, contact, kept_at as "keptAt"';

/** After contacts were changed outside an edit. These terms depend on no definition, so it needs no lock of those. */
export async function replaceDeskTerms({ em }: TenantContext, reports: DeskRow[]): Promise<void> {
  if (reports.length === 0) return;
  const rows = reports.flatMap((report) => {
    const marks = placeMarksOf(report.place);
    return deskTermsOf(report).map((one) => ({
      report_id: report.id,
      ...one,
      ...marksOfTerm(one.term, marks),
    }));
  });
  const columns = ['report_id', ...PLACE_COLUMNS, ...TERM_COLUMNS].join();
  await em.execute('delete from search_terms where report_id = any(?::uuid[]) and property = ?', [
    arrayOf(reports.map(({ id }) => id)),
    DESK_SOURCE,
  ]);
  await em.execute(
    `insert into search_terms (${columns})
    select ${columns} from jsonb_populate_recordset(null::search_terms, ?::jsonb)`,
    [JSON.stringify(rows)],
  );
}

/** After a property's stored values were changed in SQL. The caller holds `lockDefinitions`. */
export async function replaceValueTerms(
  { em }: TenantContext,
  category: Category,
  key: string,
): Promise<void> {
  const ofNumbersAndTexts = [`%${key}#`, `%${key}/`];
  await em.execute(
    `delete from search_terms where (starts_with(term, ?) or starts_with(term, ?))
      and report_id in (select id from reports where category_id = ?)`,
    [...ofNumbersAndTexts, category.id],
  );
  await em.execute(
    `insert into search_terms (report_id, term, spelling, audience)
    select id, term, '', 'staff' from reports, value_terms(jsonb_build_object(?::text, properties -> ?)) term
    where category_id = ?`,
    [key, key, category.id],
  );
}

/** Terms say nothing of a report's status or audience: a search reads those from the report. */
export async function reindexSearchTerms(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  if (event === 'report.created') await addTerms(ctx, [report]);
  else if (fields.some((field) => /^(comment$|place$|properties\.)/.test(field))) {
    await replaceTerms(ctx, [report]);
  } else if (fields.includes('contact') || fields.includes('keptAt')) {
    await replaceDeskTerms(ctx, [report]);
  }
}
