import { type FilterQuery, LockMode } from '@mikro-orm/postgresql';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { holdDefinitions, lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';

const BATCH_SIZE = 25;

/** `act` must take a report out of `where`. */
export async function forEachReport(
  scope: TenantScope,
  where: () => FilterQuery<Report>[],
  act: (ctx: TenantContext, report: Report) => Promise<unknown>,
): Promise<void> {
  const batch = async (ctx: TenantContext): Promise<boolean> => {
    if (
      !(await ctx.em.findOne(
        Report,
        { $and: where() },
        { fields: ['id'], disableIdentityMap: true },
      ))
    )
      return false;
    await lockCases(ctx);
    await holdDefinitions(ctx);
    const reports = await ctx.em.find(
      Report,
      { $and: where() },
      { limit: BATCH_SIZE, lockMode: LockMode.PESSIMISTIC_WRITE },
    );
    for (const report of await ctx.em.populate(reports, REPORT_PARTS)) await act(ctx, report);
    return reports.length > 0;
  };
  while (await transaction(scope, batch));
}
