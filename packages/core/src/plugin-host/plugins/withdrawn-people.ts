import type { Page } from '@reunion/contracts';
import type { Withdrawal, WithdrawalQuery } from '@reunion/plugin-sdk/server';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';

interface Row {
  id: string;
  at: Date | string;
  sourceId: string | null;
  expiresAt: Date | string | null;
}

const iso = (time: Date | string): string => new Date(time).toISOString();

/** Triggers on `reports` write the table. A report that is back in view has no withdrawal. */
export async function listWithdrawals(
  { em }: TenantContext,
  format: string,
  { from, ...query }: WithdrawalQuery,
): Promise<Page<Withdrawal>> {
  const [until, audience] =
    from === 'public'
      ? ['public_until', `r.audience = 'public'`]
      : ['open_until', 'r.restricted_to is null'];
  const page = await paginate(
    query,
    ({ where: { id }, limit }) =>
      em.execute<Row[]>(
        `select w.id, ${until} as at, source.id as "sourceId", source.expires_at as "expiresAt"
        from withdrawn_people w
          left join source_records s on s.report_id = w.id and s.kind = 'report',
          lateral (select coalesce(s.source_id, w.source_id) as id, coalesce(s.format, w.format) as format,
            coalesce(s.expires_at, w.expires_at) as expires_at) source
        where w.id > ? and ${until} is not null
          and (source.id is null or source.format = ? and source.expires_at <= ?)
          and not exists (select from reports r
            where r.id = w.id and r.status = 'open' and r.deleted_at is null and ${audience})
        order by w.id limit ?`,
        [...Object.values(id), format, clock.now(), limit],
      ),
    'oldest',
  );
  return mapPage(page, ({ id, at, sourceId, expiresAt }) => ({
    reportId: id,
    at: iso(at),
    source: sourceId && expiresAt ? { id: sourceId, expiresAt: iso(expiresAt) } : undefined,
  }));
}
