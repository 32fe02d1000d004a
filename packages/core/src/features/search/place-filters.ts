import type { FilterQuery } from '@mikro-orm/postgresql';
import { MAX_PLACE_LEVELS } from '@reunion/contracts';
import type { TenantScope } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import type { Category } from '../categories/category.entity.ts';
import { SEPARATOR } from '../places/place-key.ts';
import type { Report } from '../reports/report.entity.ts';
import { isStaff, publicPlaceDepth } from '../reports/report.policy.ts';
import { placeTerm } from './terms.ts';

const HAS_TERM = 'exists (select from search_terms where report_id = id and term = ?)';

/** A level that the path leaves empty may be any place. */
export function placeFilters(
  { viewer, tenant }: TenantScope,
  categories: Category[],
  path: string,
): FilterQuery<Report>[] {
  const names = path.split(SEPARATOR).map((name) => name.trim());
  // Not the tenant's own number: a report keeps the levels that it was filed with.
  if (names.slice(MAX_PLACE_LEVELS).some(Boolean)) return [{ id: [] }];

  const filters: FilterQuery<Report>[] = names
    .flatMap((name, level) => (name ? [sqlFilter(HAS_TERM, [placeTerm(level, name)])] : []))
    .toReversed();

  // Whether a found person is in the result would tell the part of their place that is for staff.
  if (!isStaff(viewer) && names.slice(publicPlaceDepth(tenant.settings)).some(Boolean)) {
    const things = categories.filter(({ subject }) => subject !== 'person');
    const own = viewer.userId ? [{ reporterId: viewer.userId }] : [];
    filters.push({ $or: [{ direction: 'lost' }, { category: things }, ...own] });
  }
  return filters;
}
