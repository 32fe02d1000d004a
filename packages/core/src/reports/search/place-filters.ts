import { audiencesOf, MAX_PLACE_LEVELS, type Viewer } from '@reunion/contracts';
import type { Category } from '../../model/category.entity.ts';
import { isStaff, publicPlaceDepth } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { isAmong, type Sql, sql } from '../../platform/db/sql.ts';
import { SEPARATOR } from '../places/place-key.ts';
import { placeTerm } from './terms.ts';

function hasTerm(viewer: Viewer, term: string): Sql {
  return sql`exists (select from search_terms where report_id = id and term = ${term}
    and audience in (${audiencesOf(viewer.role)}))`;
}

export function namesIn(path: string): string[] {
  return path.split(SEPARATOR).map((name) => name.trim());
}

/** A level that the path leaves empty may be any place. */
export function placeFilters(
  { viewer, tenant }: TenantScope,
  categories: Category[],
  path: string,
): Sql[] {
  const names = namesIn(path);
  // Not the tenant's own number: a report keeps the levels that it was filed with.
  if (names.slice(MAX_PLACE_LEVELS).some(Boolean)) return [sql`false`];

  const filters = names
    .flatMap((name, level) => (name ? [hasTerm(viewer, placeTerm(level, name))] : []))
    .toReversed();

  // Whether a found person is in the result would tell the part of their place that is for staff.
  if (!isStaff(viewer) && names.slice(publicPlaceDepth(tenant.settings)).some(Boolean)) {
    const things = categories.filter(({ subject }) => subject !== 'person');
    filters.push(
      sql`direction = 'lost' or ${isAmong(sql`category_id`, things)} or reporter_id = ${viewer.userId}`,
    );
  }
  return filters;
}
