import { isIdentifier, type ReportChanges } from '@reunion/contracts';
import { Category } from '../../model/category.entity.ts';
import { findOwnReport } from '../../model/find-reports.ts';
import type { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { isAmong, sql } from '../../platform/db/sql.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { limitFailures } from '../../platform/rate-limits.ts';
import { canBeLookedUp, neighbourhoodsOf, numberReadings } from './identifiers.ts';
import { lookupTerm } from './terms.ts';
import { searchWordsOf } from './words.ts';

const HOUR_S = 60 * 60;
export const LOOKUPS = { name: 'identifier-lookups', max: 30, seconds: HOUR_S };

// Visitors can shed a cookie, so only their numbers tell a guesser from a crowd at one address.
// A crowd's lie far apart. Guessing pays only near a number that is known, or by the thousand.
export const NEAR_MISSES = { name: 'identifier-near-misses', max: 30, seconds: HOUR_S };
export const MISSES = { name: 'identifier-misses', max: 300, seconds: HOUR_S };

/** Every way for an account to learn whether a number is in the portal counts, whatever it finds. */
async function countLookup({ platform, tenant, viewer, client }: RequestScope): Promise<void> {
  if (isStaff(viewer)) return;
  await platform.rateLimits.counter(tenant.id, LOOKUPS, viewer.userId ?? client.network).take();
}

function numbersIn(q = ''): string[] {
  return numberReadings(searchWordsOf(q))
    .map(({ text }) => text)
    .filter(canBeLookedUp);
}

/** A word in a text is no hit, or a guesser could post a report that holds all their guesses. */
async function withIdentifier<Hit extends { id: string }>(
  scope: RequestScope,
  reports: Hit[],
  numbers: string[],
): Promise<Hit[]> {
  if (reports.length === 0) return [];
  const terms = await runSql<{ id: string }>(
    scope,
    sql`select report_id as id from search_terms
    where term in (${numbers.map(lookupTerm)}) and property <> ''
      and ${isAmong(sql`report_id`, reports)}`,
  );
  return reports.filter(({ id }) => terms.some((term) => term.id === id));
}

export function holdsNumber(q?: string): boolean {
  return numbersIn(q).length > 0;
}

/**
 * The hits that bear the number, for a visitor whose `network` is one person, as a phone number is.
 * No crowd shares it, so they have an account's limit.
 */
export async function lookUpAsOnePerson<Hit extends { id: string }>(
  scope: RequestScope,
  q: string,
  search: () => Promise<{ items: Hit[] }>,
): Promise<Hit[]> {
  if (!holdsNumber(q)) return [];
  await countLookup(scope);
  return withIdentifier(scope, (await search()).items, numbersIn(q));
}

export async function limitSavedSearch(scope: RequestScope, q?: string): Promise<void> {
  if (holdsNumber(q)) await countLookup(scope);
}

/** Past a limit, a number that is there is refused too, or the refusals would tell which are. */
export async function limitNumberSearch<Found extends { items: { id: string }[] }>(
  scope: RequestScope,
  q: string | undefined,
  search: () => Promise<Found>,
): Promise<Found> {
  const { platform, tenant, viewer, client } = scope;
  const numbers = numbersIn(q);
  if (numbers.length === 0) return search();
  if (viewer.userId) return countLookup(scope).then(search);

  // Of every reading, since a word before the number can add digits to it.
  const neighbourhoods = new Set(numbers.flatMap(neighbourhoodsOf));
  const counters = [
    ...[...neighbourhoods].map((near) =>
      platform.rateLimits.counter(tenant.id, NEAR_MISSES, `${client.network} ${near}`),
    ),
    platform.rateLimits.counter(tenant.id, MISSES, client.network),
  ];
  const isHit = async ({ items }: Found): Promise<boolean> =>
    (await withIdentifier(scope, items, numbers)).length > 0;
  return limitFailures(`lookup ${tenant.id} ${client.network}`, counters, search, isHit);
}

type Target = { category: string } | { reportId: string };

async function storedOf(
  ctx: TenantContext,
  target: Target,
): Promise<{ category: Category | null; properties: Report['properties'] }> {
  if ('reportId' in target) return findOwnReport(ctx, target.reportId);
  return { category: await ctx.em.findOne(Category, { key: target.category }), properties: {} };
}

/** The matcher tells a reporter when their number is on another report, so writing one is a try. */
export async function limitNumberWrite(
  scope: RequestScope,
  target: Target,
  values: ReportChanges['properties'],
): Promise<void> {
  if (!values || isStaff(scope.viewer)) return;

  const { category, properties } = await transaction(scope, (ctx) => storedOf(ctx, target));
  const isNew = (key: string): boolean =>
    (values[key] ?? '') !== '' && values[key] !== properties[key];
  for (const property of category?.properties ?? []) {
    if (isIdentifier(property) && isNew(property.key)) await countLookup(scope);
  }
}
