import { isFoundThing, issue, type NewReport } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { requireOpenOffice } from '../../model/office.entity.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff, isWithStaff } from '../../model/report.policy.ts';
import {
  findContents,
  isCustodyField,
  isInTransit,
  problemWith,
  type Spot,
  SPOT_FIELDS,
  spotOf,
} from '../../model/stock.ts';
import { findViewer } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { recordChange } from '../lifecycle/record-change.ts';

type Wanted = Pick<NewReport, 'officeId' | 'keptAt' | 'containerId'>;
type Whereabouts = Spot & Pick<Report, 'containerId'>;

/** A shelf of one office means nothing in another. A thing that was at none keeps its own. */
export function spotAt(thing: Spot, officeId: string | null, shelf?: string): Spot {
  const leaves = thing.officeId !== officeId && (thing.officeId ?? thing.transferId) !== null;
  return { officeId, keptAt: shelf ?? (leaves ? '' : thing.keptAt), transferId: null };
}

async function insideOf(ctx: TenantContext, containerId: string): Promise<Whereabouts> {
  const container = await ctx.em.findOne(Report, {
    id: containerId,
    inStock: true,
    containerId: null,
    category: { subject: 'item' },
  });
  if (!container) throw invalidField('containerId', issue('not_a_container'));
  if (isInTransit(container)) throw problemWith('in_transit', [container]);
  return { ...spotOf(container), containerId };
}

/** With a container, the caller holds `lockCases`. */
export async function whereaboutsOfNew(
  ctx: TenantContext,
  report: Pick<Report, 'category' | 'direction'>,
  { officeId, keptAt = '', containerId }: Wanted,
): Promise<Whereabouts> {
  if (containerId) {
    if (!isFoundThing(report)) throw invalidField('containerId', issue('cannot_be_inside'));
    return insideOf(ctx, containerId);
  }

  // A key's owner is an admin, whose desk says nothing of where the other system's things are.
  const atTheirDesk =
    isStaff(ctx.viewer) &&
    ctx.viewer.userId &&
    !ctx.apiKeyId &&
    report.category.subject !== 'person';
  const office =
    officeId === undefined && atTheirDesk ? (await findViewer(ctx)).officeId : (officeId ?? null);
  if (office) await requireOpenOffice(ctx, office);
  return { officeId: office, keptAt, transferId: null, containerId: null };
}

async function putInside(ctx: TenantContext, report: Report, id: string): Promise<Whereabouts> {
  const fits =
    isFoundThing(report) &&
    report.id !== id &&
    report.status !== 'resolved' &&
    !report.mergedIntoId &&
    (await findContents(ctx, [report])).length === 0;
  if (!fits) throw invalidField('containerId', issue('cannot_be_inside'));
  return insideOf(ctx, id);
}

/** Where an edit leaves a report. The caller holds `lockCases`. */
export async function whereaboutsAfter(
  ctx: TenantContext,
  report: Report,
  wanted: Wanted,
): Promise<Whereabouts> {
  const { containerId = report.containerId, officeId = report.officeId, keptAt } = wanted;
  if (containerId && containerId !== report.containerId) return putInside(ctx, report, containerId);

  const changesOffice = officeId !== report.officeId;
  const changesShelf = keptAt !== undefined && keptAt !== report.keptAt;
  if (!changesOffice && !changesShelf) return { ...spotOf(report), containerId };
  if (containerId) throw problemWith('inside_container', [report]);

  if (!changesOffice) {
    if (isInTransit(report)) throw problemWith('in_transit', [report]);
    return { ...spotOf(report), keptAt: keptAt ?? '', containerId };
  }
  // The books say where it left from, also once its report has been hidden.
  const hasLeft = report.status === 'resolved' || (isWithStaff(report) && !report.inStock);
  if (isFoundThing(report) && hasLeft) throw new Problem('report_closed');
  if (officeId) await requireOpenOffice(ctx, officeId);
  return { ...spotAt(report, officeId, keptAt), containerId };
}

/** Gives the names of the fields that changed. */
export function setWhereabouts(report: Report, next: Partial<Whereabouts>): string[] {
  const fields = ([...SPOT_FIELDS, 'containerId'] as const).filter(
    (field) => field in next && next[field] !== report[field],
  );
  Object.assign(report, next);
  return fields;
}

export async function moveThing(
  ctx: TenantContext,
  report: Report,
  next: Partial<Whereabouts>,
): Promise<void> {
  const fields = setWhereabouts(report, next);
  if (fields.length > 0) await recordChange(ctx, 'report.updated', report, fields);
}

/** What is inside a thing goes where that goes. Once only one of the two is in stock, they part. */
export async function keepTogether(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  if (!isFoundThing(report) || event === 'report.created') return;
  if (report.containerId) {
    const container = await ctx.em.findOneOrFail(Report, report.containerId);
    const isApart = container.inStock !== report.inStock || report.deletedAt !== null;
    // The lifecycle has yet to bring it along with its container.
    const follows = report.inStock && container.status === 'resolved';
    if (isApart && (!follows || fields.includes('status'))) report.containerId = null;
    return;
  }

  if (report.inStock && !fields.some(isCustodyField)) return;
  const staysTogether = report.inStock || report.status === 'resolved';
  for (const inside of await findContents(ctx, [report])) {
    if (inside.inStock)
      await moveThing(ctx, inside, staysTogether ? spotOf(report) : { containerId: null });
  }
}
