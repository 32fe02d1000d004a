import { findDuplicatesOf } from '../model/find-case.ts';
import { isMerged } from '../model/merged-reports.ts';
// Keeps an owner up to date once they have been told that a thing is theirs.
import { isSameOwner, findOwner, type Owner } from '../model/owners.ts';
import { findHandoverOf } from '../model/pick-up.ts';
import type { ReportChange } from '../model/reactions.ts';
import { Report } from '../model/report.entity.ts';
import { isActive } from '../model/report.policy.ts';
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
export async function tellOfMove(ctx: TenantContext, found: Report): Promise<void> {
  if (!found.inStock || !isActive(found)) return;
  const owner = await findOwner(ctx, found);
  // A find that is reopened keeps its match with the loss that its handover closed.
  if (owner.lost && (await findHandoverOf(ctx, owner.lost))) owner.lost = null;
  if (!owner.claim && !owner.lost) return;

  const bag = found.containerId && (await ctx.em.findOneOrFail(Report, found.containerId));
  const hearsOfBag = bag && isActive(bag) && isSameOwner(owner, await findOwner(ctx, bag));
  if (!hearsOfBag) await tellOwner(ctx, owner, 'moved');
}

export async function announceMove(
  ctx: TenantContext,
  { report, fields }: ReportChange,
): Promise<void> {
  if (fields.includes('officeId') || fields.includes('transferId')) await tellOfMove(ctx, report);
}
