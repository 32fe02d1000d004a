import { Category } from '../../model/category.entity.ts';
import type { Report } from '../../model/report.entity.ts';
import { ACTIVE_STATUSES } from '../../model/report.policy.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Described } from './profile.ts';

/** A report as it was when it was read. `version` changes with every write to its row or its category's. */
export type Snapshot = Described & Pick<Report, 'id' | 'status' | 'audience'> & { version: string };

type Row = Omit<Snapshot, 'category'> & { categoryId: string };

const VERSION = `xmin::text || ' ' || (select xmin::text from categories where id = category_id)`;

/** Those that are pending or open. Plain rows, since a run reads many and keeps few. */
export async function readSnapshots({ em }: TenantContext, ids: string[]): Promise<Snapshot[]> {
  if (ids.length === 0) return [];

  const rows = await em.execute<Row[]>(
    `select id, ${VERSION} as version, category_id as "categoryId", direction, status, audience,
      occurred_on::text as "occurredOn", place, comment, properties
    from reports where id in (?) and status in (?) and deleted_at is null`,
    [[...new Set(ids)], ACTIVE_STATUSES],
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

/** Whether these reports are still as they were read. They then stay so until the commit. */
export async function holdUnchanged({ em }: TenantContext, reports: Snapshot[]): Promise<boolean> {
  const rows = await em.execute<Pick<Snapshot, 'id' | 'version'>[]>(
    `select id, ${VERSION} as version from reports where id in (?) order by id for share`,
    [reports.map(({ id }) => id)],
  );
  const versions = new Map(rows.map(({ id, version }) => [id, version]));
  return reports.every(({ id, version }) => versions.get(id) === version);
}
