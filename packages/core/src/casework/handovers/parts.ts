// What can go along in a handover: what is in the thing, or what it is in and all else in that.
import type { HandoverPart, NewHandover } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { Conversation } from '../../model/conversation.entity.ts';
import { findClaimsUnderWay } from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { findOwner, isSameOwner, type Owner } from '../../model/owners.ts';
import { Report } from '../../model/report.entity.ts';
import { findContents, refuseAny } from '../../model/stock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { moveThing } from '../../reports/custody/move-thing.ts';

export interface Part extends Owner {
  report: Report;
  /** Those that are undecided. */
  openClaims: Conversation[];
}

export interface Parts {
  container: Part | null;
  contents: Part[];
}

async function partOf(ctx: TenantContext, report: Report): Promise<Part> {
  const claims = await findClaimsUnderWay(ctx, report);
  const openClaims = claims.filter(({ state }) => state === 'open');
  return { report, openClaims, ...(await findOwner(ctx, report)) };
}

export async function findParts(ctx: TenantContext, found: Report): Promise<Parts> {
  const bag = found.containerId
    ? await ctx.em.findOneOrFail(Report, found.containerId, { populate: REPORT_PARTS })
    : null;
  const contents: Part[] = [];
  for (const inside of await findContents(ctx, [bag ?? found])) {
    if (inside !== found && inside.inStock) contents.push(await partOf(ctx, inside));
  }
  return { container: bag && (await partOf(ctx, bag)), contents };
}

export function awaitedBy(part: Part, owner: Owner): HandoverPart['awaitedBy'] {
  if (!part.claim && !part.lost) return 'nobody';
  return isSameOwner(part, owner) ? 'same-owner' : 'someone-else';
}

/** Leaves behind what staff take out, and refuses to give away what may be someone else's. */
export async function packParts(
  ctx: TenantContext,
  found: Report,
  owner: Owner,
  { withContainer, takeOutIds, sameOwnerIds }: NewHandover,
): Promise<Part[]> {
  const { container, contents } = await findParts(ctx, found);
  if (container && !withContainer) return [];
  if (withContainer && !container) {
    throw new Problem('changed_meanwhile', { reportId: found.id, version: found.version });
  }

  const staying = contents.filter(({ report }) => takeOutIds.includes(report.id));
  const going = [
    ...(container ? [container] : []),
    ...contents.filter((one) => !staying.includes(one)),
  ];
  const inDoubt = going.filter((part) => awaitedBy(part, owner) === 'someone-else');
  refuseAny(
    'contents_spoken_for',
    inDoubt.map(({ report }) => report).filter(({ id }) => !sameOwnerIds.includes(id)),
  );
  for (const { report } of staying) await moveThing(ctx, report, { containerId: null });
  return going;
}
