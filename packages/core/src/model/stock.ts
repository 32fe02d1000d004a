import { addDays, type ProblemCode } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { TenantContext, TenantScope } from '../platform/context.ts';
import { runSql } from '../platform/db/run-sql.ts';
import { arrayOf, sql } from '../platform/db/sql.ts';
import { UNDER_WAY } from './conversation.policy.ts';
import { REPORT_PARTS } from './find-reports.ts';
import { Report, type ShownReport } from './report.entity.ts';
import { ACTIVE_STATUSES } from './report.policy.ts';

const MOST_NAMED = 10;

/** Where a thing is. What is inside another has that one's. */
export const SPOT_FIELDS = ['officeId', 'keptAt', 'transferId'] as const;
export type Spot = Pick<Report, (typeof SPOT_FIELDS)[number]>;

export function spotOf({ officeId, keptAt, transferId }: Spot): Spot {
  return { officeId, keptAt, transferId };
}

/** Clerks type "b2" for "B2 ". */
export function sameShelf(one: string, other: string): boolean {
  return shelfKey(one) === shelfKey(other);
}

function shelfKey(shelf: string): string {
  return shelf.toLowerCase().replaceAll(/\s/g, '');
}

/** Whether a field of a report says where it is kept, and nothing of what it is. */
export function isCustodyField(field: string): boolean {
  return field === 'containerId' || SPOT_FIELDS.some((one) => one === field);
}

/** Whether a change did nothing but move a thing, which no match depends on. */
export function onlyMoves(fields: string[]): boolean {
  return fields.length > 0 && fields.every(isCustodyField);
}

/** It stays on the books of the office that sent it until another says that it has it. */
export function isInTransit({ inStock, transferId }: ShownReport): boolean {
  return inStock && transferId !== null;
}

export function dueOnOf({ inStock, occurredOn, category }: ShownReport): string | null {
  return inStock ? addDays(occurredOn, category.holdDays) : null;
}

export function findContents({ em }: TenantContext, containers: Report[]): Promise<Report[]> {
  return em.find(
    Report,
    { containerId: containers.map(({ id }) => id), deletedAt: null },
    { populate: REPORT_PARTS, strategy: 'select-in', orderBy: { id: 'asc' } },
  );
}

/**
 * Those that someone has claimed or been matched with, or that hold something of that kind. A strong
 * suggestion counts, until staff reject it. Weaker ones are so common that nothing could ever go.
 */
export async function findSpokenFor(
  scope: TenantScope | TenantContext,
  things: { id: string }[],
): Promise<Set<string>> {
  const rows = await runSql<{ id: string }>(
    scope,
    sql`select given.id from unnest(${arrayOf(things.map(({ id }) => id))}::uuid[]) given (id),
      lateral (select given.id union all
        select id from reports where container_id = given.id and in_stock) part (id)
    where (select true from conversations
        where report_id = part.id and kind = 'claim' and state in (${UNDER_WAY}) limit 1)
      or (select true from matches where found_id = part.id
        and (state = 'confirmed' or state = 'suggested' and assessment ->> 'band' = 'strong')
        and (select deleted_at is null and (matches.state = 'confirmed' or status in (${ACTIVE_STATUSES}))
          from reports where id = lost_id)
        limit 1)`,
  );
  return new Set(rows.map(({ id }) => id));
}

/** Those that a transfer or a stocktake has missed, and that nobody has seen since. */
export async function findMissing(
  scope: TenantScope | TenantContext,
  things: { id: string }[],
): Promise<Set<string>> {
  const rows = await runSql<{ id: string }>(
    scope,
    sql`select id from unnest(${arrayOf(things.map(({ id }) => id))}::uuid[]) given (id)
    where (select step in ('missing', 'not-found') from custody_entries
      where report_id = given.id order by position desc limit 1)`,
  );
  return new Set(rows.map(({ id }) => id));
}

/** A refusal that names the things in the way. `reportIds` has them all, for a page to mark. */
export function problemWith(
  code: ProblemCode,
  things: Pick<Report, 'id' | 'reference'>[],
): Problem {
  const named = things.slice(0, MOST_NAMED).map(({ reference }) => reference);
  return new Problem(code, {
    references: [...named, ...(things.length > MOST_NAMED ? ['…'] : [])].join(', '),
    reportIds: things.map(({ id }) => id).join(),
  });
}

export function refuseAny(code: ProblemCode, things: Report[]): void {
  if (things.length > 0) throw problemWith(code, things);
}
