import type { Category } from '../../model/category.entity.ts';
import { visibilityCondition } from '../../model/report-visibility.ts';
import type { ShownReport } from '../../model/report.entity.ts';
import type { TenantScope } from '../../platform/context.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
// Lists are most of the traffic, and the ORM would take several times as long over them as the
// database does. So they read plain rows, without a transaction.

type Row = Omit<ShownReport, 'category'> & { categoryId: string };

const CATEGORIES = `select id, key, name, translations, subject, enabled, version, archived, properties,
  name_required as "nameRequired", photo_required as "photoRequired",
  full_place_required as "fullPlaceRequired", expires_after_days as "expiresAfterDays",
  deletes_after_days as "deletesAfterDays", hold_days as "holdDays",
  term_format as "termFormat"
  from categories order by key`;

const COLUMNS = sql`id, reference, category_id as "categoryId", direction, status, outcome, audience,
  to_char(occurred_on, 'YYYY-MM-DD') as "occurredOn", place, comment, properties, contact,
  contact_confirmed as "contactConfirmed", kept_at as "keptAt", taken_over as "takenOver",
  office_id as "officeId", transfer_id as "transferId", container_id as "containerId", in_stock as "inStock",
  merged_into_id as "mergedIntoId", reporter_id as "reporterId", filed_by_staff as "filedByStaff",
  closed_by_staff as "closedByStaff", created_at as "createdAt", updated_at as "updatedAt",
  renewed_at as "renewedAt", reminded_at as "remindedAt", listed_until as "listedUntil",
  occurred_time as "occurredTime", urgent, to_json(restricted_to) as "restrictedTo",
  death_untold as "deathUntold", condition, facility, consent,
  deleted_at as "deletedAt", hidden_reason as "hiddenReason", version,
  array_to_json(array(
    select json_build_object('id', photos.id, 'width', width, 'height', height, 'staffOnly', staff_only,
      'ageTaken', age_taken)
    from photos where report_id = reports.id order by photos.id)) as photos`;

/** A reader of lists, with the tenant's categories. Other requests share those, so never change them. */
export interface ListScope extends TenantScope {
  categories: Category[];
}

export async function withCategories(scope: TenantScope): Promise<ListScope> {
  return {
    ...scope,
    categories: await scope.platform.db.lookUp<Category>(scope.tenant.id, CATEGORIES, []),
  };
}

function allOf(conditions: Sql[]): Sql {
  return joinSql(
    conditions.map((condition) => sql`(${condition})`),
    ' and ',
  );
}

/** Holds for the rows of `reports` that the viewer may see and that pass the filters. */
export function whereVisible({ viewer, categories }: ListScope, filters: Sql[]): Sql {
  return allOf([visibilityCondition(viewer, categories), ...filters]);
}

function withCategory<Read extends Row>(scope: ListScope, rows: Read[]): (Read & ShownReport)[] {
  return rows.flatMap((row) => {
    const category = scope.categories.find(({ id }) => id === row.categoryId);
    return category ? Object.assign(row, { category }) : [];
  });
}

interface Slice {
  order: 'asc' | 'desc';
  limit: number;
}

export function readReports(
  scope: ListScope,
  filters: Sql[],
  slice: Slice,
): Promise<ShownReport[]> {
  return readWithDeleted(scope, [whereVisible(scope, filters)], slice);
}

/** It applies no rule of who sees what, so it is only for staff. */
export async function readWithDeleted(
  scope: ListScope,
  filters: Sql[],
  { order, limit }: Slice,
): Promise<ShownReport[]> {
  const { text, params } = sql`select ${COLUMNS} from reports where ${allOf(filters)}
    order by id ${order === 'asc' ? sql`asc` : sql`desc`} limit ${limit}`;
  return withCategory(scope, await scope.platform.db.inTenant<Row>(scope.tenant.id, text, params));
}

/**
 * The first reports of `hits` that pass, in its order and with its `distance`. `offset 0` keeps the
 * planner to a loop over the hits, which stops when the page is full.
 */
export async function readHits(
  scope: ListScope,
  hits: Sql,
  filters: Sql[],
  limit: number,
): Promise<(ShownReport & { distance: number })[]> {
  const { text, params } = sql`select report.*, distance from (${hits}) hit, lateral (
    select ${COLUMNS} from reports where id = hit.id and ${whereVisible(scope, filters)} offset 0
  ) report limit ${limit}`;
  const { db } = scope.platform;
  return withCategory(
    scope,
    await db.inTenant<Row & { distance: number }>(scope.tenant.id, text, params),
  );
}
