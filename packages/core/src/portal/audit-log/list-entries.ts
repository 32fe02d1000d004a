import type { FilterQuery } from '@mikro-orm/postgresql';
import { type AuditQuery, issue, type Page, phoneSchema } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { validate as isId } from 'uuid';
import { User } from '../../model/account.entities.ts';
import { findIdsLabelled } from '../../model/audit-labels.ts';
import { AuditEntry } from '../../model/audit.ts';
import { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { sqlFilter, wordFilters } from '../../platform/db/text-filter.ts';
import { compactIdentifier } from '../../platform/spelling.ts';

type Filter = FilterQuery<AuditEntry>;

const IDS = { fields: ['id'], disableIdentityMap: true } as const;
const ABOUT = 'id in (select entry_id from audit_records where record_id in (?))';

async function doneBy({ em }: TenantContext, who: string): Promise<Filter> {
  if (isId(who)) return { $or: [{ actorId: who }, { apiKeyId: who }] };

  const named = (): object[] => wordFilters(who, ['first_name', 'last_name', 'email', 'phone']);
  const addressed = await em.find(User, { email: who.toLowerCase() }, IDS);
  const users = addressed.length > 0 ? addressed : await em.find(User, { $and: named() }, IDS);
  return { actorId: users.map(({ id }) => id) };
}

async function findRecordIds(ctx: TenantContext, record: string): Promise<string[]> {
  if (isId(record)) return [record];
  if (record.includes('@')) {
    const email = record.toLowerCase();
    const accounts = await ctx.em.find(User, { email }, IDS);
    return [...accounts.map(({ id }) => id), ...(await findIdsLabelled(ctx, email))];
  }

  const phone = phoneSchema(ctx.tenant.settings.country).safeParse(record).data;
  if (phone) return (await ctx.em.find(User, { phone }, IDS)).map(({ id }) => id);

  const reference = compactIdentifier(record).toUpperCase().replace(/^.../, '$&-');
  return (await ctx.em.find(Report, { reference }, IDS)).map(({ id }) => id);
}

/** Entries are ordered by the database's time, since the app chooses their ids. */
async function olderThan({ em }: TenantContext, cursor: string): Promise<Filter> {
  const last = await em.findOne(AuditEntry, { id: cursor });
  if (!last) throw invalidField('cursor', issue('cursor_invalid'));
  return sqlFilter('(created_at, id) < (?::timestamptz, ?::uuid)', [last.createdAt, last.id]);
}

function startOfDay({ tenant }: TenantContext, sign: '>=' | '<', day: string, add = 0): Filter {
  const start = '(?::date + ?::int)::timestamp at time zone ?';
  return sqlFilter(`created_at ${sign} ${start}`, [day, add, tenant.settings.timeZone]);
}

export function listEntries(ctx: TenantContext, query: AuditQuery): Promise<Page<AuditEntry>> {
  const { who, kind, action, record, from, to, cursor } = query;

  return paginate(query, async ({ limit }) => {
    const recordIds = record ? await findRecordIds(ctx, record) : undefined;
    if (recordIds?.length === 0) return [];

    const filters: Filter[] = [{ ...(kind && { kind }), ...(action && { action }) }];
    if (who) filters.push(await doneBy(ctx, who));
    if (cursor) filters.push(await olderThan(ctx, cursor));
    if (recordIds) filters.push(sqlFilter(ABOUT, [recordIds]));
    if (from) filters.push(startOfDay(ctx, '>=', from));
    if (to) filters.push(startOfDay(ctx, '<', to, 1));
    const orderBy = { createdAt: 'desc', id: 'desc' } as const;
    return ctx.em.find(AuditEntry, { $and: filters }, { orderBy, limit });
  });
}
