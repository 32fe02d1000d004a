import type { ImportCounts } from '@reunion/contracts';
import type { TenantContext } from '../../platform/context.ts';
import type { Plan } from './import-plan.ts';
import { judgeRecords } from './judge-records.ts';
import { judgeSheetRows } from './judge-sheet-rows.ts';
import { type StagedRow, updateStagedRows } from './staged-rows.ts';
import { Earlier, type Verdict } from './verdict.ts';

export function judgeRows(
  ctx: TenantContext,
  plan: Plan,
  rows: StagedRow[],
  earlier = new Earlier('some rows'),
): Promise<Verdict[]> {
  return (plan.job.format ? judgeRecords : judgeSheetRows)(ctx, plan, rows, earlier);
}

/** Adds the verdicts to the counts, and writes down what has changed about each row. */
export async function recordVerdicts(
  ctx: TenantContext,
  { job }: Plan,
  rows: StagedRow[],
  verdicts: Verdict[],
): Promise<void> {
  const counts: ImportCounts = { ...job.counts };
  for (const { outcome } of verdicts) counts[outcome] += 1;
  job.counts = counts;

  const judged = verdicts.map((verdict) => ({
    ...verdict.row,
    issues: 'issues' in verdict ? verdict.issues : null,
  }));
  const changed = judged.filter(
    (row, at) => row.issues ?? rows[at]?.issues ?? row.repeat !== rows[at]?.repeat,
  );
  await updateStagedRows(ctx, job.id, changed);
}
