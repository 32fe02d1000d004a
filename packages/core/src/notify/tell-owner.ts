// Keeps an owner up to date once they have been told that a thing is theirs.
import { findDuplicatesOf } from '../model/find-case.ts';
import { REPORT_PARTS } from '../model/find-reports.ts';
import { isMerged } from '../model/merged-reports.ts';
import { isSameOwner, findOwner, type Owner } from '../model/owners.ts';
import type { ReportChange } from '../model/reactions.ts';
import { Report } from '../model/report.entity.ts';
import { isActive } from '../model/report.policy.ts';
import { findSpokenFor } from '../model/stock.ts';
import type { TenantContext } from '../platform/context.ts';
import { dropPromises } from './call-queue.ts';
import { notifyReporter, notifySender } from './notify.ts';

type Happening = 'moved' | 'sent' | 'with-proxy';

/** Someone who has both a claim and a report of the loss hears it once, through the claim. */
export async function tellOwner(
  ctx: TenantContext,
  { claim, lost }: Owner,
  what: Happening,
): Promise<void> {
  if (claim) {
    await dropPromises(ctx, claim.report, ['claim-moved']);
    await notifySender(ctx, { kind: `claim-${what}`, report: claim.report, conversation: claim });
  }
  if (!lost) return;

  const duplicates = (await findDuplicatesOf(ctx, lost)).filter(isMerged);
  for (const report of claim?.madePair ? duplicates : [lost, ...duplicates]) {
    if (isSameOwner({ claim }, { lost: report })) continue;
    await dropPromises(ctx, report, ['match-moved']);
    await notifyReporter(ctx, { kind: `match-${what}`, report });
  }
}

/** The place to collect this thing is no longer the one that its owner was given. */
async function tellOfMove(ctx: TenantContext, found: Report): Promise<void> {
  if (!found.inStock || !isActive(found)) return;
  const owner = await findOwner(ctx, found);
  if (!owner.claim && !owner.lost) return;

  const bag = found.containerId && (await ctx.em.findOneOrFail(Report, found.containerId));
  const hearsOfBag = bag && isActive(bag) && isSameOwner(owner, await findOwner(ctx, bag));
  if (!hearsOfBag) await tellOwner(ctx, owner, 'moved');
}

/** The same for many things, of which few have an owner. */
export async function tellOfMoves(ctx: TenantContext, things: { id: string }[]): Promise<void> {
  const ids = [...(await findSpokenFor(ctx, things))];
  const parts = { populate: REPORT_PARTS, strategy: 'select-in' } as const;
  for (const found of await ctx.em.find(Report, ids, parts)) await tellOfMove(ctx, found);
}

export async function announceMove(
  ctx: TenantContext,
  { report, fields }: ReportChange,
): Promise<void> {
  if (fields.includes('officeId') || fields.includes('transferId')) await tellOfMove(ctx, report);
}
