import { audiencesOf, MAX_PLACE_LEVELS, splitPlace, type Viewer } from '@reunion/contracts';
import type { Category } from '../../model/category.entity.ts';
import { isStaff, publicPlaceDepth } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { isAmong, type Sql, sql } from '../../platform/db/sql.ts';
import { type FilterIndex, TERMS } from './filter-index.ts';
import { possiblyIn } from './place-marks.ts';
import { placeTerm } from './terms.ts';

/** The conditions under which a report has all of these place terms, for this viewer. */
export type PlaceTest = (viewer: Viewer, terms: string[]) => Sql[];

/** For the few reports that an index has found. Joins would take longer to plan than this to run. */
export const testEachReport: PlaceTest = (viewer, terms) => [
  sql`array[${terms}] <@ array(select term from search_terms
    where report_id = id and term > '@' and term < 'A' and audience in (${audiencesOf(viewer.role)}))`,
];

/** For a statement that may read all reports. */
export const joinEachLevel: PlaceTest = (viewer, terms) =>
  terms.map(
    (term) => sql`exists (select from search_terms where report_id = id and term = ${term}
      and audience in (${audiencesOf(viewer.role)}))`,
  );

export function namesIn(path: string): string[] {
  return splitPlace(path).map((name) => name.trim());
}

/** The deepest first. */
function termsIn(names: string[]): string[] {
  return names.flatMap((name, level) => (name ? [placeTerm(level, name)] : [])).toReversed();
}

export function placeIndexes(path: string): FilterIndex[] {
  const names = namesIn(path).slice(0, MAX_PLACE_LEVELS);
  return termsIn(names).map((term) => ({
    ...TERMS,
    ranges: [{ low: sql`${term}`, high: sql`${term}` }],
    entryFits: possiblyIn(names),
  }));
}

/** A level that the path leaves empty may be any place. */
export function placeFilters(
  { viewer, tenant }: TenantScope,
  categories: Category[],
  path: string,
  test: PlaceTest,
): Sql[] {
  const names = namesIn(path);
  // Not the tenant's own number: a report keeps the levels that it was filed with.
  if (names.slice(MAX_PLACE_LEVELS).some(Boolean)) return [sql`false`];

  const terms = termsIn(names);
  const filters = terms.length > 0 ? test(viewer, terms) : [];

  // Whether a found person is in the result would tell the part of their place that is for staff.
  if (!isStaff(viewer) && names.slice(publicPlaceDepth(tenant.settings)).some(Boolean)) {
    const things = categories.filter(({ subject }) => subject !== 'person');
    filters.push(
      sql`direction = 'lost' or ${isAmong(sql`category_id`, things)} or reporter_id = ${viewer.userId}`,
    );
  }
  return filters;
}
