import { createHash } from 'node:crypto';
import type { Direction, Subject } from '@reunion/contracts';
import { isMerged } from '../../model/merged-reports.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import type { TenantContext } from '../../platform/context.ts';
import { fullProfileOf, isPublished, type Profile, sharedProfileOf } from './profile.ts';
import type { Counts } from './rarity.ts';
import { countedTerms, identifierTerms, soughtTerms } from './terms.ts';

/**
 * `full` has every value of every pending or open report. `shared` has only what strangers see of
 * published ones, so nothing hidden can take a place among its candidates or move its counts.
 */
export interface Pool {
  view: 'full' | 'shared';
  subject: Subject;
}

export const READ_PER_TERM = 50;
export const MOST_CANDIDATES = 50;
/** A term with more reports than this is counted in a sample of one report in `SAMPLE`. */
const COUNTED_EXACTLY = 1000;
const SAMPLE = 32;

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

function keyOf({ view, subject }: Pool, term: string): string {
  return digestOf(`${view} ${subject} ${term}`).readBigInt64BE().toString();
}

function arrayOf(keys: Iterable<string>): string {
  return `{${[...keys].join(',')}}`;
}

const sampled = (term: string): string => `sampled ${term}`;

function keysOf(view: Pool['view'], profile: Profile, more: string[] = []): string[] {
  const counted = countedTerms(profile);
  // Drawn by content and not by id, so that the same reports always give the same counts.
  const inSample = digestOf(JSON.stringify(profile)).readUInt8() % SAMPLE === 0;
  const terms = [...counted, ...soughtTerms(profile), ...(inSample ? counted.map(sampled) : [])];
  return [...terms, ...more].map((term) => keyOf({ view, subject: profile.subject }, term));
}

/** For reports that have no keys yet. */
export async function addKeys({ em, tenant }: TenantContext, reports: Report[]): Promise<void> {
  const rows = reports
    .filter((report) => isActive(report) || isMerged(report))
    .map((report) => {
      const full = fullProfileOf(report);
      const shared = isPublished(report)
        ? keysOf('shared', sharedProfileOf(report, tenant.settings), identifierTerms(full))
        : [];
      return {
        id: report.id,
        direction: report.direction,
        keys: arrayOf(new Set([...keysOf('full', full), ...shared])),
      };
    });
  if (rows.length === 0) return;
  await em.execute(
    `insert into match_keys (key, direction, report_id) select unnest(keys), direction, id
    from json_to_recordset(?) as given (keys bigint[], direction text, id uuid)`,
    [JSON.stringify(rows)],
  );
}

/** The caller holds the report's lock, or has just made the report. */
export async function writeKeys(ctx: TenantContext, report: Report): Promise<void> {
  await ctx.em.execute('delete from match_keys where report_id = ?', [report.id]);
  await addKeys(ctx, [report]);
}

/**
 * The planner takes every key for a rare one, and would fetch and sort all the rows of a common one
 * before it applied the limit. Walking the index in order stops at the limit.
 */
async function walkIndex<Row extends object>(
  { em }: TenantContext,
  sql: string,
  params: unknown[],
): Promise<Row[]> {
  await em.execute('set local enable_bitmapscan = off');
  return em.execute<Row[]>(sql, params);
}

/** The reports that share the most and the rarest terms. Of a common term, the newest are read. */
export async function findByTerms(
  ctx: TenantContext,
  pool: Pool,
  direction: Direction,
  terms: string[],
): Promise<string[]> {
  if (terms.length === 0) return [];
  const keys = arrayOf(terms.map((term) => keyOf(pool, term)));
  const rows = await walkIndex<{ id: string }>(
    ctx,
    `select hit.report_id as id
    from unnest(?::bigint[]) as sought(key), lateral (
      select report_id, count(*) over () as reports from (
        select report_id from match_keys k where k.key = sought.key and k.direction = ?
        order by report_id desc limit ?
      ) newest
    ) hit
    group by 1 order by sum(1000000 / hit.reports) desc, 1 desc limit ?`,
    [keys, direction, READ_PER_TERM, MOST_CANDIDATES],
  );
  return rows.map(({ id }) => id);
}

export async function countTerms(ctx: TenantContext, pool: Pool, terms: string[]): Promise<Counts> {
  if (terms.length === 0) return () => 0;
  const count = (column: string, most: number): string =>
    `(select count(*)::int from (select from match_keys k where k.key = sought.${column}
      order by direction, report_id limit ${most}) rows)`;
  const rows = await walkIndex<{ count: number }>(
    ctx,
    `select case when exact.count < ${COUNTED_EXACTLY} then exact.count
      else greatest(exact.count, ${SAMPLE} * ${count('sample', 10 * COUNTED_EXACTLY)}) end as count
    from unnest(?::bigint[], ?::bigint[]) with ordinality as sought(key, sample, position),
      lateral (select ${count('key', COUNTED_EXACTLY)} as count offset 0) exact
    order by position`,
    [terms, terms.map(sampled)].map((some) => arrayOf(some.map((term) => keyOf(pool, term)))),
  );
  const counts = new Map(terms.map((term, index) => [term, rows[index]?.count]));
  return (term) => counts.get(term) ?? 0;
}
