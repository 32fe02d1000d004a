import { isDeepStrictEqual } from 'node:util';
import { issue } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { auditDetails } from '../../model/audit.ts';
import { findConfirmedMatch } from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { recordChange } from '../../reports/lifecycle/record-change.ts';
import { openFile } from './case-file.entity.ts';
import { findColleague, setOwner } from './case-owners.ts';

/** Also those that are deleted, since they can be restored. */
async function findWholeCase(ctx: TenantContext, report: Report): Promise<Report[]> {
  const match = await findConfirmedMatch(ctx, report);
  const kept = match ? [match.lost, match.found] : [report];
  const mergedIntoId = kept.map(({ id }) => id);
  return [...kept, ...(await ctx.em.find(Report, { mergedIntoId }, { populate: REPORT_PARTS }))];
}

/** Lifting it leaves the reports for staff, until they choose a wider audience. */
export async function restrictCase(
  ctx: TenantContext,
  report: Report,
  asked: string[] | null,
): Promise<boolean> {
  const restrictedTo = asked && [...new Set(asked)].toSorted();
  if (isDeepStrictEqual(restrictedTo, report.restrictedTo?.toSorted() ?? null)) return false;
  if (report.category.subject !== 'person')
    throw invalidField('restrictedTo', issue('people_only'));
  if (restrictedTo?.every((id) => id !== ctx.viewer.userId))
    throw invalidField('restrictedTo', issue('name_yourself'));
  for (const id of restrictedTo ?? []) await findColleague(ctx, id, 'restrictedTo');

  for (const each of await findWholeCase(ctx, report)) {
    const leavesView = restrictedTo !== null && each.audience !== 'staff';
    if (leavesView && each.deathUntold) throw new Problem('death_untold');
    const isToggled = (restrictedTo === null) !== (each.restrictedTo === null);
    Object.assign(each, { restrictedTo }, leavesView && { audience: 'staff' });
    auditDetails(ctx, 'case.restricted', each.id, [{ name: 'restrictedTo', value: restrictedTo }]);
    addToTimeline(ctx, each, restrictedTo ? 'restricted' : 'unrestricted');
    if (isToggled && !each.deletedAt && !each.deathUntold)
      await recordChange(
        ctx,
        'report.updated',
        each,
        leavesView ? ['audience', 'restricted'] : ['restricted'],
      );
    const file = await openFile(ctx, each);
    if (file.ownerId && restrictedTo?.includes(file.ownerId) === false)
      await setOwner(ctx, each, file, null);
  }
  return true;
}
