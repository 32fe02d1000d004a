import { LockMode } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/contracts/server';
import { NIL } from 'uuid';
import * as z from 'zod';
import { auditDetails } from '../../model/audit.ts';
import { recordErasures } from '../../model/erasures.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { clock } from '../../platform/clock.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { emitInBulk } from '../../plugin-host/plugins/plugin-events.ts';
import { strikeFromBooks } from '../../reports/custody/ledger.ts';
import { eraseReports } from '../erasure/erase-reports.ts';
import { forgetFile } from '../import-files/discard-import.ts';
import { isDraft, lockImport, tryLockImport } from '../import-files/find-import.ts';
import type { Import } from '../import-files/import.entity.ts';

const PAGE_SIZE = 200;

/**
 * Whatever anyone does to a report changes it, or leaves a line in its timeline that its import did
 * not write. Deleting it, which is its second version, is no work to keep.
 */
async function findWorkedOn(
  { em }: TenantContext,
  job: Import,
  reports: Report[],
): Promise<string[]> {
  const rows = await em.execute<{ id: string }[]>(
    `select id from reports r where id = any(?::uuid[]) and (
      updated_at > created_at and (deleted_at is null or version > 2)
      or exists (select from custody_entries c where c.report_id = r.id and batch_id is not null)
      or exists (select from reports inside where inside.container_id = r.id) or exists (
      select from timeline_entries t where t.report_id = r.id and kind not in ('posted', 'stored', 'deleted')
        and not exists (select from source_records s where s.id = t.id and s.import_id = ?)))`,
    [arrayOf(reports.map(({ id }) => id)), job.id],
  );
  return rows.map(({ id }) => id);
}

async function undoPage(ctx: TenantContext, id: string, after: string): Promise<void> {
  await lockCases(ctx);
  const job = await tryLockImport(ctx, id);
  if (job?.state !== 'undoing') return;

  const window = {
    orderBy: { id: 'asc' },
    limit: PAGE_SIZE,
    lockMode: LockMode.PESSIMISTIC_WRITE,
  } as const;
  const reports = await ctx.em.find(Report, { importId: id, id: { $gt: after } }, window);
  await ctx.em.populate(reports, REPORT_PARTS);
  const workedOn = await findWorkedOn(ctx, job, reports);
  const going = reports.filter((report) => !workedOn.includes(report.id));
  await strikeFromBooks(ctx, going);
  await eraseReports(ctx, going);
  await emitInBulk(ctx, 'report.deleted', going);
  job.counts = { ...job.counts, kept: job.counts.kept + reports.length - going.length };

  const last = reports.at(PAGE_SIZE - 1);
  if (last) return enqueue(ctx, undoImportJob, { id, after: last.id });
  await finishUndo(ctx, job);
}

async function finishUndo(ctx: TenantContext, job: Import): Promise<void> {
  // What is left are its notes on reports that were here before, and the flags that they raised.
  await ctx.em.execute(
    `with gone as (delete from source_records s where import_id = ? and kind = 'note'
      and not exists (select from reports r where r.id = s.report_id and r.import_id = s.import_id) returning id),
    unflagged as (delete from flags where id in (select id from gone))
    delete from timeline_entries where id in (select id from gone)`,
    [job.id],
  );
  job.state = 'undone';
  await recordErasures(ctx, 'import', [job.id]);
}

/** After a restore has erased its reports again. In the backup it may have been yet to run. */
export async function repeatUndo(ctx: TenantContext, id: string): Promise<void> {
  const job = await lockImport(ctx, id);
  await ctx.em.execute('delete from import_rows where import_id = ?', [id]);
  job.rowsKeptUntil = clock.now();
  job.counts = { ...job.counts, kept: await ctx.em.count(Report, { importId: id }) };
  await finishUndo(ctx, job);
}

export const undoImportJob: Job<{ id: string; after?: string }> = defineJob({
  name: 'undo-import',
  lane: 'normal',
  payload: z.object({ id: z.uuid(), after: z.uuid().optional() }),
  async run(scope, { id, after }) {
    const job = await transaction(scope, (ctx) => tryLockImport(ctx, id));
    if (job?.state !== 'undoing') return;
    if (!after) await forgetFile(scope, id);
    await transaction(scope, (ctx) => undoPage(ctx, id, after ?? NIL));
  },
});

export async function undoImport(ctx: TenantContext, id: string): Promise<Import> {
  const job = await lockImport(ctx, id);
  if (isDraft(job)) throw new Problem('import_not_started');
  if (job.state === 'undoing' || job.state === 'undone') return job;

  Object.assign(job, { state: 'undoing', rowsKeptUntil: clock.now() });
  auditDetails(ctx, 'import.undone', id, [{ name: 'rows', value: job.counts.total }]);
  enqueue(ctx, undoImportJob, { id });
  return job;
}
