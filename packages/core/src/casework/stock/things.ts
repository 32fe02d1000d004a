import { LockMode } from '@mikro-orm/postgresql';
import { isFoundThing, type ThingView } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { holdDefinitions } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { mentionOf } from '../../model/report.presenter.ts';
import { dueOnOf, refuseAny } from '../../model/stock.ts';
import { type TenantContext, type TenantScope, VISITOR } from '../../platform/context.ts';

export function presentThing(scope: TenantScope, report: Report): ThingView {
  const { id, reference, category, direction, status, outcome, occurredOn } = report;
  const { officeId, keptAt, transferId, containerId, inStock } = report;
  return {
    id,
    reference,
    // That it was deleted is all that an old list still says of it.
    title: report.deletedAt ? '' : mentionOf({ ...scope, viewer: VISITOR }, report).title,
    category: category.key,
    subject: category.subject,
    direction,
    status,
    outcome,
    occurredOn,
    officeId,
    keptAt,
    transferId,
    containerId,
    inStock,
    dueOn: dueOnOf(report),
  };
}

/** In the order of `ids`, with those that are deleted, and without those that are erased. */
export async function findThings({ em }: TenantContext, ids: string[]): Promise<Report[]> {
  const found = await em.find(Report, ids, { populate: REPORT_PARTS, strategy: 'select-in' });
  const byId = new Map(found.map((report) => [report.id, report]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** The same, to change them, so each must exist. The caller holds `lockCases`. */
export async function lockThings(ctx: TenantContext, ids: string[]): Promise<Report[]> {
  await holdDefinitions(ctx);
  const locked = await ctx.em.find(Report, ids, {
    lockMode: LockMode.PESSIMISTIC_WRITE,
    orderBy: { id: 'asc' },
  });
  if (locked.length < ids.length) throw new Problem('not_found');
  return findThings(ctx, ids);
}

/** A scanned label counts even if it was on something inside a bag, so long as the bag is there too. */
export function withoutContents(things: Report[]): Report[] {
  const ids = new Set(things.map(({ id }) => id));
  refuseAny(
    'inside_container',
    things.filter(({ containerId }) => containerId && !ids.has(containerId)),
  );
  return things.filter(({ containerId }) => !containerId);
}

/** It is in stock, or it will be when its finder hands it in. */
export function canBeShelved(report: Report): boolean {
  const isOpen = report.status === 'open' || report.status === 'pending';
  return report.inStock || (isFoundThing(report) && isOpen && !report.deletedAt);
}
