import { Category } from '../../model/category.entity.ts';
import { lockCases } from '../../model/locks.ts';
import { IS_MERGED } from '../../model/merged-reports.ts';
import type { Report } from '../../model/report.entity.ts';
import { ACTIVE_STATUSES } from '../../model/report.policy.ts';
import type { TenantContext } from '../../platform/context.ts';
import { arrayOf, type Sql, sql } from '../../platform/db/sql.ts';
import type { Described } from './profile.ts';

/** A report as it was when it was read. `version` changes with every write to its row or its category's. */
export type Snapshot = Described &
  Pick<Report, 'id' | 'status' | 'audience' | 'mergedIntoId'> & { version: string };

/** A report with the duplicates that were merged into it. Its matches are those of them all. */
export type Case = Snapshot & {
  /** Those that are compared. */
  duplicates: Snapshot[];
  /** Of them all. */
  duplicateIds: string[];
};

type Row = Omit<Snapshot, 'category'> & { categoryId: string };

const VERSION = `xmin::text || ' ' || (select xmin::text from categories where id = category_id)`;
const IS_ACTIVE = sql`status in (${ACTIVE_STATUSES}) and deleted_at is null`;
/** Each is compared with each of the other side, so this bounds the work that one case can cause. */
const MOST_DUPLICATES = 10;

/** Plain rows, since a run reads many and keeps few. */
async function readWhere(
  { em }: TenantContext,
  where: Sql,
  order = 'order by id desc',
): Promise<Snapshot[]> {
  const rows = await em.execute<Row[]>(
    `select id, ${VERSION} as version, category_id as "categoryId", direction, status, audience,
      merged_into_id as "mergedIntoId", occurred_on::text as "occurredOn", place, comment, properties
    from reports where ${where.text} ${order}`,
    where.params,
  );
  const snapshots: Snapshot[] = [];
  const categories = new Map<string, Category>();
  for (const { categoryId: id, ...row } of rows) {
    const category = categories.get(id) ?? (await em.findOneOrFail(Category, id));
    categories.set(id, category);
    snapshots.push({ ...row, category });
  }
  return snapshots;
}

function anyOf(ids: string[]): Sql {
  return sql`any(${arrayOf(new Set(ids))}::uuid[])`;
}

/** The next active reports and merged duplicates among these. They stay as they are until the commit. */
export async function holdMatchable(
  ctx: TenantContext,
  among: Sql,
  { after, limit }: { after: string; limit: number },
): Promise<Snapshot[]> {
  await lockCases(ctx);
  const where = sql`${among} and id > ${after} and (${IS_ACTIVE} or ${IS_MERGED})`;
  return readWhere(ctx, where, `order by id limit ${limit} for share`);
}

async function readDuplicates(ctx: TenantContext, keptIds: string[]): Promise<Snapshot[]> {
  return keptIds.length > 0
    ? readWhere(ctx, sql`merged_into_id = ${anyOf(keptIds)} and ${IS_MERGED}`)
    : [];
}

/** The pending and open cases that these reports are part of. */
export async function readCases(ctx: TenantContext, ids: string[]): Promise<Case[]> {
  if (ids.length === 0) return [];

  const keptIds = sql`select case when ${IS_MERGED} then merged_into_id else id end
    from reports where id = ${anyOf(ids)}`;
  const kept = await readWhere(ctx, sql`id = any(array(${keptIds})) and ${IS_ACTIVE}`);
  const merged = await readDuplicates(
    ctx,
    kept.map(({ id }) => id),
  );
  return kept.map((report) => {
    const own = merged.filter(({ mergedIntoId }) => mergedIntoId === report.id);
    const duplicateIds = own.map(({ id }) => id);
    return { ...report, duplicates: own.slice(0, MOST_DUPLICATES), duplicateIds };
  });
}

export function reportsOf(one: Case): Snapshot[] {
  return [one, ...one.duplicates];
}

/** Gives a test of whether a case's reports are still as they were read. They stay so until the commit. */
export async function holdCases(
  { em }: TenantContext,
  cases: Case[],
): Promise<(one: Case) => boolean> {
  const ids = anyOf(cases.flatMap(reportsOf).map(({ id }) => id));
  const rows = await em.execute<Pick<Snapshot, 'id' | 'version'>[]>(
    `select id, ${VERSION} as version from reports where id = ${ids.text} order by id for share`,
    ids.params,
  );
  const versions = new Map(rows.map(({ id, version }) => [id, version]));
  return (one) => reportsOf(one).every(({ id, version }) => versions.get(id) === version);
}
