import { sweepAttachments } from '../../casework/attachments/attachments.ts';
import { lockReport, REPORT_PARTS } from '../../model/find-reports.ts';
import { findTenantBy } from '../../model/find-tenants.ts';
import { lockCases, lockPeople } from '../../model/locks.ts';
import { Photo, Report } from '../../model/report.entity.ts';
import { findUser } from '../../model/users.ts';
import {
  type Platform,
  systemScope,
  type TenantContext,
  type TenantScope,
  transaction,
} from '../../platform/context.ts';
import { recordChange } from '../../reports/lifecycle/record-change.ts';
import { detachPhotos } from '../../reports/photos/attach-photos.ts';
import { eraseUser } from '../erasure/erase-account.ts';
import { eraseOnRequest, forgetSubjectsOf } from '../erasure/erase-report-now.ts';
import { repeatUndo } from '../imports/undo-import.job.ts';
import { DUE, RELEASE } from './due-erasures.ts';

const BATCH_SIZE = 200;

type Erase = (ctx: TenantContext, ids: string[]) => Promise<unknown>;

function findReports({ em }: TenantContext, id: string[]): Promise<Report[]> {
  return em.find(Report, { id }, { populate: REPORT_PARTS, strategy: 'select-in' });
}

async function removePhoto(ctx: TenantContext, id: string): Promise<void> {
  const { report: owner } = await ctx.em.findOneOrFail(Photo, { id });
  const report = await lockReport(ctx, { id: owner.id });
  await detachPhotos(
    ctx,
    report,
    report.photos.filter((photo) => photo.id === id),
  );
  await recordChange(ctx, 'report.updated', report, ['photos']);
}

const oneByOne =
  (erase: (ctx: TenantContext, id: string) => Promise<void>): Erase =>
  async (ctx, ids) => {
    for (const id of ids) {
      await erase(ctx, id);
      await ctx.em.flush();
    }
  };

const deleteFrom =
  (...tables: string[]): Erase =>
  async ({ em }, ids) => {
    for (const table of tables) await em.execute(`delete from ${table} where id in (?)`, [ids]);
  };

/** Accounts come first, since their reports show which rows of an import are theirs. */
const STEPS: [due: string, erase: Erase][] = [
  [DUE.accounts, oneByOne(async (ctx, id) => eraseUser(ctx, await findUser(ctx, id)))],
  [
    DUE.subjects,
    async (ctx, ids) => {
      const reports = await findReports(ctx, ids);
      await forgetSubjectsOf(ctx, reports);
      await eraseOnRequest(ctx, reports);
    },
  ],
  [DUE.reports, async (ctx, ids) => eraseOnRequest(ctx, await findReports(ctx, ids))],
  [DUE.photos, oneByOne(removePhoto)],
  [DUE.imports, oneByOne(repeatUndo)],
  [DUE.conversations, deleteFrom('conversations')],
  [DUE.messages, deleteFrom('messages')],
  [DUE.invitations, deleteFrom('invitations', 'audit_labels')],
];

/** Says whether there were any. */
function eraseBatch(scope: TenantScope, due: string, erase: Erase): Promise<boolean> {
  return transaction(scope, async (ctx) => {
    await lockPeople(ctx);
    await lockCases(ctx);
    const rows = await ctx.em.execute<{ id: string }[]>(`${due} limit ${BATCH_SIZE}`);
    const ids = rows.map(({ id }) => id);
    if (ids.length > 0) await erase(ctx, ids);
    return ids.length > 0;
  });
}

/**
 * Erases again what a restore has brought back, in the ways that erased it first, and opens the
 * tenants that waited for that. Every start runs it, so a restore that was cut off is finished.
 */
export async function repeatErasures(platform: Platform): Promise<void> {
  const held = await platform.db.query<{ id: string }>('select id from tenants where erasures_due');
  for (const { id } of held) {
    const tenant = await findTenantBy(platform, 'id', id);
    if (!tenant) continue;
    const scope = systemScope(platform, tenant);
    for (const [due, erase] of STEPS) while (await eraseBatch(scope, due, erase));
    await transaction(scope, sweepAttachments);
    await transaction(scope, ({ em }) => em.execute(RELEASE));
  }
}
