import { Problem } from '@reunion/contracts/server';
import { findApprovedClaim, findCounterpart } from '../../model/find-case.ts';
import { hasOffices } from '../../model/office.entity.ts';
import type { Report } from '../../model/report.entity.ts';
import {
  findContents,
  findMissing,
  findSpokenFor,
  isInTransit,
  problemWith,
} from '../../model/stock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { type Guard, outcomeOf } from './change.ts';

async function findAwaitedContents(ctx: TenantContext, container: Report): Promise<Report[]> {
  const awaited: Report[] = [];
  for (const inside of await findContents(ctx, [container])) {
    if ((await findApprovedClaim(ctx, inside)) ?? (await findCounterpart(ctx, inside)))
      awaited.push(inside);
  }
  return awaited;
}

/**
 * What is on its way can only be written off, and a portal with offices disposes of nothing that
 * someone wants, or that it cannot find.
 * A bag goes home with another report's match inside it only by a handover, which checks whose that is.
 */
export const respectCustody: Guard = async (ctx, report, change) => {
  const outcome = outcomeOf(report, change);
  if (!report.inStock || outcome === 'withdrawn') return undefined;
  if (isInTransit(report)) return problemWith('in_transit', [report]);

  if (outcome === 'disposed') {
    if (!(await hasOffices(ctx))) return undefined;
    if ((await findSpokenFor(ctx, [report])).size > 0) return problemWith('spoken_for', [report]);
    const isMissing = (await findMissing(ctx, [report])).size > 0;
    return isMissing ? problemWith('not_seen', [report]) : undefined;
  }
  if (change.handedOver && change.by !== 'system') return undefined;
  const awaited = await findAwaitedContents(ctx, report);
  return awaited.length > 0 ? problemWith('contents_spoken_for', awaited) : undefined;
};

/** A merge takes nothing off an office's books that the report that stays is not on. */
export const keepOnShelf: Guard = async (ctx, duplicate, { kept }) => {
  if (!duplicate.inStock) return undefined;
  const saysWhere =
    isInTransit(duplicate) ||
    (duplicate.officeId !== null && !kept?.officeId) ||
    (!kept?.inStock && (await hasOffices(ctx))) ||
    (await findContents(ctx, [duplicate])).length > 0;
  return saysWhere ? new Problem('merge_would_unshelve') : undefined;
};
