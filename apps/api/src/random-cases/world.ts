import type { CallView, NotificationView, ReportView } from '@reunion/contracts';
import {
  type Account,
  type ApiClient,
  bodyOf,
  type PeopledTenant,
  type TestPortal,
} from '@reunion/testing/portal';

/** A report's row, which also exists while no route shows it. */
export interface Row extends Pick<
  ReportView,
  'id' | 'direction' | 'subject' | 'status' | 'outcome' | 'comment' | 'mergedIntoId'
> {
  version: number;
  age: number | null;
  reporterId: string | null;
  filedByStaff: boolean;
  deleted: boolean;
}

export interface Snapshot {
  reports: Row[];
  claims: { id: string; reportId: string; senderId: string; state: string }[];
  /** Confirmed matches. */
  pairs: { id: string; lostId: string; foundId: string }[];
  /** By the id of their reader. */
  news: Map<string, NotificationView[]>;
  calls: CallView[];
}

/** A portal, and what the test knows that its people have seen and done. */
export interface World {
  portal: TestPortal;
  tenant: PeopledTenant;
  users: Account[];
  now: Snapshot;
  /** Each report as it was before its latest change, which is how a stale desk still shows it. */
  stale: Map<string, Row>;
  /** The comments that staff had before them when they published. No two are alike. */
  approved: Set<string>;
  /** Found people whom staff chose to show. */
  shown: Set<string>;
  /** Found reports that were last closed by a handover with the guardian check. */
  checked: Set<string>;
  /** Reports whose people staff have told of a death. */
  told: Set<string>;
  passDays(days: number): Promise<void>;
}

export function isActive(row: Row | undefined): boolean {
  return row !== undefined && !row.deleted && ['pending', 'open'].includes(row.status);
}

export async function itemsOf<Item>(client: ApiClient, path: string): Promise<Item[]> {
  return bodyOf(await client.get<{ items: Item[] }>(`${path}?limit=100`)).items;
}

export async function takeSnapshot({
  portal,
  tenant,
  users,
}: Pick<World, 'portal' | 'tenant' | 'users'>): Promise<Snapshot> {
  const rows = (select: string): string =>
    `(select coalesce(json_agg(t order by id), '[]') from (${select}) t)`;
  const [stored] = await portal.sql<Pick<Snapshot, 'reports' | 'claims' | 'pairs'>>(
    tenant,
    `select ${rows(`select r.id, direction, subject, status, outcome, comment, r.version,
        merged_into_id as "mergedIntoId", r.properties -> 'age' as age, reporter_id as "reporterId",
        filed_by_staff as "filedByStaff", deleted_at is not null as deleted
        from reports r join categories c on c.id = category_id`)} as reports,
      ${rows(`select id, report_id as "reportId", sender_id as "senderId", state from conversations`)} as claims,
      ${rows(`select id, lost_id as "lostId", found_id as "foundId" from matches where state = 'confirmed'`)} as pairs`,
  );
  if (!stored) throw new Error('The snapshot is empty');

  const news: Snapshot['news'] = new Map();
  for (const user of users) news.set(user.id, await itemsOf(user, '/notifications'));
  return { ...stored, news, calls: await itemsOf(tenant.staff, '/calls') };
}
